package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What a game does at load time, or when the weather turns. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MakingBenchmark {
    /** Each is timed at a small and a large size. */
    public enum Thing {
        GERSTNER("`asGerstner`", "waves", 16, 1024),
        FFT("`asFft`, a surface and its first height", "Beaufort", 3, 9),
        SURFACE("`Water.of`, a surface and its first height", "waves", 16, 1024),
        SEABED("a surface on a new seabed", "heights a side", 129, 1025),
        RIVER("`River.of`, with rocks", "points", 5, 200),
        OUTLINE("`Outline.polygon`", "corners", 16, 16_000),
        HULL("`Hull.ofMesh`", "triangles", 200, 100_000),
        TO_BYTES("`toBytes` of 64 waves on a seabed", "heights a side", 2, 1025),
        FROM_BYTES("`fromBytes` of the same", "heights a side", 2, 1025);

        final String title;
        final String unit;
        final int small;
        final int large;

        Thing(String title, String unit, int small, int large) {
            this.title = title;
            this.unit = unit;
            this.small = small;
            this.large = large;
        }
    }

    @Param("GERSTNER")
    public Thing thing;

    @Param("16")
    public int size;

    private Supplier<Object> maker;

    @Setup
    public void setUp() {
        maker = switch (thing) {
            case GERSTNER -> () -> SeaState.beaufort(5).asGerstner(size);
            case FFT -> () -> firstHeight(SeaState.beaufort(size).asFft());
            case SURFACE -> {
                Waves waves = SeaState.beaufort(5).asGerstner(size);
                yield () -> firstHeight(waves);
            }
            case SEABED -> {
                Water water = Water.of(WaveSet.GERSTNER_16.waves());
                Seabed island = Places.island(size);
                // A seabed keeps what it has worked out, and a moved one starts afresh.
                yield () -> new WaterSurface(water.withSeabed(island.withCorner(0, 0)));
            }
            case RIVER -> () -> Places.river(size);
            case OUTLINE -> {
                double[] ring = Places.shore(size);
                yield () -> Outline.polygon(ring);
            }
            case HULL -> {
                Ellipsoid mesh = new Ellipsoid(size);
                yield () -> Hull.ofMesh(mesh.positions, mesh.indices);
            }
            case TO_BYTES -> saved()::toBytes;
            case FROM_BYTES -> {
                byte[] bytes = saved().toBytes();
                yield () -> Water.fromBytes(bytes);
            }
        };
    }

    private Water saved() {
        return Water.of(SeaState.beaufort(5).asGerstner(64)).withSeabed(Places.island(size));
    }

    private static float firstHeight(Waves waves) {
        return new WaterSurface(Water.of(waves)).height(1, 2);
    }

    @Benchmark
    public Object make() {
        return maker.get();
    }
}
