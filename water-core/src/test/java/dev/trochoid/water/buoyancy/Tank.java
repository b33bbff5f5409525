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
        Vector3d spin = body.orientation().transformInverse(body.angularVelocity(), new Vector3d());
        return 0.5 * body.mass() * body.velocity().lengthSquared()
                + 0.5
                        * body.inertia(new Matrix3d())
                                .transform(spin, new Vector3d())
                                .dot(spin)
                + GRAVITY * body.mass() * body.position().y()
                - GRAVITY
                        * DENSITY
                        * now.submergedVolume()
                        * now.centreOfBuoyancy().y();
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
