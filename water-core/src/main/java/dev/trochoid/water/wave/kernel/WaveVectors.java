package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.blend.Track;
import dev.trochoid.water.wave.fft.Places;

/**
 * The harmonics' wave vectors and angles, in turns.
 *
 * <p>The turns across one cell are split into a high part, whose product with a cell number is exact in a float, and a
 * low part, whose product is small. That gives a float angle the accuracy of a double one.
 */
final class WaveVectors {
    /** Room for loops that run past the last wave; see {@link HarmonicSum}. */
    static final int SLACK = 128;

    final double[] wavelength;
    final double[] exactX;
    final double[] exactZ;

    /** At the world's origin, now. */
    final double[] turns;

    // As surf, whose wave is half as long offshore: the root of that wavenumber, and a metre over its whole depth.
    final double[] surfRoot;
    final double[] surfDepthShare;

    final int[] band;
    final float[] wavenumber;
    final float[] bottom;
    final float[] perMetreX;
    final float[] perMetreZ;
    final float[] perCellHighX;
    final float[] perCellHighZ;
    final float[] perCellLowX;
    final float[] perCellLowZ;

    WaveVectors(int capacity) {
        wavelength = new double[capacity];
        exactX = new double[capacity];
        exactZ = new double[capacity];
        turns = new double[capacity];
        band = new int[capacity];
        surfRoot = new double[capacity];
        surfDepthShare = new double[capacity];
        wavenumber = new float[capacity];
        bottom = new float[capacity];
        perMetreX = new float[capacity + SLACK];
        perMetreZ = new float[capacity + SLACK];
        perCellHighX = new float[capacity + SLACK];
        perCellHighZ = new float[capacity + SLACK];
        perCellLowX = new float[capacity + SLACK];
        perCellLowZ = new float[capacity + SLACK];
    }

    int capacity() {
        return turns.length;
    }

    void load(int index, Track track) {
        wavelength[index] = track.wave().wavelength();
        wavenumber[index] = (float) track.wave().wavenumber();
        bottom[index] = (float) track.wave().depth();
        exactX[index] = track.directionX() / wavelength[index];
        exactZ[index] = track.directionZ() / wavelength[index];
        band[index] = Shoaling.band(wavelength[index]);
        surfRoot[index] = Math.sqrt(2 * track.wave().wavenumber());
        surfDepthShare[index] = 1 / Shoaling.wholeDepth(Shoaling.band(wavelength[index] / 2));
        split(index, exactX[index], perMetreX, perCellHighX, perCellLowX);
        split(index, exactZ[index], perMetreZ, perCellHighZ, perCellLowZ);
    }

    /** Within half a turn of zero. */
    double turnsAt(int index, double x, double z) {
        return FastSine.reduce(turns[index] + FastSine.reduce(exactX[index] * x + exactZ[index] * z));
    }

    private static void split(int index, double exact, float[] perMetre, float[] high, float[] low) {
        double perCell = FastSine.reduce(exact * Lanes.CELL_METRES);
        perMetre[index] = (float) exact;
        high[index] = Places.highPart(perCell);
        low[index] = (float) (perCell - high[index]);
    }
}
