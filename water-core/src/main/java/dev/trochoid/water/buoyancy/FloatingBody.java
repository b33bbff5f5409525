package dev.trochoid.water.buoyancy;

import dev.trochoid.water.WaterQuery;
import dev.trochoid.water.math.Check;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A rigid body that falls and floats by itself, for games with no physics engine. It runs aground on the water's seabed, and collides with nothing else. The same
 * state, water and steps give the same bits on every machine.
 */
public final class FloatingBody extends RigidBody {
    /** The number of doubles in a saved state. */
    public static final int STATE_SIZE = 22;

    /** How far the surface at the start of this step lay above the one that is sounded. */
    double surfaceLag;

    /** The mean height of the surface at the hull when it was last sounded; NaN if that is not known. */
    double lastSurface = Double.NaN;

    double submergedVolume;
    boolean aground;

    private final Vec bodySpin = new Vec();
    private final Vec midway = new Vec();
    private @Nullable Buoyancy workspace;
    private final FloatingBody[] alone = {this};

    /**
     * With the centre of mass and the inertia of the hull filled evenly.
     *
     * @param massKg from 10⁻⁶ to 10¹⁵
     */
    public FloatingBody(Hull hull, double massKg) {
        super(hull, massKg);
    }

    /**
     * Moves the body on, under gravity, the water and the forces added since the last step. It never advances the water:
     * update that to the end of the step first. For many bodies, {@link Buoyancy#step} is several times as fast.
     *
     * @param dt seconds, from 0 up. Over 0.05 s it is taken in parts, and over 1 s it is cut to 1 s.
     */
    public void step(WaterQuery water, double dt) {
        if (workspace == null) {
            workspace = new Buoyancy();
        }
        workspace.step(water, alone, 0, 1, dt);
    }

    @Override
    public void setPose(Vector3dc position, Quaterniondc orientation) {
        super.setPose(position, orientation);
        lastSurface = Double.NaN;
    }

    /** In m³, at the last step. Above 0, the body is in the water. */
    public double submergedVolume() {
        return submergedVolume;
    }

    /** Whether the seabed bore any of its weight, or stopped it, at the last step. */
    public boolean isAground() {
        return aground;
    }

    /**
     * Writes {@link #STATE_SIZE} doubles from {@code offset} on: all that stepping changes, and the forces added so far.
     * Mass, inertia and the other settings are not among them.
     */
    public double[] saveState(int offset, double[] dest) {
        checkRoom(offset, dest);
        origin.get(dest, offset);
        velocity.get(dest, offset + 3);
        spin.get(dest, offset + 6);
        force.get(dest, offset + 9);
        torque.get(dest, offset + 12);
        scratch.set(rotation.x, rotation.y, rotation.z).get(dest, offset + 15);
        scratch.set(rotation.w, submergedVolume, aground ? 1 : 0).get(dest, offset + 18);
        dest[offset + 21] = lastSurface;
        return dest;
    }

    /** Returns to a state that {@link #saveState} wrote, of this body or another, bit for bit. */
    public void restoreState(int offset, double[] state) {
        checkRoom(offset, state);
        String cure = "give the array and the offset that saveState had";
        for (int i = 0; i < STATE_SIZE - 1; i++) {
            Check.finite("a saved number", state[offset + i], cure);
        }
        double w = state[offset + 18];
        scratch.set(state, offset + 15);
        Check.range("the saved orientation's square", scratch.dot(scratch) + w * w, 0.999999, 1.000001, cure);
        rotation.set(scratch.x, scratch.y, scratch.z, w);
        origin.set(state, offset);
        velocity.set(state, offset + 3);
        spin.set(state, offset + 6);
        force.set(state, offset + 9);
        torque.set(state, offset + 12);
        submergedVolume = state[offset + 19];
        aground = state[offset + 20] > 0;
        lastSurface = state[offset + 21];
        publish();
    }

    /** Semi-implicit Euler. The acceleration is along the world's axes, and the angular one along the hull's. */
    void advance(Vec acceleration, Vec angularAcceleration, double dt) {
        velocity.addScaled(dt, acceleration);
        rotation.toBody(bodySpin.set(spin)).addScaled(dt, angularAcceleration);
        precess(dt);
        rotation.toWorld(spin.set(bodySpin));
        origin.add(rotation.toWorld(scratch.set(centreOfMass))).addScaled(dt, velocity);
        rotation.setTurned(rotation, spin, dt);
        origin.sub(rotation.toWorld(scratch.set(centreOfMass)));
    }

    /** Euler's equations by the midpoint rule, scaled back to the energy that they should keep. */
    private void precess(double dt) {
        double energy = inertia.form(bodySpin);
        midway.set(bodySpin).addScaled(dt / 2, gyroscopicRate(bodySpin));
        bodySpin.addScaled(dt, gyroscopicRate(midway));
        double after = inertia.form(bodySpin);
        bodySpin.scale(after > 0 ? Math.sqrt(energy / after) : 0);
    }

    private Vec gyroscopicRate(Vec at) {
        return inverseInertia.transform(scratch.setCross(inertia.transform(scratch.set(at)), at));
    }

    private static void checkRoom(int offset, double[] state) {
        Check.range(
                "the state's length", state.length, STATE_SIZE, Integer.MAX_VALUE, "give STATE_SIZE doubles a body");
        Check.range("offset", offset, 0, state.length - STATE_SIZE, "a state takes STATE_SIZE doubles");
    }
}
