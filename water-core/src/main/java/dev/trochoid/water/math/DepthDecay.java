package dev.trochoid.water.math;

/** How a wave's motion dies away under the surface, by linear theory. Plain arithmetic: the same bits everywhere. */
public final class DepthDecay {
    /** Past this, e⁻ˣ is lost in any sum of floats. */
    private static final double NEGLIGIBLE = 40;

    private static final int SQUARINGS = 8;

    private DepthDecay() {}

    /** sinh k(h − d) / sinh kh, at {@code depth} d in water {@code bottom} h deep; 0 from the bottom down. */
    public static double vertical(double wavenumber, double depth, double bottom) {
        return share(wavenumber, depth, bottom, -1);
    }

    /** cosh k(h − d) / cosh kh; below the bottom, as at the bottom. */
    public static double sideways(double wavenumber, double depth, double bottom) {
        return share(wavenumber, depth, bottom, 1);
    }

    private static double share(double wavenumber, double depth, double bottom, double sign) {
        double within = Math.min(depth, bottom);
        double mirrored = decay(wavenumber * (2 * bottom - within));
        return (decay(wavenumber * within) + sign * mirrored) / (1 + sign * decay(2 * wavenumber * bottom));
    }

    /** e⁻ˣ for x from 0 up: a series for a 256th of x, squared back up. */
    public static double decay(double x) {
        if (x > NEGLIGIBLE) {
            return 0;
        }
        double y = -x / (1 << SQUARINGS);
        double value = 1 + y * (1 + y * (1.0 / 2 + y * (1.0 / 6 + y * (1.0 / 24 + y * (1.0 / 120)))));
        for (int i = 0; i < SQUARINGS; i++) {
            value *= value;
        }
        return value;
    }
}
