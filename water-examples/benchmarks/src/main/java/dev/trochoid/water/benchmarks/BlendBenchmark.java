package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole frames of 4,096 heights on a 64-wave or FFT sea, while it is steady and while a slider changes it in each. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@OperationsPerInvocation(QueryBenchmark.POINTS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class BlendBenchmark {
    private static final int NOTCHES = 600;
    private static final double FRAME = 1.0 / 60;

    @Param("false")
    public boolean fft;

    private final double[] xs = QueryBenchmark.scatter(QueryBenchmark.POINTS, 500, 1);
    private final double[] zs = QueryBenchmark.scatter(QueryBenchmark.POINTS, 500, 2);
    private final float[] heights = new float[QueryBenchmark.POINTS];

    private WaterSurface surface;
    private int frame;

    @Setup
    public void setUp() {
        surface = new WaterSurface(Water.of(notch()));
    }

    /** Made anew, since a sea keeps its tables. */
    private Waves notch() {
        SeaState sea =
                SeaState.wind(10 + Math.sin(2 * Math.PI * frame / NOTCHES)).towardDegrees(360.0 * frame / NOTCHES);
        return fft ? sea.asFft() : sea.asGerstner(64);
    }

    @Benchmark
    public float[] steady() {
        surface.update(++frame * FRAME);
        surface.heights(xs, zs, 0, xs.length, heights);
        return heights;
    }

    @Benchmark
    public float[] slider() {
        double now = frame * FRAME;
        surface.set(surface.water().withBlend(notch(), now, 2).withoutBlendsBefore(now));
        return steady();
    }
}
