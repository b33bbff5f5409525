package dev.trochoid.water.math;

/**
 * Turns three band-limited spectra into a square, periodic grid of three-component vectors. The fields are real, so
 * only half of each spectrum is given, and two lines of the grid share one complex transform. One thread at a time;
 * nothing is allocated after construction.
 */
public final class FftOfVectors {
    /** Floats in a texel. */
    public static final int COMPONENTS = 3;

    private final int size;
    private final int highestMode;
    private final int columns;
    private final FftAcrossRows alongM;
    private final FftAcrossRows alongN;

    /** For a size that is a power of two from 4 up, and a highest mode below half of it. */
    public FftOfVectors(int size, int highestMode) {
        this.size = size;
        this.highestMode = highestMode;
        columns = highestMode + 1;
        alongM = new FftAcrossRows(size, highestMode, COMPONENTS * columns);
        alongN = new FftAcrossRows(size, highestMode, COMPONENTS * size / 2);
    }

    /**
     * Sets one component's spectrum for the next {@link #transform}. Mode (n, m), for n from 0 to the highest mode and
     * m from minus to plus that, is at index {@code (m + highest) * (highest + 1) + n}. Mode (-n, -m) is its conjugate.
     */
    public void setSpectrum(int component, float[] real, float[] imaginary) {
        for (int m = -highestMode; m <= highestMode; m++) {
            int row = alongM.rowOfMode(m);
            int from = (m + highestMode) * columns;
            System.arraycopy(real, from, alongM.real(row), component * columns, columns);
            System.arraycopy(imaginary, from, alongM.imaginary(row), component * columns, columns);
        }
    }

    /**
     * Writes the sum over all modes of their coefficient times e^(2πi(n·i + m·j)/size) for every texel (i, j), whose
     * components start at {@code dest[offset + i * stride + 3 * j]}. The spectra are used up.
     */
    public void transform(float[] dest, int offset, int stride) {
        alongM.transform();
        for (int n = 0; n <= highestMode; n++) {
            transposeColumn(n);
        }
        alongN.transform();
        int half = COMPONENTS * size / 2;
        for (int i = 0; i < size; i++) {
            System.arraycopy(alongN.real(i), 0, dest, offset + i * stride, half);
            System.arraycopy(alongN.imaginary(i), 0, dest, offset + i * stride + half, half);
        }
    }

    /** Packs lines j and j + size/2 as a + ib, so that they come out as the real and the imaginary part. */
    private void transposeColumn(int n) {
        float[] aRe = alongN.real(alongN.rowOfMode(n));
        float[] aIm = alongN.imaginary(alongN.rowOfMode(n));
        float[] bRe = alongN.real(alongN.rowOfMode(n == 0 ? size / 2 : -n));
        float[] bIm = alongN.imaginary(alongN.rowOfMode(n == 0 ? size / 2 : -n));
        for (int j = 0; j < size / 2; j++) {
            gather(alongM.real(j), n, aRe, j);
            gather(alongM.imaginary(j), n, aIm, j);
            gather(alongM.real(j + size / 2), n, bRe, j);
            gather(alongM.imaginary(j + size / 2), n, bIm, j);
        }
        pack(aRe, aIm, bRe, bIm);
    }

    private void gather(float[] from, int n, float[] to, int j) {
        to[COMPONENTS * j] = from[n];
        to[COMPONENTS * j + 1] = from[n + columns];
        to[COMPONENTS * j + 2] = from[n + 2 * columns];
    }

    /** Turns a into a + ib, and b into conj(a) + i·conj(b), which belongs to the opposite mode. */
    private static void pack(float[] aRe, float[] aIm, float[] bRe, float[] bIm) {
        for (int i = 0; i < aRe.length; i++) {
            float ar = aRe[i];
            float ai = aIm[i];
            float br = bRe[i];
            float bi = bIm[i];
            aRe[i] = ar - bi;
            aIm[i] = ai + br;
            bRe[i] = ar + bi;
            bIm[i] = br - ai;
        }
    }
}
