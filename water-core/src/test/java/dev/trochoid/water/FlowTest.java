package dev.trochoid.water;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.place.Rivers.CANAL;
import static dev.trochoid.water.place.Rivers.TORRENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Rivers and currents, as the queries of a surface show them. */
class FlowTest {
    private static final Water SEA = Water.of(SeaState.beaufort(3).asGerstner(16));

    private final WaterSurface sea = new WaterSurface(SEA);
    private final WaterSurface river = new WaterSurface(SEA.withRiver(TORRENT));
    private final RiverSample place = new RiverSample();
    private final Random random = new Random(1);

    @Test
    void aLogGoesFromTheLakeToTheSeaInsideTheBanks() {
        WaterSurface lake = new WaterSurface(Water.of(Waves.of()).withLevel(6).withOutline(Outline.circle(-20, 0, 26)));
        Waters waters = Waters.of(river, lake, sea);
        WaterSample sample = new WaterSample();
        for (double start = -5; start <= 5; start += 2.5) {
            double x = 3;
            double z = start;
            for (double t = 0; x < 145; t += 0.05) {
                waters.update(t);
                waters.sample(x, z, sample);
                assertTrue(river.contains(x, z) && t < 1000, x + ", " + z);
                assertEquals(river.height(x, z), sample.height(), "the look-up passes to no other water on the way");
                x += 0.05 * sample.velocity().x();
                z += 0.05 * sample.velocity().z();
            }
        }
    }

    @Test
    void theRiverMeetsTheSeaAtItsMouthAndIsNeverUnderIt() {
        for (int i = 0; i < 2000; i++) {
            int rib = i % 10 == 0
                    ? TORRENT.grid().ribCount() - 1
                    : random.nextInt(TORRENT.grid().ribCount());
            TORRENT.grid().node(rib, random.nextInt(TORRENT.grid().laneCount()), place);
            double above = river.height(place.x(), place.z()) - sea.height(place.x(), place.z());
            assertTrue(i % 10 == 0 ? Math.abs(above) < 1e-4 : above > -1e-4, above + " at " + place.along());
        }
        assertEquals(TORRENT.sample(20, 2, place).level(), river.height(20, 2), 1e-6);
    }

    @Test
    void normalsAgreeWithHeightsAndEveryQueryWithTheOthers() {
        int count = 1500;
        double[] xs = random.doubles(count, 105, 140).toArray();
        double[] zs = random.doubles(count, 85, 91).toArray();
        WaterSample[] samples = Stream.generate(WaterSample::new).limit(count).toArray(WaterSample[]::new);
        river.samples(xs, zs, 0, count, samples);
        for (int i = 0; i < count; i += 13) {
            WaterSample one = river.sample(xs[i], zs[i], new WaterSample());
            assertEquals(one.toString(), samples[i].toString());
            assertEquals(one.height(), river.height(xs[i], zs[i]));
            assertEquals(
                    new Vector3f(0, one.height(), 0).distance(river.displacement(xs[i], zs[i], new Vector3f())), 0);
            double slope = (river.height(xs[i] + 0.01, zs[i]) - river.height(xs[i] - 0.01, zs[i])) / 0.02;
            assertEquals(slope, -one.normal().x() / one.normal().y(), 0.02);
            Sounding[] sounding = {new Sounding().setPlace(xs[i], one.height(), zs[i], 0)};
            river.sound(sounding, 0, 1);
            assertEquals(one.height(), sounding[0].height(), 1e-3);
            assertEquals(one.velocity().x(), sounding[0].velocityX(), 0.02);
        }
    }

    @Test
    void aSoundingFeelsTheSlopeAndTheDepth() {
        Sounding[] at = {new Sounding().setPlace(100, -0.4, 0, 0.5)};
        new WaterSurface(Water.of(Waves.of()).withRiver(CANAL)).sound(at, 0, 1);
        assertEquals(0.5, at[0].head(), 1e-5);
        assertEquals(9.81 * 0.001, at[0].accelerationX(), 1e-5);
        assertEquals(-0.001 * at[0].velocityX(), at[0].velocityY(), 1e-6);
    }

    @Test
    void aRayAimedAtTheRiverHitsItAndOneAtTheBankMisses() {
        Vector3d hit = new Vector3d();
        for (int i = 0; i < 200; i++) {
            TORRENT.grid().node(1 + random.nextInt(TORRENT.grid().ribCount() - 2), 1 + random.nextInt(30), place);
            Vector3d target = new Vector3d(place.x(), river.height(place.x(), place.z()), place.z());
            Vector3d way = new Vector3d(random.nextDouble(-40, 40), i % 2 == 0 ? -60 : 60, random.nextDouble(-40, 40));
            assertTrue(river.raycast(new Vector3d(target).sub(way), way, Double.POSITIVE_INFINITY, hit));
            assertEquals(0, hit.distance(target), 1e-3);
        }
        assertFalse(river.raycast(new Vector3d(20, 50, 40), new Vector3d(0, -1, 0), Double.POSITIVE_INFINITY, hit));
        assertFalse(river.raycast(new Vector3d(20, 3, 40), new Vector3d(-1, 0, 0), Double.POSITIVE_INFINITY, hit));
        assertTrue(river.raycast(new Vector3d(75, 4.5, 58), new Vector3d(-0.1, 0, -1), 100, hit));
        assertEquals(4.5, river.height(hit.x, hit.z), 1e-3);
    }

    @Test
    void aCurrentAddsToEveryVelocityAndLeavesTheWaves() {
        WaterSurface tide =
                new WaterSurface(SEA.withCurrent(Current.uniform(0, 0).withBlend(2, 90, 0, 10)));
        tide.update(5);
        sea.update(5);
        assertEquals(sea.height(3, 4), tide.height(3, 4));
        Vector3f added = tide.velocity(3, 4, 2, new Vector3f()).sub(sea.velocity(3, 4, 2, new Vector3f()));
        assertEquals(0, added.distance(0, 0, 1), 1e-6);
        assertEquals(sea.displacement(3, 4, new Vector3f()), tide.displacement(3, 4, new Vector3f()));
    }

    @Test
    void aPositionThatIsNotANumberGivesNone() {
        WaterSample sample = river.sample(Double.NaN, 0, new WaterSample());
        assertTrue(Float.isNaN(sample.height()) && Float.isNaN(sample.velocity().x()));
        assertTrue(Float.isNaN(river.displacement(0, Double.POSITIVE_INFINITY, new Vector3f()).x));
    }

    @Test
    void queriesAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        WaterSample sample = new WaterSample();
        Vector3d from = new Vector3d(20, 20, 0);
        Vector3d down = new Vector3d(0, -1, 0);
        Vector3d hit = new Vector3d();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            river.sample(20, 1, sample);
            river.sample(20, 90, sample);
            river.raycast(from, down, 100, hit);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @Test
    void theyArePartOfTheDescription() {
        assertEquals(SEA, SEA.withCurrent(Current.uniform(1, 0)).withCurrent(Current.NONE));
        assertNotEquals(SEA, SEA.withCurrent(Current.uniform(1, 0)));
        assertEquals(
                TORRENT,
                SEA.withRiver(TORRENT)
                        .withDensity(1000)
                        .withBlend(Waves.of(), 0, 1)
                        .river());
        assertEquals(river.height(20, 2) + 5, new WaterSurface(river.water().withLevel(5)).height(20, 2), 1e-5);
        assertRefused("outline", () -> river.water().withOutline(Outline.circle(0, 0, 5)));
    }
}
