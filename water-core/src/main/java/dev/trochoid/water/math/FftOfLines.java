package dev.trochoid.water.math;

import java.util.Arrays;

/**
 * Inverse Fourier transforms of many band-limited lines side by side. Starting and ending a vector loop costs as much
 * as hundreds of its elements, so the transform is split in two small ones (Bailey's four steps), whose rows each hold
 * many modes of every line.
 */
final class FftOfLines {
    private final int size;
    private final int highestMode;
    private final int lines;
    private final int firstSize;
    private final int secondSize;
    private final FftAcrossRows first;
    private final FftAcrossRows second;
    private final float[] cosines;
    private final float[] sines;

    /** For a size that is a power of two from 4 up, and modes from {@code -highestMode} to {@code highestMode}. */
    FftOfLines(int size, int highestMode, int lines) {
        this.size = size;
        this.highestMode = highestMode;
        this.lines = lines;
        firstSize = 1 << (Integer.numberOfTrailingZeros(size) / 2);
        secondSize = size / firstSize;
        first = new FftAcrossRows(firstSize, secondSize * lines);
        second = new FftAcrossRows(secondSize, firstSize * lines);
        cosines = FftAcrossRows.rootsOfUnity(size, false);
        sines = FftAcrossRows.rootsOfUnity(size, true);
    }

    /** Sets a mode's coefficients in {@code count} lines from {@code firstLine} on. */
    void setMode(int mode, int firstLine, int count, float[] real, float[] imaginary, int from) {
        int wrapped = mode & (size - 1);
        int row = first.rowOfMode(wrapped / secondSize);
        int to = wrapped % secondSize * lines + firstLine;
        System.arraycopy(real, from, first.real[row], to, count);
        System.arraycopy(imaginary, from, first.imaginary[row], to, count);
    }

    /** Result j is the sum over modes m of their coefficients times e^(2πi·mj/size). The modes are used up. */
    void transform() {
        for (int mode = highestMode + 1; mode < size - highestMode; mode++) {
            int row = first.rowOfMode(mode / secondSize);
            int from = mode % secondSize * lines;
            Arrays.fill(first.real[row], from, from + lines, 0);
            Arrays.fill(first.imaginary[row], from, from + lines, 0);
        }
        first.transform();
        for (int j = 0; j < firstSize; j++) {
            for (int m = 0; m < secondSize; m++) {
                if (m * j > 0) {
                    FftAcrossRows.turn(
                            first.real[j],
                            first.imaginary[j],
                            m * lines,
                            (m + 1) * lines,
                            cosines[m * j],
                            sines[m * j]);
                }
                System.arraycopy(first.real[j], m * lines, second.real[second.rowOfMode(m)], j * lines, lines);
                System.arraycopy(
                        first.imaginary[j], m * lines, second.imaginary[second.rowOfMode(m)], j * lines, lines);
            }
        }
        second.transform();
    }

    /** The array that holds the real parts of a result, one for each line from {@link #start} on. */
    float[] real(int result) {
        return second.real[result / firstSize];
    }

    float[] imaginary(int result) {
        return second.imaginary[result / firstSize];
    }

    int start(int result) {
        return result % firstSize * lines;
    }
}
