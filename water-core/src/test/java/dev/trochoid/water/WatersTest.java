package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.*;

import com.sun.management.ThreadMXBean;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WatersTest {
    private static final Water RIPPLED = Water.of(GerstnerWave.ofLength(3).withSteepness(0.1));
    private static final int POINTS = 300;

    private final Random random = new Random(1);

    private static WaterSurface pond(double x, double z, double radius, double level) {
        return new WaterSurface(RIPPLED.withLevel(level).withOutline(Outline.circle(x, z, radius)));
    }

    private List<WaterSurface> ponds(int count, double side) {
        List<WaterSurface> ponds = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ponds.add(pond(side * random.nextDouble(), side * random.nextDouble(), 2 + 8 * random.nextDouble(), i));
        }
        return ponds;
    }

    @Test
    void everyQueryHasTheBitsOfTheHighestWaterThere() {
        List<WaterSurface> ponds = ponds(60, 100);
        Waters waters = Waters.of(ponds);
        waters.update(7);
        double[] xs = new double[POINTS];
        double[] zs = new double[POINTS];
        float[] offsetsX = new float[POINTS];
        float[] offsetsZ = new float[POINTS];
        WaterSample[] samples = new WaterSample[POINTS];
        WaterSample[] offsetSamples = new WaterSample[POINTS];
        for (int i = 0; i < POINTS; i++) {
            offsetsX[i] = i / 3f - 50;
            offsetsZ[i] = random.nextFloat();
            xs[i] = 50.0 + offsetsX[i];
            zs[i] = 40.0 + offsetsZ[i];
            samples[i] = new WaterSample();
            offsetSamples[i] = new WaterSample();
        }
        float[][] answers = new float[4][3 * POINTS];
        waters.heights(xs, zs, 0, POINTS, answers[0]);
        waters.heights(50, 40, offsetsX, offsetsZ, 0, POINTS, answers[1]);
        waters.velocities(xs, zs, 0.2, 0, POINTS, answers[2]);
        waters.displacements(xs, zs, 0, POINTS, answers[3]);
        waters.samples(xs, zs, 0, POINTS, samples);
        waters.samples(50, 40, offsetsX, offsetsZ, 0, POINTS, offsetSamples);
        int dry = 0;
        for (int i = 0; i < POINTS; i++) {
            double x = xs[i];
            double z = zs[i];
            WaterSurface top = ponds.stream()
                    .filter(pond -> pond.contains(x, z))
                    .max(Comparator.comparingDouble(pond -> pond.water().level()))
                    .orElse(null);
            dry += top == null ? 1 : 0;
            assertSame(top, waters.at(x, z));
            float height = top == null ? Float.NEGATIVE_INFINITY : top.height(x, z);
            assertEquals(height, waters.height(x, z));
            assertEquals(height, answers[0][i]);
            assertEquals(height, answers[1][i]);
            WaterSample sample = top == null ? new WaterSample().setStill(height) : top.sample(x, z, new WaterSample());
            assertEquals(
                    sample.toString(), waters.sample(x, z, new WaterSample()).toString());
            assertEquals(sample.normal(), samples[i].normal());
            assertEquals(sample.velocity(), offsetSamples[i].velocity());
            Vector3f velocity = top == null ? new Vector3f() : top.velocity(x, z, 0.2, new Vector3f());
            assertEquals(velocity, waters.velocity(x, z, 0.2, new Vector3f(1)));
            assertEquals(velocity.y, answers[2][3 * i + 1]);
            Vector3f moved = top == null ? new Vector3f() : top.displacement(x, z, new Vector3f());
            assertEquals(moved, waters.displacement(x, z, new Vector3f(1)));
            assertEquals(moved.x, answers[3][3 * i]);
        }
        assertTrue(dry > 10 && dry < POINTS - 50, dry + " dry points");
        assertEquals(Float.NaN, waters.height(Double.NaN, 0));
    }

    @Test
    void aBodyFeelsTheWaterNearestToItAndNoneOutsideAnOutline() {
        WaterSurface sea =
                new WaterSurface(RIPPLED.withOutline(Outline.everywhere().withHole(Outline.circle(50, 0, 5))));
        WaterSurface pool = pond(0, 0, 3, 20);
        Sounding[] places = {
            new Sounding().setPlace(0, 19, 0, 0),
            new Sounding().setPlace(0, -30, 0, 0),
            new Sounding().setPlace(4, 19, 0, 0),
            new Sounding().setPlace(50, -1, 0, 0)
        };
        Waters.of(pool, sea).sound(places, 0, places.length);
        assertEquals(20, places[0].height(), 0.1);
        assertEquals(30, places[1].head(), 0.1);
        assertEquals(0, places[2].height(), 0.1);
        assertFalse(places[3].hasWater());
        assertEquals(9.81, places[3].gravity());
        pool.sound(places, 0, 3);
        assertTrue(places[0].hasWater());
        assertFalse(places[2].hasWater());
    }

    @Test
    void aRayMeetsTheFirstWaterThatIsThere() {
        Waters waters = Waters.of(pond(0, 0, 3, 20), new WaterSurface(RIPPLED));
        Vector3d hit = new Vector3d();
        assertTrue(waters.raycast(new Vector3d(-10, 30, 0), new Vector3d(5, -5, 0), 1e3, hit));
        assertEquals(0, hit.distance(0, 20, 0), 0.1);
        assertEquals(waters.height(hit.x, hit.z), hit.y, 1e-3);
        // Through the corner of the pool's box, where it has no water.
        assertTrue(waters.raycast(new Vector3d(2.9, 30, 2.9), new Vector3d(0, -1, 0), Double.POSITIVE_INFINITY, hit));
        assertEquals(0, hit.y, 0.1);
        double[] distances = new double[3];
        waters.raycasts(
                new double[] {0, 10, 0, 0, 30, 0, 0, 0, 0},
                new double[] {0, 1, 0, 0, 1, 0, 0, 0, 0},
                50,
                0,
                3,
                distances);
        assertArrayEquals(new double[] {10, Double.POSITIVE_INFINITY, Double.NaN}, distances, 0.1);
    }

    @Test
    void watersComeAndGoAndMove() {
        WaterSurface first = pond(0, 0, 3, 1);
        WaterSurface second = pond(0, 0, 2, 1);
        Waters waters = Waters.of();
        assertFalse(waters.contains(0, 0));
        waters.add(first);
        waters.add(second);
        assertSame(second, waters.at(0, 0));
        assertThrows(IllegalArgumentException.class, () -> waters.add(first));
        waters.remove(second);
        assertEquals(List.of(first), waters.surfaces());
        first.set(RIPPLED.withOutline(Outline.circle(100, 0, 1)));
        waters.update(1);
        assertSame(first, waters.at(100, 0));
        assertNull(waters.at(0, 0));
    }

    @Test
    void theBoxesThatAPointMeetsGrowWithTheLogarithmOfTheWaters() {
        double few = boxesMet(40);
        double many = boxesMet(2560);
        assertTrue(many < 3 * few, few + " boxes, then " + many + " among 64 times the ponds");
    }

    private double boxesMet(int count) {
        double side = 30 * Math.sqrt(count);
        WaterTree tree = WaterTree.of(ponds(count, side));
        int[] met = new int[1];
        for (int i = 0; i < POINTS; i++) {
            double x = side * random.nextDouble();
            double z = side * random.nextDouble();
            tree.run(new WaterTree.Search() {
                @Override
                public boolean mayTouch(WaterTree box) {
                    met[0]++;
                    return x >= box.minX && x <= box.maxX && z >= box.minZ && z <= box.maxZ;
                }

                @Override
                public void offer(WaterSurface surface, int order) {}
            });
        }
        return (double) met[0] / POINTS;
    }

    @Test
    void manyWatersShareOneWorkspaceAndKeepTheirOwnAnswers() {
        List<WaterSurface> together = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Waves waves = i % 20 == 7
                    ? SeaState.beaufort(3).withSeed(i).asFft()
                    : Seas.gerstner(1 + i % 9, 9, 2, 0.05, 90, i);
            together.add(new WaterSurface(Water.of(waves).withOutline(Outline.circle(10 * i, 0, 4))));
        }
        Waters waters = Waters.of(together);
        waters.update(3);
        for (int i = 0; i < together.size(); i++) {
            WaterSurface alone = Seas.at(together.get(i).water(), 3);
            assertEquals(alone.height(10 * i, 1), waters.height(10 * i, 1));
            assertEquals(
                    alone.velocity(10 * i, 1, 0.5, new Vector3f()), waters.velocity(10 * i, 1, 0.5, new Vector3f()));
            assertEquals(Float.POSITIVE_INFINITY, waters.depth(10 * i, 1));
            assertEquals(0, waters.depth(10 * i, 5));
            assertSame(
                    together.get(0).moment.workspace(), together.get(i).moment.workspace());
        }
    }

    @Test
    void updatesAndQueriesAllocateNothing() {
        Waters waters = Waters.of(pond(0, 0, 3, 20), new WaterSurface(Water.of(Waves.of())));
        Vector3d origin = new Vector3d(1, 30, 1);
        Vector3d down = new Vector3d(0, -1, 0);
        Vector3d hit = new Vector3d();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 5; tick++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            waters.update(tick);
            waters.height(1, 1);
            waters.raycast(origin, down, 100, hit);
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
