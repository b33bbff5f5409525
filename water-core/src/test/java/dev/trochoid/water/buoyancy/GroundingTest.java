package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.buoyancy.Tank.DENSITY;
import static dev.trochoid.water.buoyancy.Tank.GRAVITY;
import static dev.trochoid.water.buoyancy.Tank.body;
import static dev.trochoid.water.buoyancy.Tank.run;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GroundingTest {
    private static final double DT = 1 / 60.0;
    private static final Hull CRATE = Hull.box(1, 1, 1);

    /** Over ±32 spacings. */
    private static Seabed ground(double spacing, DoubleBinaryOperator height) {
        float[] heights = new float[65 * 65];
        for (int i = 0; i < heights.length; i++) {
            int row = i / 65;
            heights[i] = (float) height.applyAsDouble(spacing * (i % 65 - 32), spacing * (row - 32));
        }
        return Seabed.ofGrid(heights, 65, 65, spacing).withCorner(-32 * spacing, -32 * spacing);
    }

    private static WaterSurface calm(Seabed seabed) {
        return new WaterSurface(Water.of(Waves.of()).withSeabed(seabed));
    }

    /** Of the lowest corner over the ground. */
    private static double clearance(FloatingBody body, Seabed seabed) {
        float[] skin = body.hull().triangles();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < skin.length; i += 3) {
            Vector3d corner = body.toWorld(new Vector3d(skin[i], skin[i + 1], skin[i + 2]), new Vector3d());
            least = Math.min(least, corner.y - seabed.height(corner.x, corner.z));
        }
        return least;
    }

    @ParameterizedTest
    @MethodSource("dev.trochoid.water.buoyancy.StabilityTest#bodies")
    void droppedOnLandOrLeftInsideItEveryBodyComesToRestOnIt(DoubleFunction<FloatingBody> make) {
        Seabed land = ground(20, (x, z) -> 100);
        for (double y : new double[] {160, 90}) {
            for (double dt : new double[] {1 / 20.0, DT}) {
                FloatingBody body = make.apply(y);
                run(body, calm(land), 60, dt);
                assertTrue(body.isAground());
                assertEquals(0, clearance(body, land), 0.015 * body.hull().length);
                assertEquals(0, body.velocity().length(), 0.01);
            }
        }
    }

    @Test
    void aStoneSinksToTheBedAndACrateFloatsOverIt() {
        WaterSurface water = calm(ground(1, (x, z) -> -3));
        FloatingBody stone = body(Hull.sphere(0.4), 2.5, 5);
        FloatingBody crate = body(CRATE, 0.1, 0);
        run(stone, water, 10, DT);
        run(crate, water, 20, DT);
        assertEquals(-2.6, stone.position().y(), 1e-3);
        assertEquals(0.4, crate.position().y(), 1e-3);
        assertTrue(stone.isAground());
        assertFalse(crate.isAground());
    }

    @Test
    void aSlabHoldsOnAGentleSlopeAndSlidesDownASteepOneAsCoulombSays() {
        for (double slope : new double[] {0.5, 0.8}) {
            double angle = Math.atan(slope);
            FloatingBody slab =
                    body(Hull.box(2, 0.2, 2), 0.5, 50 + 0.1 / Math.cos(angle), new Quaterniond().rotateZ(angle));
            run(slab, calm(ground(1, (x, z) -> 50 + slope * x)), 3, DT);
            double speed = Math.max(0, 3 * GRAVITY * (Math.sin(angle) - 0.6 * Math.cos(angle)));
            assertEquals(speed, slab.velocity().length(), 1e-3 + 0.02 * speed);
        }
    }

    /** About the end that is aground, the moments of weight and buoyancy cancel. */
    @Test
    void aPuntWithItsBowOnTheBeachFloatsTrulyAtTheStern() {
        Seabed beach = ground(1, (x, z) -> 0.2 * x - 0.7);
        FloatingBody punt = body(Hull.box(8, 0.6, 3), 0.3, 0.5);
        WaterSurface water = calm(beach);
        run(punt, water, 40, DT);
        WaterForces forces = Tank.forces(water, punt);
        double bow = punt.toWorld(new Vector3d(4, -0.3, 0), new Vector3d()).x;
        double lift = DENSITY
                * forces.submergedVolume()
                * (bow - forces.centreOfBuoyancy().x());
        assertEquals(0, clearance(punt, beach), 1e-3);
        assertEquals(1, lift / (punt.mass() * (bow - punt.position().x())), 0.01);
    }

    @Test
    void aBallRollsIntoADitchAndRestsOnBothItsSides() {
        FloatingBody ball = body(Hull.sphere(0.5), 0.5, 0);
        ball.setPose(new Vector3d(2, 54, 0), new Quaterniond());
        run(ball, calm(ground(1, (x, z) -> 50 + 0.7 * Math.abs(x))), 20, DT);
        assertEquals(0, ball.position().distance(0, 50 + 0.5 * Math.hypot(1, 0.7), 0), 0.02);
        assertEquals(0, ball.velocity().length(), 0.01);
    }

    @Test
    void aQuayStopsACrateThatDriftsIntoIt() {
        Seabed harbour = ground(0.5, (x, z) -> x > 5 ? 3 : -4);
        WaterSurface water =
                new WaterSurface(Water.of(Waves.of()).withSeabed(harbour).withCurrent(Current.uniform(1, 0)));
        FloatingBody crate = body(CRATE, 0.2, 0);
        run(crate, water, 30, DT);
        assertEquals(4.8, crate.position().x(), 0.2);
        assertEquals(0.3, crate.position().y(), 0.25);
    }

    @Test
    void inSurfNothingSinksIntoTheBeachAndAReplayHasTheSameBits() {
        Seabed beach = ground(2, (x, z) -> 0.08 * x + 0.3 * Math.sin(z / 4));
        WaterSurface sea =
                new WaterSurface(Water.of(SeaState.beaufort(5).asGerstner(16)).withSeabed(beach));
        Random random = new Random(1);
        FloatingBody[] crates = new FloatingBody[12];
        for (int i = 0; i < crates.length; i++) {
            crates[i] = body(CRATE, 0.3, 0);
            crates[i].setPose(new Vector3d(-2 * i, 2, random.nextDouble(-20, 20)), new Quaterniond(i, 1, 2, 3));
        }
        Buoyancy buoyancy = new Buoyancy();
        FloatingBody twin = body(CRATE, 0.3, 0);
        twin.restoreState(0, state(crates[3]));
        int aground = 0;
        for (int tick = 1; tick <= 1800; tick++) {
            sea.update(tick / 30.0);
            buoyancy.step(sea, crates, 0, crates.length, 1 / 30.0);
            twin.step(sea, 1 / 30.0);
            for (FloatingBody crate : crates) {
                assertTrue(clearance(crate, beach) > -0.03 && crate.velocity().length() < 10);
                aground += crate.isAground() ? 1 : 0;
            }
        }
        assertTrue(aground > 1800 * 3, "aground " + aground + " times");
        assertArrayEquals(state(crates[3]), state(twin));
    }

    private static double[] state(FloatingBody body) {
        return body.saveState(0, new double[FloatingBody.STATE_SIZE]);
    }
}
