package dev.trochoid.water.math;

/**
 * How much of a wave each point of a batch feels. It is {@link DepthDecay} with a depth for each point, times the
 * share that survives a mean over a disc, in loops that the JIT vectorises.
 */
public final class Fading {
    /** Past this wavenumber × depth of the bottom, a wave does not feel it. */
    private static final float DEEP = 12;

    /** Metres under the surface, for each point. */
    public final float[] depths;

    /** An eighth of the disc's radius squared, for each point: the mean keeps about exp(−k² × this) of a wave. */
    public final float[] blurs;

    private final float[] mirrored;
    private boolean on;
    private float sign = 1;
    private boolean feltBottom;

    /** For up to {@code width} points. It starts switched off. */
    public Fading(int width) {
        depths = new float[width];
        blurs = new float[width];
        mirrored = new float[width];
    }

    /** Over a bottom, {@code vertical} motion fades faster than pressure and sideways motion do. */
    public void switchOn(boolean vertical) {
        on = true;
        sign = vertical ? -1 : 1;
        feltBottom = false;
    }

    public void switchOff() {
        on = false;
    }

    public boolean isOn() {
        return on;
    }

    /** Whether the two ways of fading have differed for any wave since it was switched on. */
    public boolean feltBottom() {
        return feltBottom;
    }

    /** One wave's share at each point. */
    public void ofPoints(float wavenumber, float bottom, float[] dest, int count) {
        if (wavenumber * bottom >= DEEP) {
            inDeepWater(wavenumber, dest, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            float within = Math.min(depths[i], bottom);
            dest[i] = exponent(wavenumber, within, blurs[i]);
            mirrored[i] = exponent(wavenumber, 2 * bottom - within, blurs[i]);
        }
        decay(dest, 0, count);
        decay(mirrored, 0, count);
        addMirrored(dest, mirrored, sign, scale(wavenumber, bottom), count);
    }

    /** Each wave's share at one point, with the same bits as {@link #ofPoints}. */
    public void ofWaves(int point, float[] wavenumbers, float[] bottoms, int from, int to, float[] dest) {
        float depth = depths[point];
        float blur = blurs[point];
        for (int i = from; i < to; i++) {
            dest[i] = exponent(wavenumbers[i], depth, blur);
        }
        decay(dest, from, to);
        for (int i = from; i < to; i++) {
            if (wavenumbers[i] * bottoms[i] < DEEP) {
                float within = Math.min(depth, bottoms[i]);
                float direct = decay(exponent(wavenumbers[i], within, blur));
                float image = decay(exponent(wavenumbers[i], 2 * bottoms[i] - within, blur));
                dest[i] = (direct + sign * image) * scale(wavenumbers[i], bottoms[i]);
            }
        }
    }

    private float scale(float wavenumber, float bottom) {
        feltBottom = true;
        // The floor keeps a wave far longer than the water is deep from dividing by a rounded zero.
        return 1 / Math.max(1e-6f, 1 + sign * decay(exponent(wavenumber, 2 * bottom, 0)));
    }

    private void inDeepWater(float wavenumber, float[] dest, int count) {
        float[] down = depths;
        float[] across = blurs;
        for (int i = 0; i < count; i++) {
            dest[i] = decay(exponent(wavenumber, down[i], across[i]));
        }
    }

    private static void addMirrored(float[] shares, float[] images, float sign, float scale, int count) {
        for (int i = 0; i < count; i++) {
            shares[i] = (shares[i] + sign * images[i]) * scale;
        }
    }

    private static float exponent(float wavenumber, float depth, float blur) {
        return wavenumber * (depth + wavenumber * blur);
    }

    private static void decay(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            values[i] = decay(values[i]);
        }
    }

    /** e⁻ˣ within 0.001. Adding and taking 1 rounds tiny shares to zero, before they become slow subnormals. */
    private static float decay(float x) {
        float root = 1 + x * (0.25f + x * (1f / 32 + x * (1f / 330)));
        float square = root * root;
        return (1 / (square * square) + 1) - 1;
    }
}
