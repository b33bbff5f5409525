package dev.trochoid.water.wave;

import dev.trochoid.water.math.Seeds;

/**
 * The fixed, gentle distortion that keeps tiles from repeating. For a rest point p, every cascade is read at p + W(p),
 * where W = radius · Σ (cos θ, sin θ) over the terms, with θ = wavenumber · p + phase. It stretches waves by about 5 %.
 */
public final class FftWarp {
    /** The number of sinusoids. */
    public static final int TERMS = 4;

    /**
     * Cycles for each side of the largest tile, along its two axes. Found by search, so that no shift by up to ten
     * tiles brings all four back into step: the peak's correlation with its repeats stays near 0.3 or below.
     */
    private static final double[] CYCLES = {
        0.2030177, 0.2442413, -0.3066291, 0.1339057, 0.3678139, 0.1319323, 0.2940271, 0.0860119
    };

    private static final double RADIUS_IN_TILES = 0.028;

    private final double radius;
    private final double[] wavenumberX = new double[TERMS];
    private final double[] wavenumberZ = new double[TERMS];
    private final double[] phases = new double[TERMS];

    FftWarp(double size, double degrees, long seed) {
        radius = RADIUS_IN_TILES * size;
        double cos = StrictMath.cos(Math.toRadians(degrees)) * 2 * Math.PI / size;
        double sin = StrictMath.sin(Math.toRadians(degrees)) * 2 * Math.PI / size;
        for (int i = 0; i < TERMS; i++) {
            wavenumberX[i] = CYCLES[2 * i] * cos - CYCLES[2 * i + 1] * sin;
            wavenumberZ[i] = CYCLES[2 * i] * sin + CYCLES[2 * i + 1] * cos;
            phases[i] = 2 * Math.PI * Seeds.unit(seed, i);
        }
    }

    /** How far each term shifts a point, in metres. */
    public double radius() {
        return radius;
    }

    /** Radians a metre along X, of a term from 0 to {@link #TERMS} - 1. */
    public double wavenumberX(int term) {
        return wavenumberX[term];
    }

    /** Radians a metre along Z. */
    public double wavenumberZ(int term) {
        return wavenumberZ[term];
    }

    /** θ at a world point, in radians from -π to π. */
    public double phase(int term, double originX, double originZ) {
        double turns = (wavenumberX[term] * originX + wavenumberZ[term] * originZ + phases[term]) * (0.5 / Math.PI);
        return 2 * Math.PI * (turns - Math.rint(turns));
    }
}
