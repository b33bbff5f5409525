package dev.trochoid.water.gl.model;

/** Splits lengths for the GPU, so that a long river is as steady as a short one. */
public final class Coarse {
    private static final double STEP = 64;

    private Coarse() {}

    /** The part of a length that floats add exactly. */
    public static double of(double metres) {
        return STEP * Math.rint(metres / STEP);
    }
}
