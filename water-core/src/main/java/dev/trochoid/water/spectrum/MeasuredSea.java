package dev.trochoid.water.spectrum;

import static dev.trochoid.water.math.Dispersion.GRAVITY;
import static dev.trochoid.water.spectrum.FrequencyTable.COARSE_STEP;
import static dev.trochoid.water.spectrum.FrequencyTable.FINE_STEP;
import static dev.trochoid.water.spectrum.FrequencyTable.HIGHEST;

import dev.trochoid.water.math.Check;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A buoy's spectrum, linear between its samples. */
final class MeasuredSea implements Source {

    /** Hertz. Slower than this is tide and drift, and would be waves over 60 km long. */
    private static final double LOWEST = 0.005;

    /** The most of the variance that may be moved to frequencies too high for the buoy to follow. */
    private static final double TAIL_SHARE = 0.03;

    private final double[] hertz;
    private final double[] densities;
    private final FrequencyTable table;

    MeasuredSea(double[] frequenciesHz, double[] squareMetresPerHz) {
        hertz = frequenciesHz.clone();
        densities = squareMetresPerHz.clone();
        validate();
        table = withTail(resampled());
        Check.range("significantHeight", 4 * Math.sqrt(table.variance), 0, 100, "give densities in m²/Hz");
    }

    private void validate() {
        Check.range(
                "frequenciesHz.length",
                hertz.length,
                2,
                SeaState.MAX_MEASURED_SAMPLES,
                "give a spectrum at two frequencies or more");
        if (densities.length != hertz.length) {
            throw Check.refusal(
                    "squareMetresPerHz.length", densities.length, "" + hertz.length, "give one for each frequency");
        }
        for (int i = 0; i < hertz.length; i++) {
            String name = "frequenciesHz[" + i + "]";
            hertz[i] = Check.range(name, hertz[i], 0, 30, "give hertz, not periods");
            if (i > 0 && hertz[i] - hertz[i - 1] < 1e-9) {
                throw Check.refusal(name, hertz[i], "above " + Check.text(hertz[i - 1]), "sort by rising frequency");
            }
            densities[i] =
                    Check.range("squareMetresPerHz[" + i + "]", densities[i], 0, 1e9, "leave missing values out");
        }
        Check.range("the last of frequenciesHz", hertz[hertz.length - 1], 2 * LOWEST, 30, "give hertz");
    }

    private FrequencyTable resampled() {
        DoubleStream.Builder frequencies = DoubleStream.builder();
        DoubleStream.Builder values = DoubleStream.builder();
        int last = hertz.length - 1;
        for (int i = 0; i < last; i++) {
            double from = Math.max(LOWEST, hertz[i]);
            double slope = (densities[i + 1] - densities[i]) / (hertz[i + 1] - hertz[i]);
            // Stopping just short of the next sample leaves no sliver between the two.
            for (double f = from; f < hertz[i + 1] - 1e-10; f *= FINE_STEP) {
                frequencies.add(2 * Math.PI * f);
                values.add((densities[i] + slope * (f - hertz[i])) / (2 * Math.PI));
            }
        }
        double[] omegas = frequencies.add(2 * Math.PI * hertz[last]).build().toArray();
        double[] shape = values.add(densities[last] / (2 * Math.PI)).build().toArray();
        int peak = 0;
        for (int i = 1; i < shape.length; i++) {
            peak = shape[i] > shape[peak] ? i : peak;
        }
        return new FrequencyTable(omegas, shape, omegas[peak], FrequencyTable.area(omegas, shape));
    }

    /**
     * A buoy cannot follow waves under a few metres, and without them water looks like jelly. So the spectrum goes on
     * as ω⁻⁵ from the level of its top third, at most saturated, and keeps the variance that was measured.
     */
    private static FrequencyTable withTail(FrequencyTable measured) {
        double[] omegas = measured.frequencies;
        double top = omegas[omegas.length - 1];
        double sum = 0;
        int count = 0;
        for (int i = omegas.length - 1; i >= 0 && omegas[i] > top - (top - omegas[0]) / 3; i--) {
            sum += measured.shape[i] * fifth(omegas[i]);
            count++;
        }
        double affordable = TAIL_SHARE * measured.variance * 4 * fifth(top) / top;
        double level = Math.min(sum / count, Math.min(affordable, WindSea.SATURATION * GRAVITY * GRAVITY));
        double[] tail = DoubleStream.iterate(top * 1.001, omega -> omega < HIGHEST, omega -> omega * COARSE_STEP)
                .toArray();
        return new FrequencyTable(
                DoubleStream.concat(Arrays.stream(omegas), Arrays.stream(tail)).toArray(),
                DoubleStream.concat(
                                Arrays.stream(measured.shape),
                                Arrays.stream(tail).map(omega -> level / fifth(omega)))
                        .toArray(),
                measured.peak,
                measured.variance);
    }

    private static double fifth(double x) {
        return x * x * x * x * x;
    }

    @Override
    public FrequencyTable table(Spectrum spectrum, double depth) {
        return table;
    }

    @Override
    public double windSpeed() {
        return WindSea.speedToRaise(4 * Math.sqrt(table.variance));
    }

    @Override
    public SeaOrigin origin() {
        return new SeaOrigin.Measured(
                DoubleBuffer.wrap(hertz).asReadOnlyBuffer(),
                DoubleBuffer.wrap(densities).asReadOnlyBuffer());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MeasuredSea that
                && Arrays.equals(hertz, that.hertz)
                && Arrays.equals(densities, that.densities);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(hertz) + Arrays.hashCode(densities);
    }

    @Override
    public String toString() {
        return "SeaState.measured(" + source(hertz) + ", " + source(densities) + ")";
    }

    private static String source(double[] values) {
        return "new double[] " + Arrays.toString(values).replace('[', '{').replace(']', '}');
    }
}
