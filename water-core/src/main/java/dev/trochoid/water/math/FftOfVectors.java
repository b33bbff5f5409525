package dev.trochoid.water.math;

/**
 * Turns three band-limited spectra into a square, periodic grid of three-component vectors. The fields are real, so
 * only half of each spectrum is given, and two lines of the grid share one complex transform. One thread at a time;
 * nothing is allocated after construction.
 */
public final class FftOfVectors {
    /** Floats in a texel. */
    public static final int COMPONENTS = 3;

    private static final int LARGEST_SIZE = 256;

    /** A constant, so that the JIT drops the transposition's range checks; no power of two, for the cache's sake. */
    private static final int STRIDE = COMPONENTS * LARGEST_SIZE / 2 + 16;

    private final int size;
    private final int highestMode;
    private final int columns;
    private final FftOfLines alongM;
    private final FftOfLines alongN;

    /** By n: the real and imaginary parts of the first half of the lines, then those of the second half. */
    private final float[][] transposed;

    /** For a size that is a power of two from 4 to 256, and a highest mode below half of it. */
    public FftOfVectors(int size, int highestMode) {
        this.size = size;
        this.highestMode = highestMode;
        columns = highestMode + 1;
        transposed = new float[4][columns * STRIDE];
        alongM = new FftOfLines(size, highestMode, COMPONENTS * columns);
        alongN = new FftOfLines(size, highestMode, COMPONENTS * size / 2);
    }

    /**
     * Sets one component's spectrum for the next {@link #transform}. Mode (n, m), for n from 0 to the highest mode and
     * m from minus to plus that, is at index {@code (m + highest) * (highest + 1) + n}. Mode (-n, -m) is its conjugate.
     */
    public void setSpectrum(int component, float[] real, float[] imaginary) {
        for (int m = -highestMode; m <= highestMode; m++) {
            alongM.setMode(m, component * columns, columns, real, imaginary, (m + highestMode) * columns);
        }
    }

    /**
     * Writes the sum over all modes of their coefficient times e^(2πi(n·i + m·j)/size) for every texel (i, j), whose
     * components start at {@code dest[offset + i * stride + 3 * j]}. The spectra are used up.
     */
    public void transform(float[] dest, int offset, int stride) {
        int half = COMPONENTS * size / 2;
        alongM.transform();
        for (int j = 0; j < size; j++) {
            int part = j < size / 2 ? 0 : 2;
            scatter(alongM.real(j), alongM.start(j), j % (size / 2), transposed[part]);
            scatter(alongM.imaginary(j), alongM.start(j), j % (size / 2), transposed[part + 1]);
        }
        // Lines j and j + size/2 go in as a + ib, and so come out as the real and the imaginary part.
        // The opposite mode gets conj(a) + i·conj(b).
        FftAcrossRows.sumAndDifference(transposed[0], transposed[3]);
        FftAcrossRows.sumAndDifference(transposed[2], transposed[1]);
        for (int n = 0; n <= highestMode; n++) {
            alongN.setMode(-n, 0, half, transposed[0], transposed[1], n * STRIDE);
            alongN.setMode(n, 0, half, transposed[3], transposed[2], n * STRIDE);
        }
        alongN.transform();
        for (int i = 0; i < size; i++) {
            System.arraycopy(alongN.real(i), alongN.start(i), dest, offset + i * stride, half);
            System.arraycopy(alongN.imaginary(i), alongN.start(i), dest, offset + i * stride + half, half);
        }
    }

    private void scatter(float[] from, int start, int j, float[] to) {
        int count = columns;
        for (int n = 0; n < count; n++) {
            to[n * STRIDE + COMPONENTS * j] = from[start + n];
            to[n * STRIDE + COMPONENTS * j + 1] = from[start + count + n];
            to[n * STRIDE + COMPONENTS * j + 2] = from[start + 2 * count + n];
        }
    }
}
