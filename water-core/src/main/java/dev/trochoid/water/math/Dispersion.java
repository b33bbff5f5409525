package dev.trochoid.water.math;

/** The linear dispersion relation ω² = gk·tanh kh. For construction only: {@link StrictMath} may allocate. */
public final class Dispersion {
    /** Standard gravity in m/s². */
    public static final double GRAVITY = 9.81;

    /** The depth of water too deep for any wave to feel the bottom. */
    public static final double DEEP = Double.POSITIVE_INFINITY;

    private Dispersion() {}

    /** Radians a second, for a wavenumber in radians a metre. */
    public static double angularFrequency(double wavenumber, double depth) {
        double shallowness = depth == DEEP ? 1 : StrictMath.tanh(wavenumber * depth);
        return Math.sqrt(GRAVITY * wavenumber * shallowness);
    }

    /** The inverse of {@link #angularFrequency}. */
    public static double wavenumber(double angularFrequency, double depth) {
        double deep = angularFrequency * angularFrequency / GRAVITY;
        double target = deep * depth;
        if (!(target < 20) || target == 0) {
            return deep;
        }
        // Newton on x·tanh x = target. Eckart's start is within 5 %, so five steps reach full precision.
        double x = target / Math.sqrt(StrictMath.tanh(target));
        for (int step = 0; step < 5; step++) {
            double tanh = StrictMath.tanh(x);
            x -= (x * tanh - target) / (tanh + x * (1 - tanh * tanh));
        }
        return x / depth;
    }

    /** The speed dω/dk at which a wave's energy travels, in m/s. */
    public static double groupSpeed(double wavenumber, double depth) {
        double twice = 2 * wavenumber * depth;
        double shoaling = twice < 40 ? twice / StrictMath.sinh(twice) : 0;
        return 0.5 * (1 + shoaling) * angularFrequency(wavenumber, depth) / wavenumber;
    }

    /** Returns {@code metres} if it is a usable depth of water. */
    public static double checkDepth(double metres) {
        return Check.range("depth", metres, 0.01, DEEP, "give metres of water, or leave it out for deep water");
    }

    /** Returns {@code gravity} if it is a usable one, in m/s². */
    public static double checkGravity(double gravity) {
        return Check.range("gravity", gravity, 0.01, 1000, "give its size; Earth's is 9.81");
    }
}
