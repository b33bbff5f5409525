package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.buoyancy.Tank.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StabilityTest {
    private static final Quaterniond TILTED = new Quaterniond().rotateXYZ(0.3, 0.2, 0.1);
    private static final Hull SLAB = Hull.box(1, 0.05, 0.6);

    /** Each makes a body at a height. */
    static List<Named<DoubleFunction<FloatingBody>>> bodies() {
        float[] corners = {-1, 0, -2, 1, 0, -2, 1, 0, 2, -1, 0, 2};
        return List.of(
                Named.of("beach ball", y -> body(Hull.sphere(0.25), 0.002, y)),
                Named.of("pea", y -> body(Hull.sphere(0.004), 0.6, y)),
                Named.of("foam slab", y -> body(SLAB, 0.02, y, TILTED)),
                Named.of("crate", y -> body(Hull.box(1, 1, 1), 0.5, y, TILTED)),
                Named.of("pole", y -> body(Hull.box(0.05, 0.08, 4), 0.6, y, TILTED)),
                Named.of("raft of points", y -> body(Hull.ofPoints(corners, 2), 0.3, y, TILTED)),
                Named.of("ship", y -> body(Hull.box(300, 25, 45).withCellSize(50), 0.45, y, TILTED)));
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void droppedFromHighOrLetGoDeepItComesToRestAfloat(DoubleFunction<FloatingBody> make) {
        for (double y : new double[] {50, -50}) {
            for (double dt : new double[] {1 / 20.0, 1 / 60.0}) {
                FloatingBody body = make.apply(y);
                run(body, STILL, 300 + 2 * body.hull().length, dt);
                assertEquals(1, body.submergedVolume() * DENSITY / body.mass(), 1e-3);
                assertEquals(0, body.velocity().y(), 1e-3);
                assertEquals(0, body.velocity().length(), 0.01 + 2e-3 * body.hull().length);
                assertEquals(0, body.angularVelocity().length(), 0.01);
            }
        }
    }

    /**
     * The water that moves with a hull holds energy too, and hands some back. The foam slab's weighs 180 times what it
     * does, and is taken up within a millimetre, so in the step in which it lands that share cannot be measured.
     */
    @ParameterizedTest
    @MethodSource("bodies")
    void inStillWaterEnergyNeverGrows(DoubleFunction<FloatingBody> make) {
        Buoyancy buoyancy = new Buoyancy();
        Random random = new Random(3);
        for (int trial = 0; trial < 24; trial++) {
            boolean addedMass = trial % 2 == 0;
            double dt = new double[] {1 / 20.0, 1 / 60.0, 1 / 240.0}[trial % 3];
            FloatingBody body = make.apply(random.nextDouble(-4, 4));
            body.setHydrodynamics(Hydrodynamics.DEFAULT.withAddedMass(addedMass ? 1 : 0));
            boolean measurable = !body.hull().equals(SLAB);
            double ceiling = energy(body, buoyancy);
            double rounding = 1e-6 * body.mass() * GRAVITY * body.hull().length;
            for (int step = 0; step < 600; step++) {
                body.step(STILL, dt);
                double own = energy(body, buoyancy);
                double whole = own + (addedMass ? energyOfAddedMass(body, buoyancy) : 0);
                assertTrue((measurable ? whole : own) <= ceiling + rounding, "trial " + trial + " step " + step);
                ceiling = Math.min(ceiling, whole);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void aHitchLaunchesNothing(DoubleFunction<FloatingBody> make) {
        WaterSurface sea = new WaterSurface(Water.of(SeaState.beaufort(6).asGerstner(24)));
        double smooth = highestLeap(make.apply(0), sea, 1 / 30.0);
        assertEquals(
                smooth,
                highestLeap(make.apply(0), sea, 0.5),
                0.25 + 0.02 * make.apply(0).hull().length);
    }

    /** Above the surface, with one step in sixty of the given length. */
    private static double highestLeap(FloatingBody body, WaterSurface sea, double hitch) {
        double highest = Double.NEGATIVE_INFINITY;
        double time = 0;
        for (int step = 1; step < 3000; step++) {
            double dt = step % 60 == 0 ? hitch : 1 / 30.0;
            time += dt;
            sea.update(time);
            body.step(sea, dt);
            double above = body.position().y()
                    - sea.height(body.position().x(), body.position().z());
            highest = step < 900 ? highest : Math.max(highest, above);
        }
        return highest;
    }

    @Test
    void anHourInAStormStaysFiniteAndAtTheSurface() {
        WaterSurface sea = new WaterSurface(Water.of(SeaState.beaufort(10).asGerstner(16)));
        FloatingBody[] bodies =
                bodies().stream().map(named -> named.getPayload().apply(0)).toArray(FloatingBody[]::new);
        Buoyancy buoyancy = new Buoyancy();
        for (int step = 1; step <= 3600 * 20; step++) {
            sea.update(step / 20.0);
            buoyancy.step(sea, bodies, 0, bodies.length, 1 / 20.0);
            for (FloatingBody body : bodies) {
                assertTrue(step < 600
                        || (Math.abs(body.position().y()) < 20
                                && body.velocity().length() < 20));
            }
        }
    }

    @Test
    void aTumblingBodyKeepsItsAngularMomentum() {
        FloatingBody brick = body(Hull.box(1, 2, 3), 1, 1e4);
        brick.setAngularVelocity(new Vector3d(0.3, 2, 0.2));
        Vector3d before = momentum(brick);
        run(brick, STILL, 10, 1 / 240.0);
        assertEquals(0, momentum(brick).distance(before), 0.01 * before.length());
        assertEquals(1e4 - GRAVITY * 50, brick.position().y(), 0.25);
    }

    private static Vector3d momentum(FloatingBody body) {
        Vector3d spin = body.orientation().transformInverse(body.angularVelocity(), new Vector3d());
        return body.orientation().transform(body.inertia(new Matrix3d()).transform(spin));
    }
}
