package dev.trochoid.water.demo.prop;

import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hydrodynamics;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.FlyCamera;
import dev.trochoid.water.demo.world.Helm;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.DryVolume;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A boat with an outboard motor, which the camera follows. Until the helm is taken, it runs round in a circle. */
public final class Launch implements Fleet.Crew {
    private static final double THRUST_NEWTONS = 5200;

    /** Radians that the motor swings to either side. */
    private static final double FULL_WHEEL = 0.32;

    private static final double AUTOPILOT_THROTTLE = 0.36;
    private static final double AUTOPILOT_WHEEL = -0.3;

    /** Newtons for each m/s sideways and each m/s ahead: the motor's leg, which is a rudder too. */
    private static final double SKEG = 160;

    /** Metres from the keel line within which other bodies are shoved aside, and m/s² for each metre less. */
    private static final double FENDER = 1.7;

    private static final double SHOVE = 40;

    /** The motor brings it aft. */
    private static final Vector3d CENTRE_OF_MASS = new Vector3d(-0.85, 0.05, 0);

    private static final Vector3d SCREW = new Vector3d(LaunchModel.STERN - 0.2, -0.4, 0);

    private final Fleet.Member member;
    private final FloatingBody body;
    private final List<Fleet.Member> others;
    private final DryVolume cockpit = LaunchModel.dryVolume();
    private final Helm helm = new Helm();
    private final Vector3d vector = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3f sight = new Vector3f();
    private double throttle;
    private double wheel;
    private double heading;
    private double cameraRange = Double.NaN;

    /** Puts one in a world, heading in a direction in degrees. It shoves aside what the fleet holds so far. */
    public Launch(World world, Fleet fleet, double x, double z, double degrees) {
        others = fleet.members();
        member = fleet.add(LaunchModel.floater(), x, z, new Quaterniond().rotateY(Math.toRadians(-degrees)));
        body = member.body();
        body.setHydrodynamics(Hydrodynamics.DEFAULT.withLift(0.5).withDamping(0.3));
        body.setCentreOfMass(CENTRE_OF_MASS);
        world.add(cockpit).setHelm(helm);
    }

    @Override
    public void work(World world, double dt, boolean live) {
        boolean steered = live && helm.isTaken();
        throttle += ((steered ? helm.throttle() : AUTOPILOT_THROTTLE) - throttle) * (1 - Math.exp(-1.5 * dt));
        wheel += ((steered ? helm.wheel() : AUTOPILOT_WHEEL) - wheel) * (1 - Math.exp(-4 * dt));
        body.toWorld(SCREW, point);
        boolean bites = point.y < world.surface().height(point.x, point.z) + 0.15;
        member.setChurn(bites ? Math.sqrt(Math.abs(throttle)) : 0);
        if (bites) {
            body.orientation().transformInverse(body.velocityAt(point, vector));
            double skeg = -SKEG * (vector.z + FULL_WHEEL * wheel * vector.x) * Math.min(10, 1 + Math.abs(vector.x));
            double thrust = THRUST_NEWTONS * throttle * (throttle < 0 ? 0.4 : 1);
            // One force is held for the whole step, so a long one must not turn the stern past straight.
            skeg *= Math.min(1, 0.1 / dt);
            vector.set(thrust, 0, 0).rotateY(FULL_WHEEL * wheel).add(0, 0, skeg);
            body.addHullForceAt(vector, SCREW);
        }
        for (Fleet.Member other : others) {
            shove(other.body(), dt);
        }
    }

    private void shove(FloatingBody other, double dt) {
        body.orientation().transformInverse(other.position().sub(body.position(), vector));
        double along = Math.max(-2, Math.min(2.2, vector.x));
        double overlap = FENDER - vector.sub(along, vector.y, 0).length();
        if (overlap > 0 && overlap < FENDER) {
            double mass = 1 / (1 / other.mass() + 1 / body.mass());
            body.orientation().transform(vector.normalize(Math.min(SHOVE, 0.5 / (dt * dt)) * overlap * mass));
            other.addForce(vector);
            body.addForceAt(vector.negate(), other.position());
        }
    }

    @Override
    public void follow(World world, double dt, boolean live) {
        cockpit.setPose(body.position(), body.orientation());
        world.setShadows(body.position().x(), body.position().z(), 14);
        body.orientation().transform(vector.set(1, 0, 0));
        double turned = Math.IEEEremainder(Math.toDegrees(Math.atan2(vector.z, vector.x)) - heading, 360);
        heading += turned;
        if (live) {
            chase(world.camera(), turned, dt);
        }
    }

    /** The camera keeps its range and turns with the boat, so looking about swings it round the boat. */
    private void chase(FlyCamera camera, double turned, double dt) {
        if (Double.isNaN(cameraRange)) {
            cameraRange = Math.min(60, camera.position().distance(body.position()));
        }
        camera.turn(turned, 0);
        point.set(body.position().x(), 1, body.position().z())
                .fma(-cameraRange, camera.bearing().direction(sight));
        vector.set(camera.position()).fma(dt, body.velocity()).lerp(point, 1 - Math.exp(-3 * dt));
        camera.at(vector.x, Math.max(1.2, vector.y), vector.z);
    }
}
