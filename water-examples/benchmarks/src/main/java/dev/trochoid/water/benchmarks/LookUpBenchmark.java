package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.Waters;
import dev.trochoid.water.place.Outline;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Finding the water at scattered points: among many ponds of 16 waves, and within one outline of many corners. */
@State(Scope.Thread)
@OperationsPerInvocation(QueryBenchmark.POINTS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class LookUpBenchmark {
    @Param("1")
    public int ponds;

    @Param("16")
    public int corners;

    private final double[] xs = QueryBenchmark.scatter(QueryBenchmark.POINTS, Places.ACROSS, 1);
    private final double[] zs = QueryBenchmark.scatter(QueryBenchmark.POINTS, Places.ACROSS, 2);
    private final float[] answers = new float[QueryBenchmark.POINTS];
    private final Vector3d origin = new Vector3d();
    private final Vector3d direction = new Vector3d(0.8, -0.6, 0.3);
    private final Vector3d hit = new Vector3d();
    private Waters waters;
    private Outline outline;
    private long ticks;

    @Setup
    public void setUp() {
        Water water = Water.of(WaveSet.GERSTNER_16.waves());
        waters = Waters.of(IntStream.range(0, ponds)
                .mapToObj(i -> new WaterSurface(water.withOutline(Places.pond(i, ponds))))
                .toList());
        outline = Outline.polygon(Places.shore(corners));
    }

    @Benchmark
    public float[] at() {
        for (int i = 0; i < xs.length; i++) {
            answers[i] = waters.at(xs[i], zs[i]) == null ? 0 : 1;
        }
        return answers;
    }

    @Benchmark
    public float[] heights() {
        waters.heights(xs, zs, 0, xs.length, answers);
        return answers;
    }

    @Benchmark
    public Vector3d raycast() {
        for (int i = 0; i < xs.length; i++) {
            waters.raycast(origin.set(xs[i], 20, zs[i]), direction, 1000, hit);
        }
        return hit;
    }

    @Benchmark
    @OperationsPerInvocation(1)
    public Waters update() {
        waters.update(++ticks / 60.0);
        return waters;
    }

    @Benchmark
    public float[] contains() {
        for (int i = 0; i < xs.length; i++) {
            answers[i] = outline.contains(xs[i], zs[i]) ? 1 : 0;
        }
        return answers;
    }

    @Benchmark
    public float[] distanceToShore() {
        for (int i = 0; i < xs.length; i++) {
            answers[i] = (float) outline.distanceToShore(xs[i], zs[i], Double.POSITIVE_INFINITY);
        }
        return answers;
    }
}
