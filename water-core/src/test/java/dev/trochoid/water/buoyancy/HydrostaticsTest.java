package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.buoyancy.Tank.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HydrostaticsTest {
    /** Rectangles are cut in closed form, and triangles edge by edge. */
    @Test
    void aBoxDisplacesWhatItsTrianglesDoAtAnyPose() {
        Hull box = Hull.box(1, 0.5, 1.5);
        Hull mesh = Tank.meshOf(box.triangles()).withCellSize(2);
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Quaterniond turn = new Quaterniond()
                    .rotateXYZ(
                            random.nextInt(3) * random.nextDouble(),
                            trial % 2,
                            random.nextInt(3) * random.nextDouble(3));
            double y = trial % 7 == 0 ? 0.25 * random.nextInt(-1, 2) : random.nextDouble(-0.9, 0.9);
            WaterForces expected = Tank.forces(Tank.STILL, pressed(mesh, y, turn));
            WaterForces found = Tank.forces(Tank.STILL, pressed(box, y, turn));
            assertEquals(expected.submergedVolume(), found.submergedVolume(), 1e-12);
            assertEquals(0, expected.force().distance(found.force()), 1e-7);
            assertEquals(0, expected.torque().distance(found.torque()), 1e-7);
        }
    }

    private static FloatingBody pressed(Hull hull, double y, Quaterniond turn) {
        FloatingBody body = Tank.body(hull, 0.5, y, turn);
        body.setHydrodynamics(Hydrodynamics.NONE);
        return body;
    }

    /** A rate of 0 is steps jittered between 2 and 80 ms. */
    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240, 0})
    void draughtIsArchimedes(int rate) {
        assertDraught(0.15, 0.25, body(Hull.box(2, 0.5, 1.5), 0.3, 0.4), rate);
        // A cap of height h holds h²(3r − h) / 4r³ of a sphere.
        assertDraught(0.25, 0.5, body(Hull.sphere(0.5), 0.15625, 0.6), rate);
        assertDraught(0.01, 0.25, body(Hull.sphere(0.25), 0.001184, 0.3), rate);
        FloatingBody wedge = body(wedge(3, 1), 0.36, 0);
        wedge.setCentreOfMass(new Vector3d(0, 0.2, 0));
        assertDraught(0.6, 0, wedge, rate);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aCubeOfHalfTheWatersDensityDisplacesHalfItsVolume(int rate) {
        FloatingBody cube = body(Hull.box(1, 1, 1), 0.5, 1, new Quaterniond().rotateXYZ(0.1, 0.2, 0.3));
        run(cube, STILL, 60, 1.0 / rate);
        assertEquals(0.5, cube.submergedVolume(), 0.0025);
    }

    @Test
    void roundHullsOfFacesFloatRightToo() {
        assertDraught(1.5, 3, body(Hull.sphere(3), 0.15625, 1.6), 20);
        assertDraught(0.4, 0.4, body(Hull.capsule(0.4, 3), 0.5, 0.1, new Quaterniond().rotateZ(1.5)), 20);
        float[] corners = {-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1};
        double radius = Math.cbrt(0.75 * 0.25 / Math.PI);
        assertDraught(radius / 2, radius, body(Hull.ofPoints(corners, 1), 0.15625, 0.3), 20);
    }

    private static void assertDraught(double draught, double keelBelowOrigin, FloatingBody body, int rate) {
        Random random = new Random(1);
        for (double time = 0, dt; time < 25; time += dt) {
            dt = rate > 0 ? 1.0 / rate : random.nextDouble(0.002, 0.08);
            body.step(STILL, dt);
        }
        assertEquals(draught, keelBelowOrigin - body.position().y(), 0.005 * draught, body.hull()::toString);
        assertEquals(body.mass() / DENSITY, body.submergedVolume(), 1e-4 * body.mass() / DENSITY);
    }

    @Test
    void densityGravityAndLevelAreTheWatersOwn() {
        WaterSurface lake = new WaterSurface(
                Water.of(Waves.of()).withDensity(800).withGravity(3).withLevel(4000));
        FloatingBody raft = new FloatingBody(Hull.box(2, 0.5, 2), 400);
        raft.setPose(new Vector3d(1e7, 4000, -1e7), new Quaterniond());
        run(raft, lake, 40, 0.05);
        assertEquals(4000.125, raft.position().y(), 1e-5);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0", "0.25, 26.57", "0.5, 45", "0.75, 26.57", "0.9, 0"})
    void aSquareBeamTakesTheHeelOfTheory(double densityRatio, double degrees) {
        FloatingBody beam = body(Hull.box(8, 1, 1), densityRatio, 0, new Quaterniond().rotateX(0.1));
        run(beam, STILL, 200, 0.05);
        Vector3d up = beam.orientation().transformInverse(new Vector3d(0, 1, 0));
        double heel = Math.toDegrees(Math.atan2(Math.abs(up.z), Math.abs(up.y)));
        assertEquals(degrees, Math.min(heel, 90 - heel), 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240})
    void smallOscillationsHaveThePeriodsOfTheory(int rate) {
        Hull hull = Hull.box(8, 2, 4);
        double draught = 1;
        double metacentricHeight = draught / 2 + 4 * 4 / (12 * draught) - 1;
        double heave = 2 * Math.PI * Math.sqrt(draught / GRAVITY);
        double roll = 2 * Math.PI * Math.sqrt((4 * 4 + 2 * 2) / 12.0 / (GRAVITY * metacentricHeight));
        assertEquals(
                heave,
                period(body(hull, 0.5, 0.03), rate, body -> body.position().y()),
                0.05 * heave);
        FloatingBody heeled = body(hull, 0.5, 0, new Quaterniond().rotateX(0.03));
        assertEquals(roll, period(heeled, rate, body -> body.orientation().x()), 0.05 * roll);
    }

    private static double period(FloatingBody body, int rate, ToDoubleFunction<FloatingBody> measure) {
        body.setHydrodynamics(Hydrodynamics.DEFAULT.withAddedMass(0));
        List<Double> crossings = new ArrayList<>();
        for (int step = 0; step < 12 * rate && crossings.size() < 5; step++) {
            double before = measure.applyAsDouble(body);
            body.step(STILL, 1.0 / rate);
            double after = measure.applyAsDouble(body);
            if (before * after < 0) {
                crossings.add((step + before / (before - after)) / rate);
            }
        }
        return (crossings.get(4) - crossings.get(0)) / 2;
    }

    @Test
    void volumeAndCentreMatchACountOfPoints() {
        Quaterniond turn = new Quaterniond().rotateXYZ(0.4, 1, -0.3);
        FloatingBody box = body(Hull.box(5, 2, 3), 0.5, 0.3, turn);
        box.setCentreOfMass(new Vector3d(0.5, -0.2, 0.1));
        box.setHydrodynamics(Hydrodynamics.NONE);
        Vector3d sum = new Vector3d();
        int wet = 0;
        for (int i = 0; i < 125_000; i++) {
            Vector3d at = new Vector3d(i % 50, i / 50 % 50, i / 2500).sub(24.5, 24.5, 24.5);
            box.toWorld(at.mul(0.1, 0.04, 0.06), at);
            wet += at.y < 0 ? 1 : 0;
            sum.fma(at.y < 0 ? 1 : 0, at);
        }
        WaterForces forces = forces(STILL, box);
        assertEquals(30.0 * wet / 125_000, forces.submergedVolume(), 0.01);
        assertEquals(0, sum.div(wet).distance(forces.centreOfBuoyancy()), 2e-3);
        Vector3d lift = new Vector3d(0, DENSITY * GRAVITY * forces.submergedVolume(), 0);
        Vector3d arm = forces.centreOfBuoyancy().sub(box.toWorld(new Vector3d(0.5, -0.2, 0.1), sum), sum);
        assertEquals(0, lift.distance(forces.force()), 1e-6);
        assertEquals(0, arm.cross(lift).distance(forces.torque()), 1e-6);
    }

    @Test
    void aBodyInTheAirFeelsNothingAndAHeavyOneSinks() {
        FloatingBody flying = body(Hull.box(1, 1, 1), 0.5, 3);
        assertEquals(new Vector3d(), forces(STILL, flying).force());
        assertEquals(0, flying.position().distance(forces(STILL, flying).centreOfBuoyancy()), 1e-12);
        FloatingBody stone = body(Hull.sphere(0.5), 2.5, 0);
        run(stone, STILL, 20, 0.02);
        double terminal = Math.sqrt(8 * 0.5 * 1.5 * GRAVITY / (3 * 0.525));
        assertEquals(-terminal, stone.velocity().y(), 0.03 * terminal);
        assertTrue(stone.position().y() < -50);
    }
}
