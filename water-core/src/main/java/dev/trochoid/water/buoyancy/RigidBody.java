package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Buoyancy} needs to know of a body that a physics engine moves: copy the engine's state in before each
 * step. Vectors are along the world's axes unless they are said to be the hull's. It starts at rest at the origin.
 * Forces are within 10²⁰ N and torques within 10²⁰ N·m; points lie within 10¹¹ m of the world's origin, or 10⁵ m of
 * the hull's.
 */
public sealed class RigidBody permits FloatingBody {
    static final double FARTHEST = 1e11;
    static final double FASTEST = 1e6;

    private static final double STRONGEST = 1e20;

    final Hull hull;
    final Vec centreOfMass = new Vec();
    final Symmetric inertia = new Symmetric();
    final Symmetric inverseInertia = new Symmetric();
    final Vec origin = new Vec();
    final Rotation rotation = new Rotation();
    final Vec velocity = new Vec();
    final Vec spin = new Vec();
    final Vec force = new Vec();
    final Vec torque = new Vec();
    final Vec scratch = new Vec();
    double mass;
    Hydrodynamics hydrodynamics = Hydrodynamics.DEFAULT;

    /** Only while the engine's forces are inferred. */
    @Nullable
    EngineForces engineForces;

    private final Vec arm = new Vec();
    private final Rotation ahead = new Rotation();
    private final Symmetric offered = new Symmetric();
    private final Vector3d positionView = new Vector3d();
    private final Quaterniond orientationView = new Quaterniond();
    private final Vector3d velocityView = new Vector3d();
    private final Vector3d spinView = new Vector3d();

    /**
     * With the centre of mass and the inertia of the hull filled evenly.
     *
     * @param massKg from 10⁻⁶ to 10¹⁵
     */
    public RigidBody(Hull hull, double massKg) {
        this.hull = Objects.requireNonNull(hull, "hull");
        mass = checkMass(massKg);
        centreOfMass.set(hull.solid.centroid());
        inertia.addInertia(mass / hull.volume(), hull.solid.spread());
        inverseInertia.setInverse(inertia);
    }

    /** From 10⁻⁶ to 10¹⁵ kg. The inertia changes in proportion. */
    public final void setMass(double massKg) {
        double ratio = checkMass(massKg) / mass;
        offered.zero().addScaled(ratio, inertia);
        takeOfferedInertia();
        mass = massKg;
    }

    /** In the hull's coordinates; its centroid by default. A lower one makes a boat steadier. The inertia is kept. */
    public final void setCentreOfMass(Vector3dc inHull) {
        centreOfMass.set(Vec.checked("centre of mass", inHull, 1e5, "give metres from the hull's own origin"));
    }

    /** The moments of inertia about the hull's axes through the centre of mass, each above 0 kg·m². */
    public final void setInertia(double aboutX, double aboutY, double aboutZ) {
        offered.set(aboutX, aboutY, aboutZ, 0, 0, 0);
        takeOfferedInertia();
    }

    /** The whole tensor, positive definite, along the hull's axes and about the centre of mass, in kg·m². */
    public final void setInertia(Matrix3dc tensor) {
        offered.set(
                tensor.m00(),
                tensor.m11(),
                tensor.m22(),
                (tensor.m01() + tensor.m10()) / 2,
                (tensor.m02() + tensor.m20()) / 2,
                (tensor.m12() + tensor.m21()) / 2);
        takeOfferedInertia();
    }

    /** {@link Hydrodynamics#DEFAULT} by default. */
    public final void setHydrodynamics(Hydrodynamics value) {
        hydrodynamics = Objects.requireNonNull(value, "hydrodynamics");
    }

    /**
     * Places the body, and keeps its velocities.
     *
     * @param position of the hull's origin, within 10¹¹ m of the world's
     * @param orientation from the hull's axes to the world's; it is normalised
     */
    public void setPose(Vector3dc position, Quaterniondc orientation) {
        Vec.checked("position", position, FARTHEST, "give world metres");
        checkOrientation(orientation.x(), orientation.y(), orientation.z(), orientation.w());
        origin.set(position);
        rotation.setNormalised(orientation.x(), orientation.y(), orientation.z(), orientation.w());
        publish();
    }

    /** That of the centre of mass, within 10⁶ m/s. */
    public final void setVelocity(Vector3dc metresPerSecond) {
        velocity.set(Vec.checked("velocity", metresPerSecond, FASTEST, "give m/s"));
        publish();
    }

    /** Within 10⁶ rad/s. */
    public final void setAngularVelocity(Vector3dc radiansPerSecond) {
        spin.set(Vec.checked("angular velocity", radiansPerSecond, FASTEST, "give rad/s"));
        publish();
    }

    /**
     * Adds a force at the centre of mass, other than gravity and the water's, for the next step alone. A {@link
     * FloatingBody} is moved by it. A physics engine applies its own, but tell them here too: the water resists the
     * acceleration that they cause, and without them a loaded body floats too deep. Or see {@link
     * #setInfersForces}.
     */
    public final void addForce(Vector3dc newtons) {
        force.add(scratch.set(Vec.checked("force", newtons, STRONGEST, "give newtons")));
    }

    /** As {@link #addForce}, at a world point. */
    public final void addForceAt(Vector3dc newtons, Vector3dc point) {
        armTo(point);
        addForce(newtons);
        torque.addCross(arm, scratch.set(newtons));
    }

