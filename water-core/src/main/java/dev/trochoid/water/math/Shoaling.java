package dev.trochoid.water.math;

/** How waves feel a seabed. GLSL has the twins of these, in {@code shoaling.glsl}. */
public final class Shoaling {
    /** Waves feel no steeper a bed than this: a cliff would otherwise tear the surface. Beyond a grid the bed sinks so. */
    public static final double STEEPEST_BED = 0.3;

    /** Metres: the depth by whose speed a wave runs up the beach. */
    public static final double SWASH_DEPTH = 0.3;

    /** An FFT cascade counts as a wave of this share of its tile, about where its energy lies. */
    public static final double CASCADE_WAVELENGTH = 1.0 / 7;

    /** Moves the edges of the bands off round wavelengths, where floats and doubles could take different sides. */
    private static final double BAND_SHIFT = 1.0093;

    /** A band is whole in water deeper than a sixth of its middle wavelength. */
    private static final double WHOLE_DEPTH = Math.sqrt(2) / 6;

    private Shoaling() {}

    /** The octave that a wavelength lies in. */
    public static int band(double wavelength) {
        return Math.getExponent(wavelength * BAND_SHIFT);
    }

    /** The shortest band that is not whole at a depth. */
    public static int firstBandFeeling(double depth) {
        return Math.getExponent(Math.max(0, depth) / WHOLE_DEPTH) + 1;
    }

    /** Metres of water from which a band is whole. */
    public static double wholeDepth(int band) {
        return WHOLE_DEPTH * Double.longBitsToDouble((long) (band + Double.MAX_EXPONENT) << 52);
    }

    /** The share of a band that is left, from the depth as a share of its {@link #wholeDepth}. */
    public static double gain(double share) {
        return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
    }

    /** The derivative of {@link #gain}. */
    public static double gainSlope(double share) {
        return share > 0 && share < 1 ? 6 * share * (1 - share) : 0;
    }

    /** The depth, rounded off so that it is {@code atShore} where that is 0, and dwindles up the beach. */
    public static double softDepth(double depth, double atShore) {
        double root = Math.sqrt(depth * depth + 4 * atShore * atShore);
        return depth > 0 ? (depth + root) / 2 : 2 * atShore * atShore / (root - depth);
    }
}
