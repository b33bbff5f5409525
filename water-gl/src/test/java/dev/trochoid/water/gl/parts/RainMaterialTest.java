package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.RainSwatch.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.weather.Rain;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** {@code waterRain}, with all its effects together, in a host's material. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RainMaterialTest {
    private static final String FINISH = "result = finish(waterRain(dry, position, face))";
    private static final String SHAPE = "result = shape(waterRain(dry, position, face))";
    private static final String BUMPY_SHAPE = "dry.normal = normalize(face + vec3(0.3, 0.0, 0.0)); " + SHAPE;
    private static final String EXPOSURE = "result = vec4(waterRainExposure(position, face, waterRainGround(place).y))";
    private static final Vector3fc SLOPE = new Vector3f(0.48f, 0.6f, 0.64f);

    private final RainSwatch swatch = new RainSwatch();

    @BeforeEach
    void reset() {
        swatch.reset();
        swatch.porosity = 0.5f;
    }

    @AfterAll
    void close() {
        swatch.close();
    }

    private void assertUntouched(Rain rain, Vector3fc face, double metres) {
        Picture finish = swatch.draw(FINISH, rain, face, metres);
        Picture shape = swatch.draw(SHAPE, rain, face, metres);
        float[] given = {0.8f, 0.5f, 0, 0.6f, face.x(), face.y(), face.z()};
        for (int i = 0; i < given.length; i++) {
            float expected = given[i];
            assertTrue(values(i < 4 ? finish : shape, i % 4).allMatch(value -> value == expected), "value " + i);
        }
    }

    @Test
    void dryWeatherChangesNoBitBeforeRainOrAfterIt() {
        for (Vector3fc face : List.of(UP, SOUTH, SLOPE)) {
            assertUntouched(new Rain().setWind(9, 0), face, 2);
            assertUntouched(steady(1, 0).setIntensity(0).update(400), face, 2);
        }
    }

    @Test
    void theFirstAndLastTraceOfRainIsNoJump() {
        Rain trace = new Rain()
                .setIntensity(1e-4)
                .setWetness(1e-4)
                .setPuddleLevel(1e-4)
                .setRunoff(1e-4);
        for (Vector3fc face : List.of(UP, SOUTH)) {
            for (double metres : new double[] {0.2, 32}) {
                Picture dry = swatch.draw(FINISH, new Rain(), face, metres);
                assertEquals(0, dry.worstDifference(swatch.draw(FINISH, trace, face, metres)), 0.02);
            }
        }
    }

    @Test
    void undersidesStayDry() {
        assertUntouched(steady(1, 0), new Vector3f(0, -1, 0), 2);
    }

    @Test
    void soakedGroundHasTheFinishOfWaterAndKeepsItsNormalMapBetweenBeads() {
        Rain rain = steady(1, 0).setPuddleLevel(0);
        Picture finish = swatch.draw(FINISH, rain, UP, 0.2);
        assertTrue(values(finish, 0).allMatch(roughness -> Math.abs(roughness - 0.07) < 1e-4));
        assertTrue(values(finish, 1).allMatch(specular -> Math.abs(specular - 0.3) < 1e-4));
        Picture shape = swatch.draw(BUMPY_SHAPE, rain, UP, 0.2);
        double kept = values(shape, 0).filter(x -> Math.abs(x - 0.2873) < 1e-3).count() / (double) (SIDE * SIDE);
        assertEquals(0.75, kept, 0.15);
        Picture flat = swatch.draw(SHAPE, rain, UP, 0.2);
        for (int i = 0; i < SIDE * SIDE; i++) {
            assertTrue(shape.get(i % SIDE, i / SIDE, 0) > flat.get(i % SIDE, i / SIDE, 0), "it shows through beads");
        }
    }

    @Test
    void dripsLieOverBeadsAndWetnessIsTheGreatestMask() {
        Rain rain = new Rain().setIntensity(1).setRunoff(1).update(0);
        Picture beads = swatch.draw("result = layer(waterRainBeads(place, porosity))", rain, SLOPE, 0.15);
        Picture drips = swatch.draw("result = layer(waterRainDrips(place, porosity))", rain, SLOPE, 0.15);
        Picture finish = swatch.draw(FINISH, rain, SLOPE, 0.15);
        Picture shape = swatch.draw(SHAPE, rain, SLOPE, 0.15);
        int covered = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double wetness = Math.max(beads.get(x, y, 3), drips.get(x, y, 3));
                assertEquals(0.5 - 0.2 * wetness * wetness, finish.get(x, y, 1), 1e-3);
                if (drips.get(x, y, 3) == 1 && beads.get(x, y, 3) > 0.3) {
                    Vector3f alone = new Vector3f(drips.get(x, y, 0), drips.get(x, y, 1), drips.get(x, y, 2));
                    assertEquals(alone.add(SLOPE).normalize().x, shape.get(x, y, 0), 2e-3);
                    covered++;
                }
            }
        }
        assertTrue(covered > 0);
    }

    @Test
    void aStillPuddleIsALevelMirrorWhateverLiesUnderIt() {
        Picture still = swatch.draw(BUMPY_SHAPE, new Rain().setPuddleLevel(1), UP, 1);
        assertEquals(0, largest(still, 0), 1e-6);
        assertEquals(0.02, largest(still, 3), 1e-4);
        assertTrue(largest(swatch.draw(BUMPY_SHAPE, steady(1, 0).setPuddleLevel(1), UP, 1), 0) > 0.1);
        assertTrue(largest(swatch.draw(BUMPY_SHAPE, new Rain().setPuddleLevel(1).setWind(6, 0), UP, 1), 0) > 0.02);
    }

    @Test
    void puddlesFillTheHollowsOfAHeightMapFirst() {
        String furrows = "result = finish(waterRain(dry, position, face, mod(floor(gl_FragCoord.x), 2.0)))";
        Picture finish = swatch.draw(furrows, new Rain().setPuddleLevel(0.18), UP, 8);
        int[] flooded = new int[2];
        for (int i = 0; i < SIDE * SIDE; i++) {
            flooded[i % 2] += finish.get(i % SIDE, i / SIDE, 0) < 0.03 ? 1 : 0;
        }
        assertTrue(flooded[0] > 0.1 * SIDE * SIDE, flooded[0] + " hollows");
        assertEquals(0, flooded[1]);
    }

    @Test
    void aFloorUnderARoofIsDryAfterAMinuteOfRainAndTheEdgeIsSoft() {
        Rain rain = new Rain().setIntensity(1).update(60);
        swatch.buildShelter(new Shelter(32, 256).aim(rain, 0, 0, 0), slab(0, 3, 0, 6), slab(0, 0, 0, 99));
        swatch.centre.zero();
        assertUntouched(rain, UP, 5.4);
        swatch.centre.set(0, 1.5, 0);
        assertUntouched(rain, SOUTH, 2);
        for (Vector3f open : List.of(new Vector3f(0, 3, 0), new Vector3f(7, 0, 0), new Vector3f(500, 0, 0))) {
            swatch.centre.set(open);
            assertEquals(1, least(swatch.draw(EXPOSURE, rain, UP, 5), 0), open.toString());
        }
        swatch.centre.set(3, 0, 0);
        Picture edge = swatch.draw(EXPOSURE, rain, UP, 2);
        assertEquals(0.5, mean(edge, 0), 0.03);
        double partlyWet = 2.0 * values(edge, 0).filter(v -> v > 0 && v < 1).count() / (SIDE * SIDE);
        assertTrue(partlyWet > 0.1 && partlyWet < 0.4, partlyWet + " m");
    }

    @Test
    void windBlowsRainInUnderARoofAlsoFarOut() {
        Rain rain = steady(1, 0).setWind(4, 0);
        swatch.origin.set(Shots.FAR_OUT, 0, -Shots.FAR_OUT);
        swatch.buildShelter(new Shelter(32, 256).aim(rain, Shots.FAR_OUT, 0, -Shots.FAR_OUT), slab(0, 4, 0, 6));
        // Drops that fall at 8 m/s drift 2 m in the 4 m from roof to floor.
        for (float edge : new float[] {-1, 5}) {
            swatch.centre.set(edge, 0, 0);
            assertEquals(0.5, mean(swatch.draw(EXPOSURE, rain, UP, 2), 0), 0.06);
        }
    }

    @Test
    void noFaceSheltersItself() {
        Rain rain = steady(1, 0).setWind(3, 250);
        swatch.centre.zero();
        for (Vector3fc face : List.of(UP, SOUTH, SLOPE)) {
            Matrix4f square = new Matrix4f().rotateTowards(face, new Vector3f(1, 0, 0));
            swatch.buildShelter(new Shelter(32, 128).aim(rain, 0, 0, 0), square.scale(20));
            assertEquals(1, least(swatch.draw(EXPOSURE, rain, face, 8), 0), face.toString());
        }
    }

    @Test
    void theLookIsTheSameAfterAMonthAndAThousandKilometresOut() {
        for (Vector3fc face : List.of(UP, SOUTH, SLOPE)) {
            for (double level : new double[] {0, 1}) {
                swatch.origin.zero();
                Picture home = swatch.draw(SHAPE, steady(1, 0.3).setPuddleLevel(level), face, 0.3);
                swatch.origin.set(Shots.FAR_OUT, 0, -Shots.FAR_OUT);
                // The rings' four clocks agree again after every 1,280 s, which divides 30 days.
                Picture away = swatch.draw(SHAPE, steady(1, Shots.MONTH + 0.3).setPuddleLevel(level), face, 0.3);
                assertEquals(0, home.meanDifference(away), 1e-5);
            }
        }
    }

    @Test
    void nothingJumpsWhenTheOriginShiftsOrTheClocksWrap() {
        for (Vector3fc face : List.of(UP, SOUTH, SLOPE)) {
            for (double level : new double[] {0, 1}) {
                Rain rain = steady(1, 1280 - 1e-5).setWind(5, 40).setPuddleLevel(level);
                swatch.origin.set(63.9, 63.9, 63.9);
                swatch.centre.set(0.1);
                Picture before = swatch.draw(SHAPE, rain, face, 0.3);
                swatch.origin.set(64.25, 64.25, 64.25);
                swatch.centre.set(-0.25);
                Picture after = swatch.draw(SHAPE, rain.update(1280 + 1e-5), face, 0.3);
                assertEquals(0, before.meanDifference(after), 5e-4, face + " " + level);
            }
        }
    }

    @Test
    void nothingShimmersInTheDistance() {
        for (Vector3fc face : List.of(UP, SOUTH)) {
            // From 8 cm a pixel: 75 m away square on, at 1080p and 60 degrees.
            for (double pixel : new double[] {0.08, 0.5, 4}) {
                swatch.centre.zero();
                Picture before = swatch.draw(SHAPE, steady(1, 0).setWind(5, 0), face, pixel * SIDE);
                Picture later = swatch.draw(SHAPE, steady(1, 0).setWind(5, 0).update(0.1), face, pixel * SIDE);
                assertEquals(0, before.worstDifference(later), pixel + " m a pixel");
                swatch.centre.x += (float) (0.1 * pixel);
                Picture moved = swatch.draw(SHAPE, steady(1, 0).setWind(5, 0), face, pixel * SIDE);
                assertEquals(0, before.worstDifference(moved), 0.1, pixel + " m a pixel");
            }
        }
    }

    @Test
    void badInputIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Shelter(0, 256));
        assertThrows(IllegalArgumentException.class, () -> new Shelter(32, 1 << 20));
        assertThrows(IllegalArgumentException.class, () -> new Shelter(32, 256).aim(new Rain(), 0, Double.NaN, 0));
        assertThrows(IllegalArgumentException.class, () -> new RainBlock().set(new Rain(), null, 0, 0, Double.NaN));
    }
}
