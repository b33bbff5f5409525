package dev.trochoid.water.buoyancy;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterQuery;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.wave.Waves;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the buoyancy tests share. */
final class Tank {
    static final double DENSITY = 1025;
    static final double GRAVITY = 9.81;
    static final WaterSurface STILL = new WaterSurface(Water.of(Waves.of()));

    private Tank() {}

    static FloatingBody body(Hull hull, double densityRatio, double y, Quaterniondc orientation) {
        FloatingBody body = new FloatingBody(hull, densityRatio * DENSITY * hull.volume());
        body.setPose(new Vector3d(0, y, 0), orientation);
        return body;
    }

    static FloatingBody body(Hull hull, double densityRatio, double y) {
        return body(hull, densityRatio, y, new Quaterniond());
    }

    static void run(FloatingBody body, WaterQuery water, double seconds, double dt) {
        for (long i = Math.round(seconds / dt); i > 0; i--) {
            body.step(water, dt);
        }
    }

    static WaterForces forces(WaterQuery water, RigidBody body) {
        return new Buoyancy().compute(water, body, 0, new WaterForces());
    }

    /** Kinetic and potential, with that of the displaced water; for a hull whose origin is its centre of mass. */
    static double energy(FloatingBody body, Buoyancy buoyancy) {
        WaterForces now = buoyancy.compute(STILL, body, 0, new WaterForces());
        return kineticEnergy(body)
                + GRAVITY * body.mass() * body.position().y()
                - GRAVITY
                        * DENSITY
                        * now.submergedVolume()
                        * now.centreOfBuoyancy().y();
    }

    /** ½uᵀAu, where the added mass A is found from how the body's accelerations answer a push along each of its six ways. */
    static double energyOfAddedMass(FloatingBody body, Buoyancy buoyancy) {
        double[] unpushed = accelerations(body, new double[6], buoyancy);
        double[][] mobility = new double[6][];
        for (int way = 0; way < 6; way++) {
            double[] push = new double[6];
            push[way] = body.mass();
            mobility[way] = accelerations(body, push, buoyancy);
            for (int i = 0; i < 6; i++) {
                mobility[way][i] = (mobility[way][i] - unpushed[i]) / body.mass();
            }
        }
        // Eliminating one way after another completes the square of uᵀ·mobility⁻¹·u.
        double[] u = join(body.velocity(), body.angularVelocity());
        double twice = 0;
        for (int way = 0; way < 6; way++) {
            twice += u[way] * u[way] / mobility[way][way];
            for (int row = way + 1; row < 6; row++) {
                double factor = mobility[row][way] / mobility[way][way];
                u[row] -= factor * u[way];
                for (int i = way; i < 6; i++) {
                    mobility[row][i] -= factor * mobility[way][i];
                }
            }
        }
        return twice / 2 - kineticEnergy(body);
    }

    private static double[] accelerations(FloatingBody body, double[] push, Buoyancy buoyancy) {
        Vector3d force = new Vector3d(push[0], push[1], push[2]);
        Vector3d torque = new Vector3d(push[3], push[4], push[5]);
        body.addForce(force);
        body.addTorque(torque);
        WaterForces water = buoyancy.compute(STILL, body, 0, new WaterForces());
        body.inertia(new Matrix3d())
                .invert()
                .transform(body.orientation().transformInverse(torque.add(water.torque())));
        return join(
                force.add(water.force()).div(body.mass()), body.orientation().transform(torque));
    }

    private static double[] join(Vector3dc first, Vector3dc second) {
        return new double[] {first.x(), first.y(), first.z(), second.x(), second.y(), second.z()};
    }

    private static double kineticEnergy(FloatingBody body) {
        Vector3d spin = body.orientation().transformInverse(body.angularVelocity(), new Vector3d());
        double turning =
                body.inertia(new Matrix3d()).transform(spin, new Vector3d()).dot(spin);
        return 0.5 * (body.mass() * body.velocity().lengthSquared() + turning);
    }

    /** Each triangle has vertices of its own, as in an STL file. */
    static Hull meshOf(float[] triangles) {
        return Hull.ofMesh(triangles, IntStream.range(0, triangles.length / 3).toArray());
    }

    /** A trough along X with its keel at y = 0, as deep as it is half wide: its section at draught d is d². */
    static Hull wedge(float length, float depth) {
        float x = length / 2;
        float[] positions = {-x, 0, 0, -x, depth, depth, -x, depth, -depth, x, 0, 0, x, depth, depth, x, depth, -depth};
        return Hull.ofMesh(
                positions, new int[] {0, 1, 2, 3, 5, 4, 0, 3, 4, 0, 4, 1, 0, 2, 5, 0, 5, 3, 1, 4, 5, 1, 5, 2});
    }
}
