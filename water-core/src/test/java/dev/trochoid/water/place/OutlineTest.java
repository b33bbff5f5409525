package dev.trochoid.water.place;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class OutlineTest {
    private static final Outline SQUARE = Outline.rectangle(0, 0, 20, 20);

    @Test
    void aRaggedLakeHoldsWhatItsCornersWindAbout() {
        Random random = new Random(1);
        for (int count : new int[] {3, 4, 7, 100, 1025}) {
            double[] corners = new double[2 * count];
            for (int i = 0; i < count; i++) {
                double radius = 30 + 70 * random.nextDouble();
                double angle = (count % 2 == 0 ? 2 : -2) * Math.PI * i / count;
                corners[2 * i] = 1e6 + radius * Math.cos(angle);
                corners[2 * i + 1] = radius * Math.sin(angle);
            }
            Outline lake = Outline.polygon(corners);
            for (int trial = 0; trial < 300; trial++) {
                double x = 1e6 + 60 * random.nextGaussian();
                // Every other point lies level with a corner, where a ray could count it twice.
                double z = trial % 2 == 0 ? 60 * random.nextGaussian() : corners[2 * (trial % count) + 1];
                assertEquals(Math.abs(turnsAbout(corners, x, z)) > 0.5, lake.contains(x, z));
                double distance = lake.distanceToShore(x, z, Double.POSITIVE_INFINITY);
                assertTrue(lake.hasShoreWithin(x, z, 1.001 * distance));
                assertFalse(lake.hasShoreWithin(x, z, 0.999 * distance));
                double angle = 7 * random.nextDouble();
                double near = 0.999 * distance;
                assertEquals(
                        lake.contains(x, z), lake.contains(x + near * Math.cos(angle), z + near * Math.sin(angle)));
            }
        }
    }

    private static double turnsAbout(double[] corners, double x, double z) {
        double sum = 0;
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            double turn = Math.atan2(corners[next + 1] - z, corners[next] - x)
                    - Math.atan2(corners[i + 1] - z, corners[i] - x);
            sum += Math.IEEEremainder(turn, 2 * Math.PI);
        }
        return sum / (2 * Math.PI);
    }

    @Test
    void rectanglesTurnAndCirclesAreRound() {
        Outline lane = Outline.rectangle(5, 5, 20, 2, 45);
        assertTrue(lane.contains(12, 12));
        assertFalse(lane.contains(12.1, 12.1));
        assertFalse(lane.contains(7, 3));
        Outline pond = Outline.circle(1, 2, 5);
        assertTrue(pond.contains(4, 6 - 1e-9));
        assertFalse(pond.contains(4, 6 + 1e-9));
        assertEquals(3, pond.distanceToShore(1, 0, 100));
        assertEquals(1, pond.distanceToShore(1, 0, 1));
    }

    @Test
    void holesAreDryInALakeAndInTheSea() {
        List<Outline> islands = List.of(Outline.circle(-5, 0, 2), Outline.rectangle(5, 0, 4, 4));
        for (Outline water :
                List.of(SQUARE.withHoles(islands), Outline.everywhere().withHoles(islands))) {
            assertTrue(water.contains(0, 0));
            assertFalse(water.contains(-5, 1));
            assertFalse(water.contains(6, 1));
            assertEquals(water.isEndless(), water.contains(500, 0));
            assertFalse(water.contains(Double.NaN, 0));
        }
    }

    @Test
    void aSharedSideBelongsToOneOutlineAlone() {
        Outline left = Outline.polygon(0, 0, 0.3, 0, 1.7, 7, 0, 7);
        Outline right = Outline.polygon(0.3, 0, 5, 0, 5, 7, 1.7, 7);
        for (int i = 0; i < 1000; i++) {
            assertNotEquals(left.contains(0.3 + 0.0014 * i, 0.007 * i), right.contains(0.3 + 0.0014 * i, 0.007 * i));
        }
    }

    @Test
    void repeatedCornersAreDroppedAndRingsGiveTheOutlineBack() {
        assertEquals(SQUARE, Outline.polygon(-10, -10, 10, -10, 10, -10, 10, 10, -10, 10, -10, -10));
        List<double[]> rings = SQUARE.withHole(Outline.circle(1, 2, 3)).rings();
        assertEquals(SQUARE.hashCode(), Outline.polygon(rings.get(0)).hashCode());
        assertArrayEquals(new double[] {1, 2, 3}, rings.get(1));
        assertNotEquals(SQUARE, Outline.everywhere().withHole(SQUARE));
    }

    @Test
    void faultsAreRefusedWithTheirPlace() {
        assertNames("x = 12, z = 5", () -> Outline.polygon(10, 0, 14, 10, 14, 0, 10, 10));
        assertNames("x = 5, z = 0", () -> Outline.polygon(0, 0, 10, 0, 10, 9, 5, 0, 0, 9));
        assertNames("x = 10, z = ", () -> SQUARE.withHole(Outline.rectangle(10, 3, 2, 2)));
        assertNames("crosses", () -> SQUARE.withHole(Outline.circle(9, 0, 2)));
        assertNames("crosses", () -> SQUARE.withHole(Outline.circle(0, 0, 2)).withHole(Outline.circle(3, 0, 2)));
        assertNames("crosses", () -> SQUARE.withHole(SQUARE));
        assertNames("x = 51, z = 0", () -> SQUARE.withHole(Outline.circle(50, 0, 1)));
        assertNames("outside", () -> SQUARE.withHole(Outline.circle(0, 0, 100)));
        assertNames(
                "another hole", () -> SQUARE.withHole(Outline.circle(0, 0, 1)).withHole(Outline.circle(0, 0, 4)));
        assertNames("A hole is", () -> SQUARE.withHole(Outline.everywhere()));
    }

    private static void assertNames(String text, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(text), message);
    }

    @Test
    void badNumbersAreRefused() {
        assertRefusesEach("radius", radius -> Outline.circle(0, 0, radius), 0, 2e9);
        assertRefusesEach("sizeZ", size -> Outline.rectangle(0, 0, 1, size), -1);
        assertRefusesEach("corners[3]", z -> Outline.polygon(0, 0, 1, z, 0, 1), 1e10);
        assertRefused("corners.length", () -> Outline.polygon(0, 0, 1));
        assertRefused("distinct corners", () -> Outline.polygon(0, 0, 1, 1, 1, 1));
        assertRefused("area", () -> Outline.polygon(0, 0, 1, 0, 2, 0));
        assertRefused("number of corners", () -> Outline.polygon(new double[4 * Outline.MAX_CORNERS]));
    }
}
