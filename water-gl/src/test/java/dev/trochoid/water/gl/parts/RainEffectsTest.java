package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.RainSwatch.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.weather.Rain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Each effect of the rain, called alone and read back. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RainEffectsTest {
    private static final int MASK = 3;
    private static final String BEADS = "result = layer(waterRainBeads(place, porosity))";
    private static final String DRIPS = "result = layer(waterRainDrips(place, porosity))";
    private static final String RINGS = "result = vec4(waterRainRings(place).tilt, waterRainRings(place).variance)";
    private static final String PUDDLES =
            "result = waterRainPuddleMask(place, waterRainGround(place).x, waterRainPuddleLevel).xyxy";

    private final RainSwatch swatch = new RainSwatch();

    @BeforeEach
    void reset() {
        swatch.reset();
    }

    @AfterAll
    void close() {
        swatch.close();
    }

    private static Vector3f facing(double degrees, double elevation) {
        return new Vector3f(1, 0, 0).rotateZ((float) Math.toRadians(elevation)).rotateY((float)
                Math.toRadians(-degrees));
    }

    @Test
    void porousStuffDarkensToAFifthAndGrowsRicherButMetalDoesNot() {
        String albedo = "dry.metalness = step(0.0, corner.x); result.rgb = waterRainWet(dry, 1.0).albedo";
        for (float porosity : new float[] {0, 0.5f, 1}) {
            swatch.porosity = porosity;
            Picture wet = swatch.draw(albedo, new Rain(), UP, 1);
            double luminance = 0.2126 * wet.get(0, 0, 0) + 0.7152 * wet.get(0, 0, 1) + 0.0722 * wet.get(0, 0, 2);
            assertEquals(1 - 0.8 * porosity, luminance / 0.4353, 1e-4);
            assertEquals(porosity > 0, wet.get(0, 0, 0) / wet.get(0, 0, 2) > 2.1);
            assertEquals(0.6f, wet.get(SIDE - 1, 0, 0), 1e-6);
            assertEquals(0.3f, wet.get(SIDE - 1, 0, 2), 1e-6);
        }
    }

    @Test
    void roughnessAndSpecularGoFromTheHostsToThoseOfWater() {
        swatch.porosity = 1;
        Picture ramp = swatch.draw(
                "result = finish(waterRainWet(dry, clamp(0.5 + 2.0 * corner.x, 0.0, 1.0)))", new Rain(), UP, 1);
        assertEquals(List.of(0.8f, 0.5f, 0.6f), List.of(ramp.get(0, 0, 0), ramp.get(0, 0, 1), ramp.get(0, 0, 3)));
        assertEquals(0.07, ramp.get(SIDE - 1, 0, 0), 1e-6);
        assertEquals(0.3, ramp.get(SIDE - 1, 0, 1), 1e-6);
        for (int x = 1; x < SIDE; x++) {
            assertTrue(ramp.get(x, 0, 0) <= ramp.get(x - 1, 0, 0));
        }
    }

    @Test
    void beadsLieOnUpwardFacesOnlyAndAreDomes() {
        Rain rain = steady(1, 5);
        for (double elevation : new double[] {20, 0, -45, -90}) {
            assertEquals(0, largest(swatch.draw(BEADS, rain, facing(30, elevation), 0.1), MASK));
        }
        Picture beads = swatch.draw(BEADS, rain, UP, 0.06);
        int inside = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 1; x < SIDE; x++) {
                if (beads.get(x - 1, y, MASK) == 1 && beads.get(x, y, MASK) == 1) {
                    float turn = beads.get(x, y, 0) - beads.get(x - 1, y, 0);
                    assertTrue(turn > 0 && turn < 0.3, "the normal turns outward, smoothly: " + turn);
                    inside++;
                }
            }
        }
        assertTrue(inside > 300, inside + " pixels");
    }

    @Test
    void someBeadsSitAndTheOthersComeAndGoEachInItsOwnTime() {
        List<double[]> frames = new ArrayList<>();
        for (int frame = 0; frame < 17; frame++) {
            frames.add(values(swatch.draw(BEADS, steady(1, 0.16 * frame), UP, 0.2), MASK)
                    .toArray());
        }
        int still = 0;
        Set<Integer> landings = new HashSet<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            int pixel = i;
            still += frames.stream().allMatch(frame -> frame[pixel] == 1) ? 1 : 0;
            for (int frame = 1; frame < frames.size(); frame++) {
                if (frames.get(frame - 1)[i] == 0 && frames.get(frame)[i] == 1) {
                    landings.add(frame);
                }
            }
        }
        assertTrue(still > 200, still + " still pixels");
        assertTrue(landings.size() > 10, "landings in frames " + landings);

        Rain after = new Rain().setWetness(1);
        Picture left = swatch.draw(BEADS, after, UP, 0.2);
        assertTrue(mean(left, MASK) > 0.02);
        assertEquals(0, left.worstDifference(swatch.draw(BEADS, after.update(1).setWetness(1), UP, 0.2)));
    }

    @Test
    void dripsRunOnSideFacesOnly() {
        Rain rain = steady(1, 5);
        for (double elevation : new double[] {90, 70, -45, -90}) {
            assertEquals(0, largest(swatch.draw(DRIPS, rain, facing(30, elevation), 0.4), MASK));
        }
        for (int degrees = 0; degrees < 360; degrees += 15) {
            assertTrue(mean(swatch.draw(DRIPS, rain, facing(degrees, 0), 0.4), MASK) > 0.02, degrees + " degrees");
        }
    }

    @Test
    void dripsRunStraightDownHoweverTheFaceIsTurned() {
        for (Vector3fc face : List.of(facing(0, 0), facing(90, 0), facing(200, 0), facing(315, 0), facing(135, 35))) {
            int[] drops = dripSpeeds(face);
            assertTrue(drops.length > 20, drops.length + " columns");
            assertTrue(IntStream.of(drops).filter(rows -> rows > 0).count() > 0.9 * drops.length, face.toString());
        }
    }

    @Test
    void dripsDifferInSpeedAndAreSlowerOnPorousStuff() {
        int[] onGlass = dripSpeeds(SOUTH);
        swatch.porosity = 1;
        int[] onBrick = dripSpeeds(SOUTH);
        assertTrue(IntStream.of(onGlass).distinct().count() >= 5);
        double slow = IntStream.of(onBrick).average().orElseThrow();
        assertTrue(slow > 0 && slow < 0.4 * IntStream.of(onGlass).average().orElseThrow(), slow + " rows");
    }

    /** For each column of pixels that a drop's head is in, the rows that it goes down in 0.15 s. */
    private int[] dripSpeeds(Vector3fc face) {
        List<Integer> speeds = new ArrayList<>();
        for (double time = 0; time < 12; time += 1.3) {
            Picture before = swatch.draw(DRIPS, steady(1, time), face, 0.5);
            Picture after = swatch.draw(DRIPS, steady(1, time + 0.15), face, 0.5);
            for (int x = 0; x < SIDE; x++) {
                int from = head(before, x);
                int to = head(after, x);
                if (from > 0.35 * SIDE && to > 0) {
                    speeds.add(from - to);
                }
            }
        }
        return speeds.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The row at which the normal turns down the most, under a drop; 0 if there is none. */
    private static int head(Picture drips, int x) {
        int row = 0;
        float lowest = -0.05f;
        for (int y = 0; y < SIDE; y++) {
            if (drips.get(x, y, 1) < lowest) {
                lowest = drips.get(x, y, 1);
                row = y;
            }
        }
        return row;
    }

    @Test
    void dripsHaveNoSeamWhereAWallCurves() {
        Rain rain = steady(1, 5);
        // The sheets change over at the multiples of 45 degrees, and blend between them.
        for (double degrees = 0; degrees < 360; degrees += 22.5) {
            Picture left = swatch.draw(DRIPS, rain, facing(degrees - 0.01, 0), 0.4);
            Picture right = swatch.draw(DRIPS, rain, facing(degrees + 0.01, 0), 0.4);
            assertEquals(0, left.meanDifference(right), 0.002, degrees + " degrees");
        }
    }

    @Test
    void aRingStartsAtAPointWidensAndFades() {
        String disc = "result = textureLod(waterRainRingMap, WATER_RING_SCALES.x * place.pattern.xz, 0.0)";
        Picture discs = swatch.draw(disc, new Rain(), UP, 0.8);
        double[] nearness = values(discs, 3).toArray();
        int middle = IntStream.range(0, nearness.length)
                .reduce((a, b) -> nearness[a] > nearness[b] ? a : b)
                .orElseThrow();
        int row = middle / SIDE;
        swatch.centre.add(0.8f * ((middle % SIDE + 0.5f) / SIDE - 0.5f), 0, -0.8f * ((row + 0.5f) / SIDE - 0.5f));
        double landing = (1 - discs.get(middle % SIDE, row, 2)) / 1.15;

        double lastRadius = 0;
        double lastSlope = 9;
        for (double age = 0.1; age < 0.7; age += 0.11) {
            Picture ring = swatch.draw(RINGS, steady(0.25, landing + age), UP, 0.28);
            double energy = 0;
            double moment = 0;
            double steepest = 0;
            for (int x = 0; x < SIDE; x++) {
                double slope = Math.abs(ring.get(x, SIDE / 2, 0));
                energy += slope * slope;
                moment += slope * slope * Math.abs(x - SIDE / 2);
                steepest = Math.max(steepest, slope);
            }
            assertTrue(moment / energy > lastRadius && steepest < lastSlope, "at " + age + " s");
            assertTrue(age > 0.1 || moment / energy < 0.06 * SIDE, "it starts small");
            lastRadius = moment / energy;
            lastSlope = steepest;
        }
    }

    @Test
    void fourLayersOfRingsComeInOneByOneAndEachIsDifferent() {
        List<double[]> layers = new ArrayList<>();
        double[] sum = values(swatch.draw(RINGS, steady(0, 5), UP, 0.8), 0).toArray();
        assertEquals(0, dot(sum, sum));
        for (int count = 1; count <= 4; count++) {
            double[] before = sum;
            double[] after = values(swatch.draw(RINGS, steady(count / 4.0, 5), UP, 0.8), 0)
                    .toArray();
            double[] added = IntStream.range(0, after.length)
                    .mapToDouble(i -> after[i] - before[i])
                    .toArray();
            assertTrue(DoubleStream.of(added).anyMatch(slope -> slope > 0.02), "layer " + count);
            for (double[] earlier : layers) {
                assertEquals(0, dot(added, earlier) / Math.sqrt(dot(added, added) * dot(earlier, earlier)), 0.2);
            }
            layers.add(added);
            sum = after;
        }
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    @Test
    void whatIsTooSmallToDrawKeepsItsMean() {
        Rain rain = steady(1, 5);
        double slopes = 0;
        double beads = 0;
        double drips = 0;
        int places = 48;
        for (int i = 0; i < places; i++) {
            swatch.centre.set(0.37 * i, 0.61 * i, 0.83 * i);
            Picture rings = swatch.draw(RINGS, rain, UP, 0.4);
            slopes += (meanSquare(rings, 0) + meanSquare(rings, 2)) / places;
            beads += mean(swatch.draw(BEADS, rain, UP, 0.2), MASK) / places;
            drips += mean(swatch.draw(DRIPS, rain, SOUTH, 0.5), MASK) / places;
        }
        List<Double> ratios = List.of(
                mean(swatch.draw(RINGS, rain, UP, 20), 3) / slopes,
                mean(swatch.draw(BEADS, rain, UP, 20), MASK) / beads,
                mean(swatch.draw(DRIPS, rain, SOUTH, 20), MASK) / drips);
        ratios.forEach(ratio -> assertEquals(1, ratio, 0.15, "rings, beads, drips: " + ratios));
    }

    @Test
    void puddlesSpreadWithTheLevelOverLevelGroundOnly() {
        double[] before = new double[SIDE * SIDE];
        for (double level : new double[] {0, 0.2, 0.5, 0.8, 1}) {
            Picture puddles = swatch.draw(PUDDLES, new Rain().setPuddleLevel(level), UP, 16);
            assertEquals(level, mean(puddles, 0), level % 1 == 0 ? 1e-6 : 0.06);
            double[] after = values(puddles, 0).toArray();
            for (int i = 0; i < after.length; i++) {
                assertTrue(after[i] >= before[i]);
            }
            before = after;
        }
        for (double elevation : new double[] {75, 0, -90}) {
            assertEquals(0, largest(swatch.draw(PUDDLES, steady(1, 0), facing(0, elevation), 16), 1));
        }
    }

    @Test
    void aPuddleHasADampRim() {
        Picture puddles = swatch.draw(PUDDLES, new Rain().setPuddleLevel(0.4), UP, 6);
        int rim = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                assertTrue(puddles.get(x, y, 0) == 0 || puddles.get(x, y, 1) > 0.8);
                rim += puddles.get(x, y, 0) == 0 && puddles.get(x, y, 1) > 0 ? 1 : 0;
            }
        }
        assertEquals(0.13, (double) rim / (SIDE * SIDE), 0.06);
        assertEquals(0, least(puddles, 1));
    }

    @Test
    void windRipplesTravelWithTheWind() {
        String ruffles = "result = layer(waterRainRuffles(place))";
        assertEquals(0, largest(swatch.draw(ruffles, new Rain(), UP, 1), 0));
        Picture before = swatch.draw(ruffles, new Rain().setWind(5, 0), UP, 1);
        Picture after = swatch.draw(ruffles, new Rain().setWind(5, 0).update(0.08), UP, 1);
        Picture middle = before.crop(8, 0, SIDE - 16, SIDE);
        double downwind = middle.meanDifference(after.crop(12, 0, SIDE - 16, SIDE));
        assertTrue(downwind < 0.7 * middle.meanDifference(after.crop(4, 0, SIDE - 16, SIDE)));
    }
}
