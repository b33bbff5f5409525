package dev.trochoid.water.benchmarks;

import dev.trochoid.water.math.FftOfVectors;
import dev.trochoid.water.wave.FftCascade;
import java.util.Random;
import org.jtransforms.fft.FloatFFT_2D;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.visnow.jlargearrays.ConcurrencyUtils;

/** One cascade's three real fields, from spectra to grids, on one thread. Each way first copies its spectra in. */
@State(Scope.Thread)
public class FftBenchmark {
    private static final int SIDE = FftCascade.GEOMETRY_RESOLUTION;
    private static final int HIGHEST = FftCascade.HIGHEST_GEOMETRIC_MODE;
    private static final int FIELDS = FftOfVectors.COMPONENTS;

    private final float[] spectrum = new float[2 * SIDE * SIDE];
    private final float[] grid = new float[FIELDS * SIDE * SIDE];
    private final FftOfVectors own = new FftOfVectors(SIDE, HIGHEST);
    private final FloatFFT_2D library = new FloatFFT_2D(SIDE, SIDE);

    @Setup
    public void setUp() {
        ConcurrencyUtils.setNumberOfThreads(1);
        Random random = new Random(1);
        for (int i = 0; i < spectrum.length; i++) {
            spectrum[i] = random.nextFloat() - 0.5f;
        }
    }

    @Benchmark
    public float[] own() {
        for (int field = 0; field < FIELDS; field++) {
            own.setSpectrum(field, spectrum, spectrum);
        }
        own.transform(grid, 0, FIELDS * SIDE);
        return grid;
    }

    @Benchmark
    public float[] libraryReal() {
        for (int field = 0; field < FIELDS; field++) {
            System.arraycopy(spectrum, 0, grid, 0, SIDE * SIDE);
            library.realInverse(grid, false);
        }
        return grid;
    }

    /** Two of the fields share a complex transform. */
    @Benchmark
    public float[] libraryPacked() {
        System.arraycopy(spectrum, 0, grid, 0, spectrum.length);
        library.complexInverse(grid, false);
        System.arraycopy(spectrum, 0, grid, 0, SIDE * SIDE);
        library.realInverse(grid, false);
        return grid;
    }
}
