package dev.trochoid.water.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.jtransforms.fft.DoubleFFT_2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FftOfVectorsTest {
    @ParameterizedTest
    @CsvSource({"4, 1", "8, 0", "16, 3", "32, 15", "128, 20", "128, 42", "128, 63"})
    void agreesWithJTransformsEachTimeItIsUsed(int size, int highest) {
        FftOfVectors fft = new FftOfVectors(size, highest);
        Random random = new Random(size + highest);
        int offset = 5;
        int stride = 3 * size + 7;
        for (int use = 0; use < 2; use++) {
            double[][][] expected = new double[3][][];
            for (int component = 0; component < 3; component++) {
                expected[component] = loadRandomSpectrum(fft, component, size, highest, random);
                new DoubleFFT_2D(size, size).complexInverse(expected[component], false);
            }
            float[] actual = new float[offset + size * stride];
            fft.transform(actual, offset, stride);
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < 3 * size; j++) {
                    assertEquals(expected[j % 3][i][2 * (j / 3)], actual[offset + i * stride + j], 2e-6 * size);
                }
            }
        }
    }

    /** Returns the whole spectrum, by n and then m, in JTransforms' interleaved form. */
    private static double[][] loadRandomSpectrum(
            FftOfVectors fft, int component, int size, int highest, Random random) {
        double[][] whole = new double[size][2 * size];
        for (int n = 0; n <= highest; n++) {
            for (int m = n == 0 ? 0 : -highest; m <= highest; m++) {
                float real = random.nextFloat() - 0.5f;
                float imaginary = n == 0 && m == 0 ? 0 : random.nextFloat() - 0.5f;
                whole[n][2 * Math.floorMod(m, size)] = real;
                whole[n][2 * Math.floorMod(m, size) + 1] = imaginary;
                whole[Math.floorMod(-n, size)][2 * Math.floorMod(-m, size)] = real;
                whole[Math.floorMod(-n, size)][2 * Math.floorMod(-m, size) + 1] = -imaginary;
            }
        }
        float[] real = new float[(2 * highest + 1) * (highest + 1)];
        float[] imaginary = new float[real.length];
        for (int i = 0; i < real.length; i++) {
            int column = 2 * Math.floorMod(i / (highest + 1) - highest, size);
            real[i] = (float) whole[i % (highest + 1)][column];
            imaginary[i] = (float) whole[i % (highest + 1)][column + 1];
        }
        fft.setSpectrum(component, real, imaginary);
        return whole;
    }
}
