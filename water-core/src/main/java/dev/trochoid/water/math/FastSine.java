package dev.trochoid.water.math;

/**
 * Sine and cosine of an angle in turns, from plain float arithmetic: the same bits everywhere, and a loop that
 * calls them still vectorises. The polynomials are minimax fits, good to 2.5e-6.
 */
public final class FastSine {
    public static final double TURN = 2 * Math.PI;

    /** A float this large has no fraction, so adding it rounds. */
    private static final float ROUNDER = 0x1.8p23f;

    private FastSine() {}

    /** The nearest whole number, for values within ±2²². */
    public static float round(float value) {
        return (value + ROUNDER) - ROUNDER;
    }

    /** The same angle within half a turn of zero. */
    public static double reduce(double turns) {
        return turns - Math.rint(turns);
    }

    /** For angles within half a turn of zero. It goes by the half angle, so most of its work is shared with cos. */
    public static float sin(float turns) {
        float t2 = turns * turns;
        return halfSine(turns)
                * (1.4142135f + t2 * (-6.978851f + t2 * (5.739461f + t2 * (-1.8835626f + t2 * 0.31069735f))));
    }

    /** For angles within half a turn of zero. */
    public static float cos(float turns) {
        float half = halfSine(turns);
        return 1 - half * half;
    }

    /** The {@link #sin} of the first {@code count} angles. */
    public static void sines(float[] turns, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = sin(turns[i]);
        }
    }

    /** The {@link #cos} of the first {@code count} angles. */
    public static void cosines(float[] turns, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = cos(turns[i]);
        }
    }

    /** As {@link #sin}, in half the operations and good to 7e-3. */
    public static float roughSin(float turns) {
        float t2 = turns * turns;
        return turns * (6.1852484f + t2 * (-38.066025f + t2 * 53.519012f));
    }

    /** As {@link #cos}, good to 1.4e-3. */
    public static float roughCos(float turns) {
        float t2 = turns * turns;
        return 0.998606f + t2 * (-19.55558f + t2 * (61.137684f + t2 * -59.661274f));
    }

    /** √2 times the sine of half the angle. */
    private static float halfSine(float turns) {
        float t2 = turns * turns;
        return turns * (4.442861f + t2 * (-7.307266f + t2 * (3.5935364f + t2 * -0.781733f)));
    }
}
