package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;

/**
 * Half of one cascade's spectrum, laid out as {@link dev.trochoid.water.math.FftOfVectors} takes it, with the factors
 * that turn a mode's height into three fields. A mode's coefficient is H = P·cos φ + Q·sin φ.
 */
final class Modes {
    /** What a unit of height in a mode adds to each field. The middle one is real; the others are times i. */
    final float[][] factors;

    private final int highest;
    private final int[] frequencies;
    private final float[] pRe;
    private final float[] pIm;
    private final float[] qRe;
    private final float[] qIm;

    Modes(int highest) {
        this.highest = highest;
        int count = count(highest);
        factors = new float[3][count];
        frequencies = new int[count];
        pRe = new float[count];
        pIm = new float[count];
        qRe = new float[count];
        qIm = new float[count];
    }

    static int count(int highest) {
        return (2 * highest + 1) * (highest + 1);
    }

    /** Room for {@link #load} to work in. */
    static FloatBuffer scratch(int resolution) {
        return FloatBuffer.allocate(6 * resolution * resolution);
    }

    /** The fields are the displacement along X, Y and Z, as control points of the spline. */
    void loadDisplacement(FftCascade cascade, double choppiness, FloatBuffer scratch) {
        int resolution = FftCascade.GEOMETRY_RESOLUTION;
        load(cascade, resolution, scratch);
        for (int i = 0; i < frequencies.length; i++) {
            int n = n(i);
            int m = m(i);
            float gain = scratch.get(4 * resolution * resolution + 2 * texel(i, resolution) + 1);
            double sideways = gain == 0 ? 0 : gain * choppiness / Math.sqrt(n * n + m * m);
            factors[0][i] = (float) (sideways * (n * cascade.axisX() - m * cascade.axisZ()));
            factors[1][i] = gain;
            factors[2][i] = (float) (sideways * (n * cascade.axisZ() + m * cascade.axisX()));
        }
    }

    /** The fields are the slope along X, the steepness and the slope along Z. */
    void loadSlopes(FftCascade cascade, FloatBuffer scratch) {
        load(cascade, FftCascade.SHADING_RESOLUTION, scratch);
        double step = FastSine.TURN / cascade.size();
        for (int i = 0; i < frequencies.length; i++) {
            int n = n(i);
            int m = m(i);
            factors[0][i] = (float) (step * (n * cascade.axisX() - m * cascade.axisZ()));
            factors[1][i] = (float) (step * Math.sqrt(n * n + m * m));
            factors[2][i] = (float) (step * (n * cascade.axisZ() + m * cascade.axisX()));
        }
    }

    private void load(FftCascade cascade, int resolution, FloatBuffer scratch) {
        cascade.writeFrequenciesAndGains(resolution, cascade.writeAmplitudes(resolution, scratch.clear()));
        for (int i = 0; i < frequencies.length; i++) {
            int at = 4 * texel(i, resolution);
            pRe[i] = scratch.get(at) + scratch.get(at + 2);
            pIm[i] = scratch.get(at + 1) + scratch.get(at + 3);
            qRe[i] = scratch.get(at + 1) - scratch.get(at + 3);
            qIm[i] = scratch.get(at + 2) - scratch.get(at);
            frequencies[i] = (int) scratch.get(4 * resolution * resolution + at / 2);
        }
    }

    /** Writes every H at a time. {@code cos} and {@code sin} are room to work in. */
    void evolve(int loopFraction, float[] cos, float[] sin, float[] real, float[] imaginary) {
        turn(loopFraction, cos, sin);
        combine(pRe, cos, qRe, sin, real);
        combine(pIm, cos, qIm, sin, imaginary);
    }

    /** Writes every dH/dt, in metres a second at standard gravity. */
    void evolveRates(int loopFraction, float[] cos, float[] sin, float[] real, float[] imaginary) {
        turn(loopFraction, cos, sin);
        for (int i = 0; i < frequencies.length; i++) {
            float omega = frequencies[i] * (float) (FastSine.TURN / FftWaves.LOOP_SECONDS);
            cos[i] *= omega;
            sin[i] *= -omega;
        }
        combine(qRe, cos, pRe, sin, real);
        combine(qIm, cos, pIm, sin, imaginary);
    }

    /** The product wraps, which drops whole turns exactly. Modes m and -m share a frequency. */
    private void turn(int loopFraction, float[] cos, float[] sin) {
        int row = highest + 1;
        for (int i = 0; i < row * row; i++) {
            sin[i] = frequencies[i] * loopFraction * 0x1p-32f;
        }
        FastSine.cosines(sin, row * row, cos);
        FastSine.sines(sin, row * row, sin);
        for (int m = 1; m <= highest; m++) {
            System.arraycopy(cos, (highest - m) * row, cos, (highest + m) * row, row);
            System.arraycopy(sin, (highest - m) * row, sin, (highest + m) * row, row);
        }
    }

    private static void combine(float[] a, float[] aShare, float[] b, float[] bShare, float[] dest) {
        for (int i = 0; i < a.length; i++) {
            dest[i] = a[i] * aShare[i] + b[i] * bShare[i];
        }
    }

    private int n(int index) {
        return index % (highest + 1);
    }

    private int m(int index) {
        return index / (highest + 1) - highest;
    }

    private int texel(int index, int resolution) {
        return (m(index) & (resolution - 1)) * resolution + n(index);
    }
}