    /** As {@link #addForce}, with both the force and its point in the hull's coordinates: for a screw or a rudder. */
    public final void addHullForceAt(Vector3dc newtons, Vector3dc inHull) {
        Vec.checked("force", newtons, STRONGEST, "give newtons");
        arm.set(Vec.checked("point", inHull, 1e5, "give metres from the hull's own origin"));
        force.add(rotation.toWorld(scratch.set(newtons)));
        torque.addCross(rotation.toWorld(arm.sub(centreOfMass)), scratch);
    }

    /** As {@link #addForce}, for a torque. */
    public final void addTorque(Vector3dc newtonMetres) {
        torque.add(scratch.set(Vec.checked("torque", newtonMetres, STRONGEST, "give newton-metres")));
    }

    /**
     * Whether {@link Buoyancy#compute} works out the engine's other forces, contacts and joints among them, from how the
     * velocities changed over the last step. Off by default. It must then be called once before every step of the engine,
     * and added forces are ignored. Switch it on again after setting a velocity by hand, which is no force.
     */
    public final void setInfersForces(boolean on) {
        engineForces = on ? new EngineForces() : null;
    }

    /** The shape that it was made with. */
    public final Hull hull() {
        return hull;
    }

    /** Kilograms. */
    public final double mass() {
        return mass;
    }

    /** See {@link #setHydrodynamics}. */
    public final Hydrodynamics hydrodynamics() {
        return hydrodynamics;
    }

    /** In the hull's coordinates. */
    public final Vector3d centreOfMass(Vector3d dest) {
        return centreOfMass.get(dest);
    }

    /** Along the hull's axes and about the centre of mass, in kg·m². */
    public final Matrix3d inertia(Matrix3d dest) {
        Symmetric m = inertia;
        return dest.set(m.xx, m.xy, m.xz, m.xy, m.yy, m.yz, m.xz, m.yz, m.zz);
    }

    /** Of the hull's origin. A live view, like the next three. */
    public final Vector3dc position() {
        return positionView;
    }

    /** From the hull's axes to the world's. */
    public final Quaterniondc orientation() {
        return orientationView;
    }

    /** Of the centre of mass, in m/s. */
    public final Vector3dc velocity() {
        return velocityView;
    }

    /** Rad/s. */
    public final Vector3dc angularVelocity() {
        return spinView;
    }

    /** The world position of a point of the hull. */
    public final Vector3d toWorld(Vector3dc inHull, Vector3d dest) {
        return rotation.toWorld(scratch.set(inHull)).add(origin).get(dest);
    }

    /**
     * The matrix from the hull to the world, as it will be in a moment at the present velocities. Draw with it when
     * frames fall between steps, so that the body keeps time with the water.
     *
     * @param secondsAhead from the last step to the frame's time, from -1 to 1; 0 gives the present pose
     */
    public final Matrix4d pose(double secondsAhead, Matrix4d dest) {
        Vec at = lookAhead(secondsAhead);
        Vec x = ahead.alongX;
        Vec y = ahead.alongY;
        Vec z = ahead.alongZ;
        return dest.set(x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1);
    }

    /** As {@link #pose(double, Matrix4d)}, but as the position and orientation that a wake or a dry volume takes. */
    public final void pose(double secondsAhead, Vector3d position, Quaterniond orientation) {
        lookAhead(secondsAhead).get(position);
        orientation.set(ahead.x, ahead.y, ahead.z, ahead.w);
    }

    /** Sets {@link #ahead}, and returns where the hull's origin will be. */
    private Vec lookAhead(double seconds) {
        Check.range("secondsAhead", seconds, -1, 1, "give the frame's time less the last step's");
        ahead.setTurned(rotation, spin, seconds);
        rotation.toWorld(arm.set(centreOfMass)).add(origin).addScaled(seconds, velocity);
        return arm.sub(ahead.toWorld(scratch.set(centreOfMass)));
    }

    /** The velocity of the body at a world point, in m/s. */
    public final Vector3d velocityAt(Vector3dc point, Vector3d dest) {
        armTo(point);
        return scratch.set(velocity).addCross(spin, arm).get(dest);
    }

    /** Copies the state to the views that callers hold. */
    final void publish() {
        origin.get(positionView);
        orientationView.set(rotation.x, rotation.y, rotation.z, rotation.w);
        velocity.get(velocityView);
        spin.get(spinView);
    }

    final void clearForces() {
        force.zero();
        torque.zero();
    }

    static void checkOrientation(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        Check.range("the orientation's length", length, 1e-6, 1e6, "give a unit quaternion; (0, 0, 0, 1) is upright");
    }

    private void armTo(Vector3dc point) {
        arm.set(Vec.checked("point", point, FARTHEST, "give world metres"));
        arm.sub(origin).sub(rotation.toWorld(scratch.set(centreOfMass)));
    }

    private void takeOfferedInertia() {
        String cure = "give kg·m², above 0 about every axis";
        Check.positive("inertia", offered.xx, cure);
        Check.positive("the inertia's minor", offered.xx * offered.yy - offered.xy * offered.xy, cure);
        Check.positive("the inertia's determinant", offered.determinant(), cure);
        double sum = Check.range(
                "the sum of the moments of inertia", offered.xx + offered.yy + offered.zz, 1e-15, 1e25, cure);
        double evenness = offered.determinant() / (sum * sum * sum);
        Check.range("the inertia's determinant over its trace cubed", evenness, 1e-16, 1, "give moments less unlike");
        inertia.zero().addScaled(1, offered);
        inverseInertia.setInverse(inertia);
    }

    private static double checkMass(double massKg) {
        return Check.range("mass", massKg, 1e-6, 1e15, "give kilograms: hull.volume() times a density");
    }
}
