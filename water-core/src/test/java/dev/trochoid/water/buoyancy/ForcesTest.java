package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.buoyancy.Tank.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterQuery;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each force alone against its closed form, and bodies in moving water. */
class ForcesTest {
    private static final Hydrodynamics NONE = Hydrodynamics.NONE;

    private static double resistance(Hull hull, double y, double speed, Hydrodynamics model) {
        FloatingBody body = body(hull, 1, y);
        body.setHydrodynamics(model);
        body.setVelocity(new Vector3d(speed, 0, 0));
        return -forces(STILL, body).force().x();
    }

    @Test
    void dragIsQuadraticAndAirRelievesSuctionAtTheSurface() {
        Hull cube = Hull.box(1, 1, 1);
        double dynamic = 0.5 * DENSITY * 10 * 10;
        assertEquals(0.7 * dynamic, resistance(cube, -20, 10, NONE.withPressureDrag(0.7)), 0.01 * dynamic);
        assertEquals(0.35 * dynamic, resistance(cube, -20, 10, NONE.withSuctionDrag(0.35)), 0.01 * dynamic);
        assertEquals(DENSITY * GRAVITY * 0.125, resistance(cube, 0, 10, NONE.withSuctionDrag(0.35)), 1e-6);
    }

    @Test
    void frictionFollowsTheLineAndHasNoPole() {
        double line = 0.075 / Math.pow(Math.log10(10 * 20 / 1.19e-6) - 2, 2);
        double expected = 0.5 * DENSITY * line * 82 * 10 * 10;
        assertEquals(expected, resistance(Hull.box(20, 1, 1), -20, 10, NONE.withSkinFriction(1)), 0.015 * expected);
        for (double reynolds = 1; reynolds < 1e12; reynolds *= 1.01) {
            assertTrue(Loads.frictionLine(reynolds) > 0 && Loads.frictionLine(reynolds) < 0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void aSphereCarriesHalfItsDisplacement(double radius) {
        FloatingBody ball = body(Hull.sphere(radius), 0.1, -20);
        ball.setHydrodynamics(NONE.withAddedMass(1));
        ball.step(STILL, 0.001);
        assertEquals(GRAVITY * 0.9 / 0.6, ball.velocity().y() / 0.001, 0.1);
    }

    @Test
    void aSlamSharesMomentumWithTheAddedMass() {
        WaterSurface weightless = new WaterSurface(STILL.water().withGravity(0.01));
        FloatingBody ball = body(Hull.sphere(0.5), 0.5, 0.5);
        ball.setHydrodynamics(NONE.withAddedMass(1).withSlamming(1));
        ball.setVelocity(new Vector3d(0, -10, 0));
        run(ball, weightless, 0.25, 0.001);
        assertEquals(-10 * 0.5 / (0.5 + 0.5), ball.velocity().y(), 0.05);
    }

    @Test
    void dampingHasTheRatioThatIsSet() {
        FloatingBody raft = body(Hull.box(2, 1, 2), 0.5, 0.1);
        raft.setHydrodynamics(NONE.withDamping(0.2));
        run(raft, STILL, 2 * Math.PI * Math.sqrt(0.5 / GRAVITY / (1 - 0.04)), 0.001);
        assertEquals(
                0.1 * Math.exp(-2 * Math.PI * 0.2 / Math.sqrt(1 - 0.04)),
                raft.position().y(),
                1e-3);
    }

    @Test
    void aMeshIsCutAtTheWavesAndNotAtAPlane() {
        WaterSurface sea = new WaterSurface(Water.of(GerstnerWave.ofLength(12).withSteepness(0.25)));
        FloatingBody trough = body(wedge(9, 2), 0.3, -1);
        for (double time = 0; time < 3; time += 0.4) {
            sea.update(time);
            double volume = 0;
            for (double x = -4.495; x < 4.5; x += 0.01) {
                volume += 0.01 * Math.pow(sea.height(x, 0) + 1, 2);
            }
            assertEquals(volume, forces(sea, trough).submergedVolume(), 0.01 * volume);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 8, 30})
    void theWavesShareOfThePressureFadesWithDepth(double depth) {
        double k = 2 * Math.PI / 40;
        WaterSurface sea = new WaterSurface(
                Water.of(SineWave.ofLength(40).withAmplitude(0.1).withPhase(0.7)));
        double surface = DENSITY * GRAVITY * 0.1 * k;
        for (Hull hull : new Hull[] {Hull.box(1, 1, 1), Hull.box(3, 3, 3).withCellSize(0.5), Hull.sphere(1)}) {
            FloatingBody body = body(hull, 1, -depth);
            body.setHydrodynamics(NONE);
            Vector3d force = forces(sea, body).force().div(hull.volume(), new Vector3d());
            double faded = surface * Math.exp(-k * depth);
            assertEquals(-faded * Math.cos(0.7), force.x, 0.02 * surface);
            assertEquals(DENSITY * GRAVITY - faded * Math.sin(0.7), force.y, 0.02 * surface);
        }
    }

    @Test
    void aSmallBodyOrbitsWithTheWaterAndLiesAlongIt() {
        WaterSurface sea = new WaterSurface(Water.of(GerstnerWave.ofLength(60).withSteepness(0.15)));
        FloatingBody raft = body(Hull.box(1, 0.4, 1), 0.5, 0);
        for (int step = 1; step < 60 * 60; step++) {
            sea.update(step / 60.0);
            raft.step(sea, 1 / 60.0);
            if (step > 50 * 60) {
                WaterSample water = sea.sample(raft.position().x(), 0, new WaterSample());
                Vector3d up = raft.orientation().transform(new Vector3d(0, 1, 0));
                assertEquals(water.height(), raft.position().y(), 0.02);
                assertEquals(0, new Vector3d(water.velocity()).distance(raft.velocity()), 0.15);
                assertEquals(0, up.angle(new Vector3d(water.normal())), 0.03);
            }
        }
    }

    /** A river along +Z that ends at z = 300, over a fall. */
    private static final WaterQuery RIVER = (soundings, from, to) -> {
        for (int i = from; i < to; i++) {
            if (soundings[i].z() < 300) {
                soundings[i].setStill(5, 1000, GRAVITY).setVelocity(0, 0, 2);
            } else {
                soundings[i].setDry(GRAVITY);
            }
        }
    };

    @Test
    void aCurrentCarriesABodyUntilTheWaterEnds() {
        FloatingBody raft = body(Hull.box(2, 0.4, 6), 0.5, 5);
        while (raft.position().z() < 300) {
            raft.step(RIVER, 0.05);
            assertEquals(5, raft.position().y(), 0.05);
        }
        assertEquals(0, raft.velocity().distance(0, 0, 2), 0.06);
        run(raft, RIVER, 4, 0.05);
        assertTrue(raft.position().y() < -10 && raft.submergedVolume() == 0);
    }

    @Test
    void aForceAtAPointSinksAndHeelsByHydrostatics() {
        FloatingBody byWorld = body(Hull.box(8, 2, 4), 0.5, 0);
        FloatingBody byHull = body(Hull.box(8, 2, 4), 0.5, 0);
        Vector3d weight = new Vector3d(0, -5000, 0);
        Vector3d side = new Vector3d(0, 0, 1);
        for (int step = 0; step < 1000; step++) {
            byWorld.addForceAt(weight, byWorld.toWorld(side, new Vector3d()));
            byHull.addHullForceAt(byHull.orientation().transformInverse(weight, new Vector3d()), side);
            byWorld.step(STILL, 0.05);
            byHull.step(STILL, 0.05);
        }
        double heel = 5000 / (byWorld.mass() * GRAVITY * (0.5 + 16 / 12.0 - 1));
        assertEquals(-5000 / (DENSITY * GRAVITY * 32), byWorld.position().y(), 1e-4);
        assertEquals(heel, 2 * byWorld.orientation().x(), 0.01 * heel);
        assertTrue(byHull.orientation().equals(byWorld.orientation(), 1e-9));
    }

    /** The host is five lines of semi-implicit Euler, and loads the body without saying so, as a contact would. */
    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.3})
    void aHostsOwnForcesAreInferred(double densityRatio) {
        Hull hull = Hull.sphere(0.5);
        RigidBody ball = new RigidBody(hull, densityRatio * DENSITY * hull.volume());
        ball.setInfersForces(true);
        Buoyancy buoyancy = new Buoyancy();
        WaterForces forces = new WaterForces();
        Vector3d position = new Vector3d(0, 2, 0);
        Vector3d velocity = new Vector3d();
        for (int step = 0; step < 3000; step++) {
            ball.setPose(position, new Quaterniond());
            ball.setVelocity(velocity);
            buoyancy.compute(STILL, ball, 1 / 60.0, forces);
            velocity.fma(1 / 60.0 / ball.mass(), forces.force()).sub(0, 1.5 * GRAVITY / 60, 0);
            position.fma(1 / 60.0, velocity);
        }
        assertEquals(1.5 * densityRatio, forces.submergedVolume() / hull.volume(), 1e-3 * densityRatio);
    }
}
