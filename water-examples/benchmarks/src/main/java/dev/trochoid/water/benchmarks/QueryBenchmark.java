package dev.trochoid.water.benchmarks;

import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each query, a point at a time and in batches. Every score is for one point. */
@State(Scope.Thread)
@OperationsPerInvocation(QueryBenchmark.POINTS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class QueryBenchmark {
    static final int POINTS = 4096;
    static final double SECONDS = 12.5;

    private static final int MILLION = 1_000_000;
    private static final double MAST = 20;

    @Param("GERSTNER_64")
    public WaveSet waves;

    @Param("OPEN")
    public WaterSet water;

    /** Points in a call. */
    @Param("4096")
    public int batch;

    /** The side of the square that the points are scattered over, in metres. */
    @Param("500")
    public double across;

    private final float[] answers = new float[3 * MILLION];
    private final double[] distances = new double[POINTS];
    private final double[] origins = new double[3 * POINTS];
    private final double[] directions = new double[3 * POINTS];
    private final float[] offsetXs = new float[POINTS];
    private final float[] offsetZs = new float[POINTS];
    private final WaterSample[] samples =
            Stream.generate(WaterSample::new).limit(POINTS).toArray(WaterSample[]::new);
    private final Vector3d origin = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Vector3d hit = new Vector3d();
    private double[] xs;
    private double[] zs;
    private Textbook textbook;
    private WaterSurface surface;

    @Setup
    public void setUp() {
        Waves description = waves.waves();
        textbook = new Textbook(description, SECONDS);
        surface = new WaterSurface(water.water(description));
        surface.update(SECONDS);
        xs = scatter(MILLION, across, 1);
        zs = scatter(MILLION, across, 2);
        River river = surface.water().river();
        if (river != null) {
            scatterOver(river.grid());
        }
        for (int i = 0; i < POINTS; i++) {
            offsetXs[i] = (float) xs[i];
            offsetZs[i] = (float) zs[i];
            // At the point, from a mast 20 m above it, between 10° and 45° down.
            double fall = 0.18 + 0.82 * i / POINTS;
            directions[3 * i] = Math.cos(i);
            directions[3 * i + 1] = -fall;
            directions[3 * i + 2] = Math.sin(i);
            origins[3 * i] = xs[i] - MAST / fall * directions[3 * i];
            origins[3 * i + 1] = MAST + (river == null ? 0 : surface.height(xs[i], zs[i]));
            origins[3 * i + 2] = zs[i] - MAST / fall * directions[3 * i + 2];
        }
    }

    private void scatterOver(RiverGrid grid) {
        Random random = new Random(3);
        RiverSample node = new RiverSample();
        for (int i = 0; i < POINTS; i++) {
            grid.node(random.nextInt(1, grid.ribCount() - 1), random.nextInt(1, grid.laneCount()), node);
            xs[i] = node.x() + random.nextDouble(-0.05, 0.05);
            zs[i] = node.z() + random.nextDouble(-0.05, 0.05);
        }
    }

    static double[] scatter(int count, double across, long seed) {
        return new Random(seed)
                .doubles(count)
                .map(unit -> across * (unit - 0.5))
                .toArray();
    }

    @Benchmark
    public float[] textbook() {
        for (int i = 0; i < POINTS; i++) {
            answers[i] = (float) textbook.height(xs[i], zs[i]);
        }
        return answers;
    }

    @Benchmark
    @OperationsPerInvocation(1)
    public WaterSurface update() {
        surface.update(surface.time() + 1 / 60.0);
        return surface;
    }

    @Benchmark
    public float[] height() {
        for (int i = 0; i < POINTS; i++) {
            answers[i] = surface.height(xs[i], zs[i]);
        }
        return answers;
    }

    @Benchmark
    public float[] heights() {
        for (int from = 0; from < POINTS; from += batch) {
            surface.heights(xs, zs, from, from + batch, answers);
        }
        return answers;
    }

    @Benchmark
    @OperationsPerInvocation(MILLION)
    public float[] millionHeights() {
        surface.heights(xs, zs, 0, MILLION, answers);
        return answers;
    }

    @Benchmark
    public float[] heightsFromOrigin() {
        surface.heights(1e6, -1e6, offsetXs, offsetZs, 0, POINTS, answers);
        return answers;
    }

    @Benchmark
    public WaterSample[] sample() {
        for (int i = 0; i < POINTS; i++) {
            surface.sample(xs[i], zs[i], samples[i]);
        }
        return samples;
    }

    @Benchmark
    public WaterSample[] samples() {
        surface.samples(xs, zs, 0, POINTS, samples);
        return samples;
    }

    @Benchmark
    public float[] velocitiesAtDepth() {
        surface.velocities(xs, zs, 3, 0, POINTS, answers);
        return answers;
    }

    @Benchmark
    public float[] displacements() {
        surface.displacements(xs, zs, 0, POINTS, answers);
        return answers;
    }

    @Benchmark
    public Vector3d raycast() {
        for (int at = 0; at < 3 * POINTS; at += 3) {
            origin.set(origins[at], origins[at + 1], origins[at + 2]);
            direction.set(directions[at], directions[at + 1], directions[at + 2]);
            surface.raycast(origin, direction, 1000, hit);
        }
        return hit;
    }

    @Benchmark
    public double[] raycasts() {
        surface.raycasts(origins, directions, 1000, 0, POINTS, distances);
        return distances;
    }
}
