package dev.trochoid.water.math;

/**
 * Many inverse Fourier transforms at once, one down each column of a table. Every butterfly runs across two whole
 * rows, in small loops with one index and no branch: the only shape that C2 in Java 17 vectorises.
 */
final class FftAcrossRows {
    /** After the transform, row j holds result j. */
    final float[][] real;

    final float[][] imaginary;

    private final int size;
    private final float[] cosines;
    private final float[] sines;

    /** For a size that is a power of two, from 2 up. */
    FftAcrossRows(int size, int columns) {
        this.size = size;
        real = new float[size][columns];
        imaginary = new float[size][columns];
        cosines = rootsOfUnity(size, false);
        sines = rootsOfUnity(size, true);
    }

    /** One part of e^(2πi·j/size) for each j. */
    static float[] rootsOfUnity(int size, boolean imaginary) {
        float[] roots = new float[size];
        for (int j = 0; j < size; j++) {
            double angle = 2 * Math.PI * j / size;
            roots[j] = (float) (imaginary ? StrictMath.sin(angle) : StrictMath.cos(angle));
        }
        return roots;
    }

    /** The row into which a mode's coefficients go. Bit reversal here leaves the results in order. */
    int rowOfMode(int mode) {
        return Integer.reverse(mode) >>> (Integer.numberOfLeadingZeros(size) + 1);
    }

    /** Replaces row j by the sum over modes m of their rows times e^(2πi·mj/size). */
    void transform() {
        combine(0, size);
    }

    /** Depth first, so that short spans finish while their rows are still in the nearest cache. */
    private void combine(int start, int span) {
        int half = span / 2;
        if (half > 1) {
            combine(start, half);
            combine(start + half, half);
        }
        for (int j = 0; j < half; j++) {
            int a = start + j;
            int twiddle = j * (size / span);
            if (j > 0) {
                turn(real[a + half], imaginary[a + half], 0, real[a].length, cosines[twiddle], sines[twiddle]);
            }
            sumAndDifference(real[a], real[a + half]);
            sumAndDifference(imaginary[a], imaginary[a + half]);
        }
    }

    /** Turns a into a + b, and b into a - b. */
    static void sumAndDifference(float[] a, float[] b) {
        for (int i = 0; i < a.length; i++) {
            float first = a[i];
            float second = b[i];
            a[i] = first + second;
            b[i] = first - second;
        }
    }

    /** Multiplies a range of complex numbers by one. */
    static void turn(float[] real, float[] imaginary, int from, int to, float cos, float sin) {
        for (int i = from; i < to; i++) {
            float re = real[i];
            float im = imaginary[i];
            real[i] = re * cos - im * sin;
            imaginary[i] = re * sin + im * cos;
        }
    }
}
