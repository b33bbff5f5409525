package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import java.util.Arrays;

/** One component of a field at many points, with its derivatives along two axes. Its loops are all vectorised. */
public final class Rows {
    /** Fewer points than this are worked on one by one, since starting a loop costs more than a point does. */
    static final int FEW = 24;

    public final float[] value;
    public final float[] byX;
    public final float[] byZ;

    Rows(int width) {
        value = new float[width];
        byX = new float[width];
        byZ = new float[width];
    }

    /** For the components along X, Y and Z. */
    static Rows[] ofVector(int width) {
        return new Rows[] {new Rows(width), new Rows(width), new Rows(width)};
    }

    void clearOne(int i) {
        value[i] = 0;
        byX[i] = 0;
        byZ[i] = 0;
    }

    void clear(int count) {
        Arrays.fill(value, 0, count, 0);
        Arrays.fill(byX, 0, count, 0);
        Arrays.fill(byZ, 0, count, 0);
    }

    /** Multiplies each point by its own share. */
    void scale(float[] shares, int count) {
        for (int i = 0; i < count; i++) {
            float share = shares[i];
            value[i] *= share;
            byX[i] *= share;
            byZ[i] *= share;
        }
    }

    /** Adds rows whose derivatives are by texels, of which there are (perX, perZ) along u in a metre. */
    void addTurned(Rows onGrid, float share, float perX, float perZ, int count) {
        add(value, onGrid.value, share, count);
        addTurned(byX, byZ, onGrid.byX, onGrid.byZ, share * perX, share * perZ, count);
    }

    /** The same for one point. */
    void addTurned(int i, float read, float byU, float byV, float share, float perX, float perZ) {
        float cos = share * perX;
        float sin = share * perZ;
        value[i] += share * read;
        byX[i] += cos * byU - sin * byV;
        byZ[i] += sin * byU + cos * byV;
    }

    static float turns(float start, float x, float perX, float z, float perZ) {
        float sum = start + x * perX + z * perZ;
        return sum - FastSine.round(sum);
    }

    static float moreTurns(float turns, float start, float x, float perX, float z, float perZ) {
        float sum = turns + (start + x * perX + z * perZ);
        return sum - FastSine.round(sum);
    }

    private static void add(float[] sums, float[] values, float share, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += share * values[i];
        }
    }

    private static void addTurned(float[] byX, float[] byZ, float[] byU, float[] byV, float cos, float sin, int count) {
        for (int i = 0; i < count; i++) {
            float u = byU[i];
            float v = byV[i];
            byX[i] += cos * u - sin * v;
            byZ[i] += sin * u + cos * v;
        }
    }

    /** Sets an angle that is linear in two rows, within half a turn of zero. */
    static void setTurns(float[] turns, float start, float[] xs, float perX, float[] zs, float perZ, int count) {
        for (int i = 0; i < count; i++) {
            turns[i] = turns(start, xs[i], perX, zs[i], perZ);
        }
    }

    /** As {@link #setTurns}, on top of the angle that is there. */
    static void addTurns(float[] turns, float start, float[] xs, float perX, float[] zs, float perZ, int count) {
        for (int i = 0; i < count; i++) {
            turns[i] = moreTurns(turns[i], start, xs[i], perX, zs[i], perZ);
        }
    }

    static void addToEach(
            float[] values, int count, float[] a, float aShare, float[] b, float bShare, float[] c, float cShare) {
        for (int i = 0; i < count; i++) {
            float value = values[i];
            a[i] += aShare * value;
            b[i] += bShare * value;
            c[i] += cShare * value;
        }
    }
}
