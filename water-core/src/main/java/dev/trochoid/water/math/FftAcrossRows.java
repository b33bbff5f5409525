package dev.trochoid.water.math;

import java.util.Arrays;

/**
 * Many inverse Fourier transforms at once, one down each column of a table. Every butterfly runs across two whole
 * rows, in a loop with one index and no branch: the only shape that C2 in Java 17 vectorises.
 */
final class FftAcrossRows {
    private final int size;
    private final int highestMode;
    private final float[][] real;
    private final float[][] imaginary;
    private final float[] cosines;
    private final float[] sines;

    /** For a size that is a power of two, and modes from {@code -highestMode} to {@code highestMode}. */
    FftAcrossRows(int size, int highestMode, int columns) {
        this.size = size;
        this.highestMode = highestMode;
        real = new float[size][columns];
        imaginary = new float[size][columns];
        cosines = new float[size / 2];
        sines = new float[size / 2];
        for (int i = 0; i < size / 2; i++) {
            cosines[i] = (float) StrictMath.cos(2 * Math.PI * i / size);
            sines[i] = (float) StrictMath.sin(2 * Math.PI * i / size);
        }
    }

    /** The row into which a mode's coefficients go. Bit reversal here leaves the results in order. */
    int rowOfMode(int mode) {
        return Integer.reverse(mode) >>> (Integer.numberOfLeadingZeros(size) + 1);
    }

    float[] real(int row) {
        return real[row];
    }

    float[] imaginary(int row) {
        return imaginary[row];
    }

    /** Replaces row j by the sum over modes m of their rows times e^(2πi·mj/size). Rows of no mode are not read. */
    void transform() {
        for (int mode = 0; mode < size / 2; mode++) {
            pairUp(rowOfMode(mode), mode <= highestMode, size / 2 - mode <= highestMode);
        }
        combine(0, size);
    }

    /** The first stage, in which a row outside the band turns the butterfly into a copy. */
    private void pairUp(int row, boolean hasFirst, boolean hasSecond) {
        pairUp(real[row], real[row + 1], hasFirst, hasSecond);
        pairUp(imaginary[row], imaginary[row + 1], hasFirst, hasSecond);
    }

    private static void pairUp(float[] first, float[] second, boolean hasFirst, boolean hasSecond) {
        if (!hasFirst) {
            Arrays.fill(first, 0);
        }
        if (hasSecond) {
            sumAndDifference(first, second);
        } else {
            System.arraycopy(first, 0, second, 0, first.length);
        }
    }

    /** Depth first, so that short spans finish while their rows are still in the nearest cache. */
    private void combine(int start, int span) {
        if (span == 2) {
            return;
        }
        int half = span / 2;
        combine(start, half);
        combine(start + half, half);
        for (int j = 0; j < half; j++) {
            int a = start + j;
            int twiddle = j * (size / span);
            butterfly(real[a], imaginary[a], real[a + half], imaginary[a + half], cosines[twiddle], sines[twiddle]);
        }
    }

    private static void sumAndDifference(float[] a, float[] b) {
        for (int i = 0; i < a.length; i++) {
            float first = a[i];
            float second = b[i];
            a[i] = first + second;
            b[i] = first - second;
        }
    }

    private static void butterfly(float[] aRe, float[] aIm, float[] bRe, float[] bIm, float cos, float sin) {
        for (int i = 0; i < aRe.length; i++) {
            float turnedRe = bRe[i] * cos - bIm[i] * sin;
            float turnedIm = bRe[i] * sin + bIm[i] * cos;
            float re = aRe[i];
            float im = aIm[i];
            aRe[i] = re + turnedRe;
            aIm[i] = im + turnedIm;
            bRe[i] = re - turnedRe;
            bIm[i] = im - turnedIm;
        }
    }
}
