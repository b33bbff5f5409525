package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.FastSine;
import java.util.Arrays;

/**
 * Waves of one origin, a wind sea or a swell, tabulated by wavenumber. Between nodes the saturation k³·F(k) is linear,
 * where F is the variance for each unit of wavenumber: it is constant in a wind sea's tail, so few nodes serve, and
 * its integrals have closed forms.
 */
final class WaveSystem {
    private final double[] frequencies;
    private final double[] wavenumbers;
    private final double[] saturation;
    private final double[] sharpness;
    private final double[] lobeHeight;
    private final double[] energyBelow;
    private final double[] slopeBelow;
    private final Lobe lobe;
    private final double degrees;
    private final double peakWavenumber;
    private final double variance;

    /** Square metres for each unit of {@link #energyBelow}. */
    private final double scale;

    WaveSystem(FrequencyTable table, Spreading spreading, double degrees, double windSpeed, double depth) {
        frequencies = table.frequencies;
        int count = frequencies.length;
        wavenumbers = new double[count];
        saturation = new double[count];
        sharpness = new double[count];
        lobeHeight = new double[count];
        energyBelow = new double[count];
        slopeBelow = new double[count];
        lobe = spreading.lobe();
        for (int i = 0; i < count; i++) {
            double k = Dispersion.wavenumber(frequencies[i], depth);
            wavenumbers[i] = k;
            saturation[i] = table.shape[i] * Dispersion.groupSpeed(k, depth) * k * k * k;
            sharpness[i] =
                    spreading.sharpness(frequencies[i] / table.peak, windSpeed * table.peak / Dispersion.GRAVITY);
            lobeHeight[i] = 1 / lobe.area(sharpness[i]);
            if (i > 0) {
                energyBelow[i] = energyBelow[i - 1] + energyWithin(i - 1, k);
                slopeBelow[i] = slopeBelow[i - 1] + slopeWithin(i - 1, k);
            }
        }
        this.degrees = degrees;
        peakWavenumber = Dispersion.wavenumber(table.peak, depth);
        boolean flat = !(energyBelow[count - 1] > Double.MIN_NORMAL);
        variance = flat ? 0 : table.variance;
        scale = flat ? 0 : variance / energyBelow[count - 1];
    }

    double variance() {
        return variance;
    }

    double peakWavenumber() {
        return peakWavenumber;
    }

    /** The wavenumbers of the table, rising. Not to be changed. */
    double[] nodes() {
        return wavenumbers;
    }

    /** F(k), in m² for each radian a metre. */
    double density(double k) {
        return covers(wavenumbers, k) ? scale * read(saturation, segment(wavenumbers, k), k) / (k * k * k) : 0;
    }

    /** The same, of the waves with an angular frequency. The table stands in for the slow dispersion relation. */
    double densityAtFrequency(double omega) {
        if (scale == 0 || !covers(frequencies, omega)) {
            return 0;
        }
        int i = segment(frequencies, omega);
        return density(between(wavenumbers, i, fraction(frequencies, i, omega)));
    }

    /** The share of an angular frequency's energy for each radian about a direction. */
    double spreading(double omega, double radians) {
        double inside = clamp(frequencies, omega);
        int i = segment(frequencies, inside);
        double t = fraction(frequencies, i, inside);
        double angle = FastSine.TURN * Math.abs(FastSine.reduce(radians / FastSine.TURN - degrees / 360));
        return between(lobeHeight, i, t) * lobe.at(between(sharpness, i, t), angle);
    }

    /** The direction in degrees below which {@code share} of the energy at a wavenumber travels. */
    double direction(double k, double share) {
        double inside = clamp(wavenumbers, k);
        return degrees + Math.toDegrees(lobe.quantile(read(sharpness, segment(wavenumbers, inside), inside), share));
    }

    /** The share of the height's variance in waves longer than a wavenumber's. */
    double energyShareBelow(double k) {
        double inside = clamp(wavenumbers, k);
        int i = segment(wavenumbers, inside);
        return variance == 0 ? 0 : (energyBelow[i] + energyWithin(i, inside)) / energyBelow[energyBelow.length - 1];
    }

    /** The mean square slope of waves longer than a wavenumber's, for each m² of {@link #variance}. */
    double unitSlopeBelow(double k) {
        double inside = clamp(wavenumbers, k);
        int i = segment(wavenumbers, inside);
        return variance == 0 ? 0 : (slopeBelow[i] + slopeWithin(i, inside)) / energyBelow[energyBelow.length - 1];
    }

    /** ∫F dk from node {@code i} to {@code k}. */
    private double energyWithin(int i, double k) {
        double from = wavenumbers[i];
        return (k - from) * (saturation[i] * k + read(saturation, i, k) * from) / (2 * from * from * k * k);
    }

    /** ∫k²F dk from node {@code i} to {@code k}, by Simpson's rule, which needs no logarithm. */
    private double slopeWithin(int i, double k) {
        double from = wavenumbers[i];
        double end = read(saturation, i, k);
        return (k - from) / 6 * (saturation[i] / from + 4 * (saturation[i] + end) / (from + k) + end / k);
    }

    private double read(double[] column, int i, double k) {
        return between(column, i, fraction(wavenumbers, i, k));
    }

    private static boolean covers(double[] axis, double value) {
        return value >= axis[0] && value <= axis[axis.length - 1];
    }

    private static double clamp(double[] axis, double value) {
        return Math.max(axis[0], Math.min(axis[axis.length - 1], value));
    }

    /** The node that starts the segment holding a value that the axis covers. */
    private static int segment(double[] axis, double value) {
        int found = Arrays.binarySearch(axis, 0, axis.length - 1, value);
        return found >= 0 ? found : -found - 2;
    }

    private static double fraction(double[] axis, int i, double value) {
        return (value - axis[i]) / (axis[i + 1] - axis[i]);
    }

    private static double between(double[] column, int i, double t) {
        return column[i] + t * (column[i + 1] - column[i]);
    }
}
