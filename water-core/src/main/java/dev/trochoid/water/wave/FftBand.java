package dev.trochoid.water.wave;

import dev.trochoid.water.math.Dispersion;
import java.util.Arrays;

/** The height variance of each mode of one tile that moves the surface, integrated from a spectrum. */
final class FftBand {
    private static final int HIGHEST = FftCascade.HIGHEST_GEOMETRIC_MODE;
    private static final int SIDE = 2 * HIGHEST + 1;

    /** Below this many cycles a tile, a mode's cell is wide beside a peak and is sampled at several points. */
    private static final int COARSE_MODES = 10;

    private static final int COARSE_SAMPLES = 3;
    private static final int RINGS_A_MODE = 12;

    private final FftLayout.Tile tile;
    private final float[] variances = new float[SIDE * SIDE];

    /** Gives the band its share of {@code variance}, the square metres that a share of 1 stands for. */
    FftBand(DirectionalSpectrum spectrum, FftLayout.Tile tile, double variance) {
        this.tile = tile;
        double[] shares = new double[tile.highestGeometricMode() * RINGS_A_MODE + 1];
        for (int ring = 0; ring < shares.length; ring++) {
            double mode = Math.max(tile.lowestMode(), ring / (double) RINGS_A_MODE);
            shares[ring] = FftLayout.shareLongerThan(spectrum, tile.wavenumber(mode));
        }
        double[] cells = new double[variances.length];
        double sum = 0;
        for (int m = -HIGHEST; m <= HIGHEST; m++) {
            for (int n = -HIGHEST; n <= HIGHEST; n++) {
                if (holds(n, m)) {
                    cells[index(n, m)] = cell(spectrum, tile, shares, n, m);
                    sum += cells[index(n, m)];
                }
            }
        }
        double bandVariance = variance * (shares[shares.length - 1] - shares[0]);
        for (int i = 0; sum > 0 && i < cells.length; i++) {
            variances[i] = (float) (bandVariance * (cells[i] / sum));
        }
    }

    /** Whether a mode lies in the disc that moves the surface. */
    boolean holds(int n, int m) {
        int squared = n * n + m * m;
        return squared > 0 && squared <= tile.highestGeometricMode() * tile.highestGeometricMode();
    }

    /** Square metres, for a mode that the disc {@link #holds}. */
    double variance(int n, int m) {
        return variances[index(n, m)];
    }

    /**
     * The sum of the variances, each times its wavenumber to an even power, from a number of cycles a tile up. Power 2
     * gives the mean square slope, and 4 the mean square curvature.
     */
    double moment(int power, double fromMode) {
        double sum = 0;
        for (int m = -HIGHEST; m <= HIGHEST; m++) {
            for (int n = -HIGHEST; n <= HIGHEST; n++) {
                int squared = n * n + m * m;
                double term = squared >= fromMode * fromMode ? variance(n, m) : 0;
                for (int i = 0; i < power; i += 2) {
                    term *= squared * tile.wavenumber(1) * tile.wavenumber(1);
                }
                sum += term;
            }
        }
        return sum;
    }

    /** The mean square slope of its shortest octave. */
    double lastOctaveSlopeVariance() {
        return moment(2, tile.highestGeometricMode() / 2.0);
    }

    /** The mean square of the slope along a direction, given in radians from +X toward +Z. */
    double slopeVarianceAlong(double radians) {
        double alongU = tile.wavenumber(StrictMath.cos(radians - Math.toRadians(tile.degrees())));
        double alongV = tile.wavenumber(StrictMath.sin(radians - Math.toRadians(tile.degrees())));
        double sum = 0;
        for (int m = -HIGHEST; m <= HIGHEST; m++) {
            for (int n = -HIGHEST; n <= HIGHEST; n++) {
                double wavenumber = n * alongU + m * alongV;
                sum += variance(n, m) * wavenumber * wavenumber;
            }
        }
        return sum;
    }

    /** A hash of the variances, which tells two different seas apart. */
    int fingerprint() {
        return Arrays.hashCode(variances);
    }

    private static int index(int n, int m) {
        return (m + HIGHEST) * SIDE + n + HIGHEST;
    }

    /** Each sample takes the whole ring about it, so that no peak is narrow enough to fall between samples. */
    private static double cell(DirectionalSpectrum spectrum, FftLayout.Tile tile, double[] shares, int n, int m) {
        int samples = n * n + m * m <= COARSE_MODES * COARSE_MODES ? COARSE_SAMPLES : 1;
        double step = 1.0 / samples;
        double sum = 0;
        for (int row = 0; row < samples; row++) {
            for (int column = 0; column < samples; column++) {
                double u = n - 0.5 + (column + 0.5) * step;
                double v = m - 0.5 + (row + 0.5) * step;
                double mode = Math.sqrt(u * u + v * v);
                double ring = shareAt(shares, mode + step / 2) - shareAt(shares, mode - step / 2);
                if (ring > 0) {
                    double frequency = Dispersion.angularFrequency(tile.wavenumber(mode), spectrum.depth());
                    double radians = Math.toRadians(tile.degrees()) + StrictMath.atan2(v, u);
                    sum += ring * step / mode * Math.max(0, spectrum.spreading(frequency, radians));
                }
            }
        }
        return sum;
    }

    private static double shareAt(double[] shares, double mode) {
        double place = Math.min(mode * RINGS_A_MODE, shares.length - 1);
        int ring = Math.min((int) place, shares.length - 2);
        return shares[ring] + (place - ring) * (shares[ring + 1] - shares[ring]);
    }
}
