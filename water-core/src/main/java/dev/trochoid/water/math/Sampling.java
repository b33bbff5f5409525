package dev.trochoid.water.math;

/** The sampling rule: how much of a wave a grid may show. GLSL has its twin under the same name. */
public final class Sampling {
    /** At this many samples a wavelength or fewer, a wave aliases. */
    public static final double NYQUIST_SAMPLES = 2;

    /** From this many samples a wavelength up, a wave is shown whole. */
    public static final double FULL_SAMPLES = 4;

    private Sampling() {}

    /** The share of a wave to keep at a sample spacing: 0 at the Nyquist limit, rising smoothly to 1. */
    public static double resolvedShare(double wavelength, double spacing) {
        double t = (wavelength / spacing - NYQUIST_SAMPLES) / (FULL_SAMPLES - NYQUIST_SAMPLES);
        t = Math.max(0, Math.min(1, t));
        return t * t * (3 - 2 * t);
    }

    /**
     * The widest square cells whose flat triangles stay within {@code tolerance} metres of a surface that bends by at
     * most {@code curvature} a metre. A chord of length L sags by curvature·L²/8, and the longest is the diagonal.
     */
    public static double spacingForError(double curvature, double tolerance) {
        return 2 * Math.sqrt(tolerance / curvature);
    }
}
