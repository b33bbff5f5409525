package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole ticks of an FFT sea: the update, the transforms that its queries need, and the queries. */
@State(Scope.Thread)
@Warmup(iterations = 2, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class OceanBenchmark {
    static final int POINTS = 10_000;

    @Param("6")
    public int force;

    private final double[] xs = QueryBenchmark.scatter(POINTS, 500, 1);
    private final double[] zs = QueryBenchmark.scatter(POINTS, 500, 2);
    private final float[] answers = new float[3 * POINTS];
    private final WaterSample[] samples =
            Stream.generate(WaterSample::new).limit(POINTS).toArray(WaterSample[]::new);
    private final Textbook textbook = new Textbook(WaveSet.GERSTNER_64.waves(), QueryBenchmark.SECONDS);
    private WaterSurface surface;
    private long ticks;

    @Setup
    public void setUp() {
        surface = new WaterSurface(Water.of(SeaState.beaufort(force).asFft()));
    }

    @Benchmark
    public float[] textbook() {
        for (int i = 0; i < POINTS; i++) {
            answers[i] = (float) textbook.height(xs[i], zs[i]);
        }
        return answers;
    }

    @Benchmark
    public WaterSurface update() {
        surface.update(++ticks / 60.0);
        return surface;
    }

    @Benchmark
    public float oneHeight() {
        return update().height(xs[0], zs[0]);
    }

    @Benchmark
    public float[] heights() {
        update().heights(xs, zs, 0, POINTS, answers);
        return answers;
    }

    @Benchmark
    public float[] heightsOneByOne() {
        update();
        for (int i = 0; i < POINTS; i++) {
            answers[i] = surface.height(xs[i], zs[i]);
        }
        return answers;
    }

    @Benchmark
    public WaterSample[] samples() {
        update().samples(xs, zs, 0, POINTS, samples);
        return samples;
    }

    @Benchmark
    public float[] velocitiesAtDepth() {
        update().velocities(xs, zs, 3, 0, POINTS, answers);
        return answers;
    }
}
