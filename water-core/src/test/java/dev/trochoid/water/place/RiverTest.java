package dev.trochoid.water.place;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static dev.trochoid.water.place.Rivers.CANAL;
import static dev.trochoid.water.place.Rivers.TORRENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RiverTest {
    private final RiverSample at = new RiverSample();

    static Stream<River> rivers() {
        return Stream.concat(Stream.of(CANAL, TORRENT), LongStream.range(0, 4).mapToObj(Rivers::random));
    }

    @ParameterizedTest
    @MethodSource("rivers")
    void speedTimesDepthSumsToTheDischargeAllAlong(River river) {
        RiverGrid grid = river.grid();
        double worstFlux = 0;
        double worstSpeed = 0;
        for (int rib = 1; rib < grid.ribCount() - 1; rib += 2) {
            RiverSample left = grid.node(rib, 0, new RiverSample());
            RiverSample right = grid.node(rib, grid.laneCount(), new RiverSample());
            double stepX = (right.x() - left.x()) / 200;
            double stepZ = (right.z() - left.z()) / 200;
            double flux = 0;
            double speeds = 0;
            for (double i = 0.5; i < 200; i++) {
                river.sample(left.x() + i * stepX, left.z() + i * stepZ, at);
                flux += at.depth() * (at.currentX() * stepZ - at.currentZ() * stepX);
                speeds += at.depth() * speed() * Math.hypot(stepX, stepZ);
            }
            worstFlux = Math.max(worstFlux, Math.abs(flux / river.discharge() - 1));
            // Water that swerves round a rock has speed across the river too, which carries nothing down it.
            double along = left.along();
            if (river.rocks().stream()
                    .allMatch(rock ->
                            Math.abs(river.sample(rock.x(), rock.z(), at).along() - along) > 4 * rock.radius())) {
                worstSpeed = Math.max(worstSpeed, Math.abs(speeds / river.discharge() - 1));
            }
        }
        assertEquals(0, worstFlux, 0.02);
        assertEquals(0, worstSpeed, 0.05);
    }

    @ParameterizedTest
    @MethodSource("rivers")
    void whatDriftsGoesFromEndToEndInsideTheBanksAndRoundTheRocks(River river) {
        for (int lane = 1; lane < river.grid().laneCount(); lane += 2) {
            river.grid().node(1, lane, at);
            double x = at.x();
            double z = at.z();
            for (int step = 0; river.sample(x, z, at).along() < river.length() - 0.1 * at.width(); step++) {
                assertTrue(at.isInside() && step < 50_000, "lane " + lane + " at " + at.along());
                for (Rock rock : river.rocks()) {
                    assertTrue(rock.clearance(x, z) > -0.3 * rock.radius(), "lane " + lane + " in " + rock);
                }
                double seconds = 0.01 * at.width() / speed();
                x += seconds * at.currentX();
                z += seconds * at.currentZ();
            }
        }
    }

    @Test
    void depthObeysManning() {
        double area = 0;
        for (double z = -4.995; z < 5; z += 0.01) {
            area += 0.01 * CANAL.sample(100, z, at).depth();
        }
        double radius = area / (10 + 2 * area / 10);
        assertEquals(10, area * Math.pow(radius, 2.0 / 3) * Math.sqrt(0.001) / 0.035, 0.05);
    }

    @Test
    void itRunsFasterWhereItIsNarrowSteepSmoothOrShallow() {
        double usual = middleSpeed(CANAL);
        assertTrue(middleSpeed(straight(0.2, 5)) > 1.1 * usual);
        assertTrue(middleSpeed(straight(2, 10)) > 1.8 * usual);
        assertTrue(middleSpeed(CANAL.withRoughness(0.013)) > 1.6 * usual);
        River shallow = River.of(
                10, CANAL.points().stream().map(point -> point.withDepth(0.5)).toList());
        River deep = River.of(
                10, CANAL.points().stream().map(point -> point.withDepth(2)).toList());
        assertEquals(4, middleSpeed(shallow) / middleSpeed(deep), 1e-4);
    }

    @Test
    void theCurrentPartsAtARockAndIsSlackAndWhiteBehindIt() {
        River river = CANAL.withRocks(List.of(new Rock(100, 0, 1)));
        double usual = middleSpeed(CANAL);
        assertTrue(river.sample(98.8, 0.6, at).currentZ() > 0.2 * usual);
        assertTrue(river.sample(98.8, -0.6, at).currentZ() < -0.2 * usual);
        assertTrue(river.sample(100, 1.8, at).currentX() > 1.1 * usual);
        assertTrue(river.sample(102, 0, at).currentX() < 0.5 * usual);
        assertTrue(at.whiteWater() > 0.2);
        assertEquals(0, river.sample(90, 0, at).whiteWater());
        assertEquals(0, river.sample(100, 0.9, at).depth());
    }

    @Test
    void rapidsAreWhiteAndTheirFoamDriftsOn() {
        assertEquals(0, TORRENT.sample(10, 0, at).whiteWater());
        assertTrue(TORRENT.sample(75, 55, at).whiteWater() > 0.25);
        double below = TORRENT.sample(112, 88, at).whiteWater();
        assertTrue(below > 0.005 && below < 0.15, "" + below);
    }

    @Test
    void itPassesThroughItsPointsAndNeverClimbs() {
        River stepped = River.of(0, List.of(point(0, 9), point(30, 9), point(33, 1), point(90, 0.9), point(95, 0)));
        for (RiverPoint point : stepped.points()) {
            assertEquals(point.level(), stepped.sample(point.x(), 0, at).level(), 1e-5);
        }
        for (double x = 0; x < 95; x += 0.05) {
            assertTrue(stepped.sample(x, 0, at).level() + 1e-6
                    >= stepped.sample(x + 0.05, 0, at).level());
            assertEquals(0, speed());
        }
    }

    @Test
    void aSampleFindsTheNearestPlaceAsAScanOfTheBanksDoes() {
        RiverGrid grid = TORRENT.grid();
        Random random = new Random(1);
        RiverSample node = new RiverSample();
        for (int i = 0; i < 300; i++) {
            double x = random.nextDouble(5, 140);
            double z = random.nextDouble(-30, 120);
            TORRENT.sample(x, z, at);
            assertEquals(at.distance(), Math.hypot(at.x() - x, at.z() - z), 1e-6);
            for (int rib = 0; rib < grid.ribCount(); rib++) {
                grid.node(rib, rib % 2 * grid.laneCount(), node);
                assertTrue(at.distance() <= Math.hypot(node.x() - x, node.z() - z) + 1e-9);
            }
        }
        assertFalse(TORRENT.sample(Double.NaN, 0, at).isInside());
        assertTrue(Double.isNaN(at.level() + at.currentX()));
        assertTrue(Double.isNaN(TORRENT.sample(1e300, 0, at).level()));
    }

    @Test
    void slopesAgreeWithLevels() {
        River ramp = River.of(
                0, List.of(RiverPoint.at(0, 10, 0, 8), RiverPoint.at(50, 5, 0, 8), RiverPoint.at(80, 0, 40, 8)));
        for (double x = 40; x < 60; x += 0.7) {
            double z = ramp.sample(x, 2, at).z() + (x < 50 ? -0.5 : 0.5);
            if (ramp.sample(x, z, at).isInside() && Math.abs(at.across()) < 0.9) {
                double slopeX = at.slopeX();
                double slopeZ = at.slopeZ();
                assertEquals(
                        (ramp.sample(x + 0.1, z, at).level()
                                        - ramp.sample(x - 0.1, z, at).level())
                                / 0.2,
                        slopeX,
                        0.005);
                assertEquals(
                        (ramp.sample(x, z + 0.1, at).level()
                                        - ramp.sample(x, z - 0.1, at).level())
                                / 0.2,
                        slopeZ,
                        0.005);
            }
        }
    }

    @Test
    void anImpossibleCourseIsRefusedByPlace() {
        assertFault(
                "repeats a point at (30.0, 0.0), near points[2]",
                () -> River.of(1, List.of(point(0, 2), point(30, 1), point(30, 1), point(60, 0))));
        assertFault("climbs at (30.0, 0.0), near points[1]", () -> River.of(1, List.of(point(0, 0), point(30, 1))));
        assertFault("bends too tightly.*near points[1]", () -> level(10, 0, 0, 30, 0, 30, 6, 0, 6));
        assertFault("bends too tightly.*near points[1]", () -> level(2, 0, 0, 30, 0, 0, 0));
        assertFault("crosses itself at (2", () -> level(2, 0, 0, 30, 0, 50, 10, 40, 30, 25, 15, 25, -20));
        assertFault("grows too long", () -> level(0.1, 0, 0, 1e8, 0));
        assertFault(
                "dammed by rocks at (10", () -> CANAL.withRocks(List.of(new Rock(100, -3, 3), new Rock(101, 3, 3))));
    }

    @Test
    void anyCourseIsRefusedOrSound() {
        Random random = new Random(2);
        int made = 0;
        for (int trial = 0; trial < 50; trial++) {
            River river;
            try {
                river = level(
                        random.nextDouble(2, 9),
                        random.doubles(2 * random.nextInt(2, 5), 0, 40).toArray());
            } catch (IllegalArgumentException e) {
                assertTrue(e.getMessage().contains("near points["), e.getMessage());
                continue;
            }
            made++;
            RiverGrid grid = river.grid();
            for (int rib = 1; rib < grid.ribCount() - 1; rib++) {
                RiverSample node = grid.node(rib, 1 + rib % (grid.laneCount() - 1), new RiverSample());
                assertEquals(node.along(), river.sample(node.x(), node.z(), at).along(), 1e-3);
                assertTrue(Double.isFinite(speed() + at.level() + at.slopeX() + at.whiteWater()));
            }
        }
        assertTrue(made > 15 && made < 45, made + " were made");
    }

    @Test
    void refusesBadNumbers() {
        assertRefusesEach("discharge", discharge -> River.of(discharge, CANAL.points()), -1, 1e7);
        assertRefusesEach("roughness", CANAL::withRoughness, 0, 1);
        assertRefusesEach("width", width -> RiverPoint.at(0, 0, 0, width), 0, 1e5);
        assertRefusesEach("level", level -> RiverPoint.at(0, level, 0, 1), 1e7);
        assertRefusesEach("depth", point(0, 0)::withDepth, 0);
        assertRefusesEach("radius", radius -> new Rock(0, 0, radius), 0);
        assertRefused("points", () -> River.of(1, List.of(point(0, 0))));
        assertRefused("rocks", () -> CANAL.withRocks(Collections.nCopies(River.MAX_ROCKS + 1, new Rock(0, 0, 1))));
    }

    @Test
    void isAValue() {
        List<RiverPoint> points = new ArrayList<>(CANAL.points());
        River copy = River.of(10, points);
        points.clear();
        assertEquals(CANAL, copy);
        assertEquals(CANAL.hashCode(), copy.hashCode());
        assertNotEquals(CANAL, CANAL.withRoughness(0.02));
        assertNotEquals(CANAL, CANAL.withRocks(List.of(new Rock(0, 99, 1))));
    }

    private static void assertFault(String words, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        for (String part : words.split("\\.\\*")) {
            assertTrue(message.contains(part), message);
        }
    }

    private static River level(double width, double... places) {
        List<RiverPoint> points = new ArrayList<>();
        for (int i = 0; i < places.length; i += 2) {
            points.add(RiverPoint.at(places[i], 0, places[i + 1], width));
        }
        return River.of(1, points);
    }

    private static RiverPoint point(double x, double level) {
        return RiverPoint.at(x, level, 0, 6);
    }

    private static River straight(double drop, double width) {
        return River.of(10, List.of(RiverPoint.at(0, drop, 0, width), RiverPoint.at(200, 0, 0, width)));
    }

    private double middleSpeed(River river) {
        return river.sample(100, 0, at).currentX();
    }

    private double speed() {
        return Math.hypot(at.currentX(), at.currentZ());
    }
}
