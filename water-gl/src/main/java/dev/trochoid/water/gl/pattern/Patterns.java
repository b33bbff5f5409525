package dev.trochoid.water.gl.pattern;

import dev.trochoid.water.gl.pattern.TileNoise.Cells;
import java.nio.ByteBuffer;

/** The generated textures that stand in for art. Each tiles, and comes as a new direct buffer of unsigned bytes. */
public final class Patterns {
    /** Texels a side of {@link #foam}. */
    public static final int FOAM_SIDE = 512;

    /** Texels a side of {@link #ripples}. */
    public static final int RIPPLE_SIDE = 256;

    /** Texels a side of {@link #cloudCover}. */
    public static final int COVER_SIDE = 256;

    /** Texels a side of {@link #cloudBillows}. */
    public static final int BILLOW_SIDE = 64;

    private Patterns() {}

    /**
     * RGBA8, for {@code waterFoamPattern}. Red is the order in which foam dissolves: holes first, the lace between them
     * last. Green is streaks along x, blue the light on heaps of bubbles, and alpha clumps. Each is uniform over 0 to 1.
     */
    public static ByteBuffer foam() {
        int side = FOAM_SIDE;
        float[] warpX = TileNoise.fractal(side, 8, 4, 0.55f, 1);
        float[] warpY = TileNoise.fractal(side, 8, 4, 0.55f, 2);
        float[] clumps = TileNoise.equalise(TileNoise.fractal(side, 8, 5, 0.7f, 3));
        float[] large = new Cells(side, 2, 13, 4).walls();
        Cells medium = new Cells(side, 2, 31, 5);
        float[] mediumWalls = medium.walls();
        float[] small = new Cells(side, 2, 83, 6).nearest;
        float[] lace = new float[side * side];
        float[] heaps = new float[side * side];
        for (int i = 0; i < lace.length; i++) {
            int row = i / side;
            float x = i % side + 26 * warpX[i];
            float y = row + 26 * warpY[i];
            // Thick threads between the large holes, thin ones across them, and pinholes in both.
            float thick = TileNoise.sample(large, side, x, y);
            float thin = TileNoise.sample(mediumWalls, side, x, y);
            float threads = Math.max(thick * (0.75f + 0.25f * thin), thin * (0.35f + 0.5f * thick + 0.2f * clumps[i]));
            lace[i] = threads * (0.8f + 0.2f * clumps[i]) * (0.7f + 0.3f * Math.min(1, 6 * small[i]));
            heaps[i] = 5 * warpX[i] - 2.2f * TileNoise.sample(medium.nearest, side, x, y) - small[i];
        }
        return interleave(
                TileNoise.equalise(lace),
                TileNoise.equalise(streaks(side, warpY)),
                TileNoise.equalise(litFromOneSide(heaps, side)),
                clumps);
    }

    private static float[] litFromOneSide(float[] heights, int side) {
        // Each bubble is a dark speck.
        float[] light = new Cells(side, 2, 150, 8).nearest;
        for (int i = 0; i < light.length; i++) {
            int row = i / side;
            light[i] =
                    Math.min(5 * light[i], 0.8f) + heights[i] - TileNoise.sample(heights, side, i % side + 3, row + 2);
        }
        return light;
    }

    private static float[] streaks(int side, float[] wander) {
        float[] noise = TileNoise.fractal(side, 2, 6, 0.8f, 7);
        float[] streaks = new float[noise.length];
        for (int i = 0; i < streaks.length; i++) {
            int row = i / side;
            // The shear keeps the three repeats across the wind from lining up.
            streaks[i] = TileNoise.sample(noise, side, i % side + row, 3 * row + 25 * wander[i]);
        }
        return streaks;
    }

    /**
     * RG8, for {@code waterRipplePattern}: slopes along and across the wind. Level is a half, and their root mean square
     * is an eighth.
     */
    public static ByteBuffer ripples() {
        int side = RIPPLE_SIDE;
        float[] height = TileNoise.fractal(side, 8, 4, 0.5f, 9);
        float[] second = TileNoise.fractal(side, 8, 4, 0.5f, 10);
        float[] sheared = new float[side * side];
        for (int i = 0; i < sheared.length; i++) {
            // Shearing two fields opposite ways hides their lattices and draws the crests out across the wind.
            int x = i % side;
            int y = i / side;
            sheared[i] = TileNoise.sample(height, side, x + y, x) + TileNoise.sample(second, side, x - y, x);
        }
        float[] along = new float[sheared.length];
        float[] across = new float[sheared.length];
        double sum = 0;
        for (int i = 0; i < sheared.length; i++) {
            int x = i % side;
            int y = i / side;
            along[i] = TileNoise.sample(sheared, side, x + 1, y) - TileNoise.sample(sheared, side, x - 1, y);
            across[i] = TileNoise.sample(sheared, side, x, y + 1) - TileNoise.sample(sheared, side, x, y - 1);
            sum += along[i] * along[i] + across[i] * across[i];
        }
        float scale = (float) (0.125 / Math.sqrt(sum / (2 * sheared.length)));
        for (int i = 0; i < sheared.length; i++) {
            along[i] = 0.5f + scale * along[i];
            across[i] = 0.5f + scale * across[i];
        }
        return interleave(along, across);
    }

    /** RGBA8. Red is where clouds form first, green varies their height, blue is high thin cloud; alpha is unused. */
    public static ByteBuffer cloudCover() {
        int side = COVER_SIDE;
        float[] cover = TileNoise.fractal(side, 4, 5, 0.75f, 11);
        float[] cells = new Cells(side, 2, 17, 12).nearest;
        for (int i = 0; i < cover.length; i++) {
            cover[i] = 0.62f + 0.42f * cover[i] - 0.45f * (float) Math.sqrt(cells[i]);
        }
        float[] height = TileNoise.fractal(side, 4, 3, 0.5f, 13);
        float[] veil = TileNoise.fractal(side, 4, 6, 0.65f, 14);
        for (int i = 0; i < cover.length; i++) {
            height[i] = 0.5f + 0.7f * height[i];
            veil[i] = 0.5f + 0.55f * veil[i];
        }
        return interleave(cover, height, veil, veil);
    }

    /** R8 in three dimensions: 0 in the middle of a cloud's billows, higher in the creases between them. */
    public static ByteBuffer cloudBillows() {
        float[] billows = new Cells(BILLOW_SIDE, 3, 4, 21).nearest;
        float[] medium = new Cells(BILLOW_SIDE, 3, 9, 22).nearest;
        float[] small = new Cells(BILLOW_SIDE, 3, 19, 23).nearest;
        for (int i = 0; i < billows.length; i++) {
            billows[i] = 0.8f * billows[i] + 0.42f * medium[i] + 0.2f * small[i];
        }
        return interleave(billows);
    }

    static ByteBuffer interleave(float[]... channels) {
        byte[] bytes = new byte[channels.length * channels[0].length];
        for (int channel = 0; channel < channels.length; channel++) {
            float[] values = channels[channel];
            for (int i = 0; i < values.length; i++) {
                bytes[i * channels.length + channel] =
                        (byte) Math.max(0, Math.min(255, (int) (255 * values[i] + 0.5f)));
            }
        }
        return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    }
}
