package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.wave.fft.Places;
import java.util.Arrays;

/**
 * The layout of the points that are being evaluated: one {@code float[]} with a row for each quantity and a lane for
 * each point. Constant offsets into one array keep loop bodies small enough for the JIT to vectorise.
 *
 * <p>A position is a region (shared by all lanes), a whole number of cells within it, and metres from there. So no
 * float holds more than a few metres, and the split depends on the point alone.
 */
final class Lanes {
    static final int WIDTH = 1024;

    static final double CELL_METRES = Places.CELL_METRES;

    /** Cell numbers of 12 bits and a sign leave a float room for an exact product; see {@link WaveVectors}. */
    static final double REGION_CELLS = 8192;

    /** Rows a whole page apart would compete for the same cache sets. */
    private static final int ROW = WIDTH + 16;

    // Where to evaluate.
    static final int CELL_X = 0;
    static final int CELL_Z = ROW;
    static final int AT_X = 2 * ROW;
    static final int AT_Z = 3 * ROW;

    /** A wave's angle, and then its sine. */
    static final int TURNS = 4 * ROW;

    // The displacement, and its derivatives by the rest position. The first four follow cos θ, the rest sin θ.
    static final int X = 5 * ROW;
    static final int Z = 6 * ROW;
    static final int Y_BY_X = 7 * ROW;
    static final int Y_BY_Z = 8 * ROW;
    static final int Y = 9 * ROW;
    static final int X_BY_X = 10 * ROW;
    static final int X_BY_Z = 11 * ROW;
    static final int Z_BY_Z = 12 * ROW;
    static final int Z_BY_X = 13 * ROW;

    static final int VELOCITY_X = 14 * ROW;
    static final int VELOCITY_Y = 15 * ROW;
    static final int VELOCITY_Z = 16 * ROW;

    /** Added to a row from {@link #AT_X} to {@link #Z_BY_Z}, names its copy from before the waves were shaped. */
    static final int SHAPING = 15 * ROW;

    // Scratch of the sums.
    static final int COSINE = SHAPING + Z_BY_Z + ROW;
    static final int ROUGH_X = COSINE + ROW;
    static final int ROUGH_Z = ROUGH_X + ROW;

    private Lanes() {}

    static float[] allocate() {
        return new float[ROUGH_Z + ROW];
    }

    static void clearSums(float[] lanes, int count) {
        for (int row = X; row <= Z_BY_Z; row += ROW) {
            Arrays.fill(lanes, row, row + count, 0);
        }
    }
}
