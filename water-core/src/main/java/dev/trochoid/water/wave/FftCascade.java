package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.QuadraticSpline;
import dev.trochoid.water.math.Seeds;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One square, periodic tile of {@link FftWaves}, holding one band of wavelengths.
 *
 * <p>With U = ({@link #axisX}, {@link #axisZ}) and V = (-axisZ, axisX), a warped point q has tile coordinates (u, v) =
 * (q·U, q·V) / {@link #size}. Mode (n, m) travels along d = (nU + mV) / |(n, m)| and has the coefficient H = a·e^(-iφ) +
 * b·e^(iφ), where a and b come from {@link #writeAmplitudes}, and φ is its frequency times {@link
 * FftWaves#loopFraction}, wrapped to 32 bits, in 2^-32 turns. The height is Σ H·e^(2πi(nu + mv)); for the sideways
 * motion, multiply each H by i·d·{@link FftWaves#easedChoppiness}.
 *
 * <p>What moves the surface is that sum with each H times its geometry gain, taken at (u, v) = (i, j) / {@link
 * #GEOMETRY_RESOLUTION}, and read between those texels with the quadratic B-spline.
 */
public final class FftCascade {
    /** Texels a side of the grid that moves the surface. */
    public static final int GEOMETRY_RESOLUTION = 128;

    /** Texels a side that hold every mode, those that only shade included. */
    public static final int SHADING_RESOLUTION = 256;

    /** Modes of up to this many cycles a tile may move the surface: three texels a wavelength. */
    public static final int HIGHEST_GEOMETRIC_MODE = 42;

    /** No mode has more cycles a tile than this. */
    public static final int HIGHEST_MODE = 84;

    private static final int PHASE_BITS = 10;
    private static final double[] PHASE_COSINES = phaseCosines();
    private static final double[] SPLINE_GAINS = QuadraticSpline.gains(GEOMETRY_RESOLUTION);

    private final FftLayout.Tile tile;
    private final @Nullable FftBand band;
    private final FftRipples ripples;
    private final double depth;
    private final long seed;
    private final double axisX;
    private final double axisZ;
    private final double slopeVariance;

    FftCascade(FftLayout.Tile tile, @Nullable FftBand band, FftRipples ripples, double depth, long seed) {
        this.tile = tile;
        this.band = band;
        this.ripples = ripples;
        this.depth = depth;
        this.seed = seed;
        axisX = StrictMath.cos(Math.toRadians(tile.degrees()));
        axisZ = StrictMath.sin(Math.toRadians(tile.degrees()));
        double firstRipple = Math.max(tile.lowestMode(), tile.highestGeometricMode());
        slopeVariance = ripples.slopeVariance(tile.wavenumber(firstRipple), tile.wavenumber(tile.highestMode()))
                + (band == null ? 0 : band.moment(2, 0));
    }

    /** The tile's side, in metres. */
    public double size() {
        return tile.size();
    }

    /** The X part of the tile's first axis, a unit vector. */
    public double axisX() {
        return axisX;
    }

    /** The Z part of the tile's first axis. */
    public double axisZ() {
        return axisZ;
    }

    /** The tile coordinate u of a world point, before the warp, from 0 to 1. */
    public double u(double originX, double originZ) {
        double tiles = (originX * axisX + originZ * axisZ) / tile.size();
        return tiles - Math.floor(tiles);
    }

    /** The tile coordinate v of a world point, before the warp, from 0 to 1. */
    public double v(double originX, double originZ) {
        return u(originZ, -originX);
    }

    /** Whether any of its modes move the surface. If not, it only shades, and a renderer may leave it out. */
    public boolean movesGeometry() {
        return band != null;
    }

    /** The long end of its band, in metres. */
    public double longestWavelength() {
        return tile.size() / Math.max(1, tile.lowestMode());
    }

    /** The shortest wave in it that moves the surface, in metres; infinite if none does. */
    public double shortestGeometricWavelength() {
        return tile.size() / tile.highestGeometricMode();
    }

    /** The short end of its band, in metres. */
    public double shortestWavelength() {
        return tile.size() / tile.highestMode();
    }

    /** The mean square slope, along X plus along Z, of the whole band. */
    public double slopeVariance() {
        return slopeVariance;
    }

    /**
     * Puts four floats for each mode, in metres: the real and imaginary parts of a, then of b. Texel (i, j), with i
     * running fastest, holds mode (n, m) where n is i, less the resolution from halfway on, and m likewise from j.
     *
     * @param resolution texels a side: 128, which drops modes of 64 cycles and more, or 256
     */
    public FloatBuffer writeAmplitudes(int resolution, FloatBuffer dest) {
        checkRoom(resolution, 4, dest);
        int start = dest.position();
        for (int j = 0; j < resolution; j++) {
            for (int i = 0; i < resolution; i++) {
                int n = mode(i, resolution);
                int m = mode(j, resolution);
                // A wave of variance σ² has amplitude σ√2, half at its own mode and half at the opposite one.
                double half = 4 * (n * n + m * m) < resolution * resolution ? Math.sqrt(variance(n, m) / 2) : 0;
                int phase = half == 0 ? 0 : (int) (Seeds.mix(seed, 1024L * m + n) >>> (Long.SIZE - PHASE_BITS));
                float real = (float) (half * PHASE_COSINES[phase]);
                float imaginary = (float) (half * PHASE_COSINES[(phase + (3 << (PHASE_BITS - 2))) % (1 << PHASE_BITS)]);
                int own = start + 4 * (j * resolution + i);
                int opposite = start + 4 * ((-j & (resolution - 1)) * resolution + (-i & (resolution - 1)));
                dest.put(own, real).put(own + 1, imaginary);
                dest.put(opposite + 2, real).put(opposite + 3, -imaginary);
            }
        }
        return dest.position(start + 4 * resolution * resolution);
    }

    /**
     * Puts two floats for each mode, in the order of {@link #writeAmplitudes}: its frequency, a whole number of cycles
     * a {@linkplain FftWaves#LOOP_SECONDS loop}, and its geometry gain. The gain is 0 for a mode that only shades, and
     * otherwise undoes the damping of the B-spline.
     */
    public FloatBuffer writeFrequenciesAndGains(int resolution, FloatBuffer dest) {
        checkRoom(resolution, 2, dest);
        for (int j = 0; j < resolution; j++) {
            for (int i = 0; i < resolution; i++) {
                int n = Math.abs(mode(i, resolution));
                int m = Math.abs(mode(j, resolution));
                boolean geometric = band != null && band.holds(n, m);
                dest.put(n * n + m * m <= tile.highestMode() * tile.highestMode() ? frequency(n, m) : 0);
                dest.put(geometric ? (float) (SPLINE_GAINS[n] * SPLINE_GAINS[m]) : 0);
            }
        }
        return dest;
    }

    private float frequency(int n, int m) {
        double radiansASecond = Dispersion.angularFrequency(tile.wavenumber(Math.sqrt(n * n + m * m)), depth);
        return (float) Math.rint(radiansASecond * FftWaves.LOOP_SECONDS / (2 * Math.PI));
    }

    private double variance(int n, int m) {
        if (band != null && band.holds(n, m)) {
            return band.variance(n, m);
        }
        int squared = n * n + m * m;
        if (squared <= tile.lowestMode() * tile.lowestMode() || squared > tile.highestMode() * tile.highestMode()) {
            return 0;
        }
        double step = tile.wavenumber(1);
        return step * step * ripples.density(step * (n * axisX - m * axisZ), step * (n * axisZ + m * axisX));
    }

    private static int mode(int texel, int resolution) {
        return texel < resolution / 2 ? texel : texel - resolution;
    }

    private static void checkRoom(int resolution, int floatsAMode, FloatBuffer dest) {
        if (resolution != GEOMETRY_RESOLUTION && resolution != SHADING_RESOLUTION) {
            throw Check.refusal("resolution", resolution, "128 or 256", "give one of FftCascade's two resolutions");
        }
        int needed = floatsAMode * resolution * resolution;
        if (dest.remaining() < needed) {
            throw Check.refusal("dest.remaining()", dest.remaining(), "at least " + needed, "give a larger buffer");
        }
    }

    private static double[] phaseCosines() {
        double[] cosines = new double[1 << PHASE_BITS];
        for (int i = 0; i < cosines.length; i++) {
            cosines[i] = StrictMath.cos(2 * Math.PI * i / cosines.length);
        }
        return cosines;
    }
}
