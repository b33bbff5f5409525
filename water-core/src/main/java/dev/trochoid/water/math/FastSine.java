package dev.trochoid.water.math;

/**
 * Sine and cosine of an angle in turns, from plain float arithmetic: the same bits everywhere, and a loop that
 * calls them still vectorises. The polynomials are minimax fits, good to 2e-6.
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

    /** For angles within half a turn of zero. */
    public static float sin(float turns) {
        float t2 = turns * turns;
        return turns
                * (6.2831826f
                        + t2
                                * (-41.341423f
                                        + t2 * (81.59618f + t2 * (-76.5801f + t2 * (41.2054f + t2 * -12.271262f)))));
    }

    /** For angles within half a turn of zero. */
    public static float cos(float turns) {
        float t2 = turns * turns;
        return 0.9999992f
                + t2 * (-19.738983f + t2 * (64.92873f + t2 * (-85.2724f + t2 * (58.794044f + t2 * -21.076782f))));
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
}
