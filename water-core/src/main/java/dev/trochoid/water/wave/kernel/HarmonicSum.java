package dev.trochoid.water.wave.kernel;

import static dev.trochoid.water.wave.kernel.Lanes.AT_X;
import static dev.trochoid.water.wave.kernel.Lanes.AT_Z;
import static dev.trochoid.water.wave.kernel.Lanes.CELL_X;
import static dev.trochoid.water.wave.kernel.Lanes.CELL_Z;
import static dev.trochoid.water.wave.kernel.Lanes.COSINE;
import static dev.trochoid.water.wave.kernel.Lanes.TURNS;
import static dev.trochoid.water.wave.kernel.Lanes.X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Y;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_Z;

import dev.trochoid.water.math.Fading;
import dev.trochoid.water.math.FastSine;
import java.util.Arrays;

/**
 * Sums a run of harmonics in each lane. Many points are vectorised across the points, and a few across the waves. Both
 * ways do the same operations in the same order for a point, so they give the same bits.
 *
 * <p>Each loop is a small method of its own, because the JIT of Java 17 vectorises no larger body.
 */
final class HarmonicSum {
    /** A shorter loop never reaches its vector body, so it is faster to compute unused elements up to here. */
    private static final int SHORTEST_VECTOR_LOOP = 96;

    private static final int FEWEST_WORTH_PADDING = 20;

    private final float[] lanes;
    private final Fading fading;
    private final float[] wholeShares = new float[Lanes.WIDTH];
    private float[] shares = new float[Lanes.WIDTH];

    /** The harmonics before this one shape the others, and never fade. */
    int firstFading;

    WaveVectors waves = new WaveVectors(0);
    float[] regionTurns = new float[0];
    float[] sines = regionTurns;
    float[] cosines = regionTurns;

    Wanted wanted = Wanted.ALL;

    /** Which of the waves' sums will be read, so that the others may be left out. */
    enum Wanted {
        ALL,
        /** The height and its slopes. */
        LIFT,
        /** What {@link Weights#motion} gives while no wave grows or fades. */
        STEADY_MOTION
    }

    HarmonicSum(float[] lanes, Fading fading) {
        this.fading = fading;
        this.lanes = lanes;
        Arrays.fill(wholeShares, 1);
    }

    /** Takes the angles of the first {@code count} waves at the corner from which the lanes count their cells. */
    void moveTo(WaveVectors vectors, int count, double originX, double originZ) {
        waves = vectors;
        int length = vectors.capacity() + WaveVectors.SLACK;
        if (sines.length < length) {
            regionTurns = new float[length];
            sines = new float[length];
            cosines = new float[length];
            shares = new float[Math.max(length, Lanes.WIDTH)];
        }
        for (int wave = 0; wave < count; wave++) {
            regionTurns[wave] = (float) vectors.turnsAt(wave, originX, originZ);
        }
    }

    /** Replaces the sums. */
    void set(float[] weights, int from, int to, int count) {
        if (goesAcrossWaves(count, to - from)) {
            for (int lane = 0; lane < count; lane++) {
                acrossWaves(weights, from, to, lane, false);
                lanes[Z_BY_X + lane] = lanes[X_BY_Z + lane];
            }
        } else {
            Lanes.clearSums(lanes, padded(count));
            acrossPoints(weights, from, to, padded(count));
            System.arraycopy(lanes, X_BY_Z, lanes, Z_BY_X, count);
        }
    }

    /** Adds to the sums, all but {@code Z_BY_X}. */
    void add(float[] weights, int from, int to, int count) {
        if (goesAcrossWaves(count, to - from)) {
            for (int lane = 0; lane < count; lane++) {
                acrossWaves(weights, from, to, lane, true);
            }
        } else {
            acrossPoints(weights, from, to, padded(count));
        }
    }

    /** Replaces the sum of heights alone. */
    void setHeights(float[] weights, int from, int to, int count) {
        if (goesAcrossWaves(count, to - from)) {
            for (int lane = 0; lane < count; lane++) {
                trigOfWaves(lane, from, to);
                float y = 0;
                for (int wave = from; wave < to; wave++) {
                    y += weights[Weights.PER_WAVE * wave + 4] * sines[wave];
                }
                lanes[Y + lane] = y;
            }
            return;
        }
        Arrays.fill(lanes, Y, Y + padded(count), 0);
        for (int wave = from; wave < to; wave++) {
            turnsOfPoints(wave, padded(count));
            addHeights(lanes, weights[Weights.PER_WAVE * wave + 4], padded(count));
        }
    }

    /** A vector loop has scalar iterations at both ends, so the cheaper way is the one with fewer, longer loops. */
    static boolean goesAcrossWaves(int points, int waves) {
        return points < Math.min(SHORTEST_VECTOR_LOOP, FEWEST_WORTH_PADDING + 2 * waves / 5);
    }

    static int padded(int count) {
        return count < FEWEST_WORTH_PADDING ? count : Math.max(SHORTEST_VECTOR_LOOP, (count + 15) & ~15);
    }

    /** Whole turns come off the exact part first, which keeps all the digits of the small part. */
    private static float reduce(float exact, float small) {
        return (exact - FastSine.round(exact + small)) + small;
    }

    private void acrossPoints(float[] weights, int from, int to, int count) {
        for (int wave = from; wave < to; wave++) {
            turnsOfPoints(wave, count);
            sinesOfPoints(lanes, count);
            int at = Weights.PER_WAVE * wave;
            boolean fades = fades(wave);
            if (fades) {
                fading.ofPoints(waves.wavenumber[wave], waves.bottom[wave], shares, count);
            }
            if (wanted == Wanted.ALL || wave < firstFading) {
                if (fades) {
                    fadePoints(lanes, shares, count);
                }
                addCosines(lanes, weights, at, count);
                addSines(lanes, weights, at + 4, count);
            } else if (wanted == Wanted.LIFT) {
                addLift(lanes, weights, at, fades ? shares : wholeShares, count);
            } else {
                addSteadyMotion(lanes, weights, at, fades ? shares : wholeShares, count);
            }
        }
    }

    private boolean fades(int wave) {
        return fading.isOn() && wave >= firstFading;
    }

    private static void fadePoints(float[] rows, float[] shares, int count) {
        for (int i = 0; i < count; i++) {
            float share = shares[i];
            rows[TURNS + i] *= share;
            rows[COSINE + i] *= share;
        }
    }

    private static void fadeWaves(float[] sines, float[] cosines, float[] shares, int from, int to) {
        for (int i = from; i < to; i++) {
            float share = shares[i];
            sines[i] *= share;
            cosines[i] *= share;
        }
    }

    private static void sinesOfPoints(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            float angle = rows[TURNS + i];
            rows[TURNS + i] = FastSine.sin(angle);
            rows[COSINE + i] = FastSine.cos(angle);
        }
    }

    /** The same as {@link #turns}. In one loop it is too long to be vectorised once it is inlined. */
    private void turnsOfPoints(int wave, int count) {
        smallTurnsOfPoints(wave, count);
        addExactTurns(lanes, waves.perCellHighX[wave], waves.perCellHighZ[wave], count);
    }

    private void smallTurnsOfPoints(int wave, int count) {
        float[] rows = lanes;
        float lowX = waves.perCellLowX[wave];
        float lowZ = waves.perCellLowZ[wave];
        float start = regionTurns[wave];
        float perX = waves.perMetreX[wave];
        float perZ = waves.perMetreZ[wave];
        for (int i = 0; i < count; i++) {
            rows[TURNS + i] = (lowX * rows[CELL_X + i] + lowZ * rows[CELL_Z + i] + start)
                    + (perX * rows[AT_X + i] + perZ * rows[AT_Z + i]);
        }
    }

    private static void addExactTurns(float[] rows, float highX, float highZ, int count) {
        for (int i = 0; i < count; i++) {
            rows[TURNS + i] = reduce(highX * rows[CELL_X + i] + highZ * rows[CELL_Z + i], rows[TURNS + i]);
        }
    }

    private static void addCosines(float[] rows, float[] weights, int at, int count) {
        float x = weights[at];
        float z = weights[at + 1];
        float yByX = weights[at + 2];
        float yByZ = weights[at + 3];
        for (int i = 0; i < count; i++) {
            float cos = rows[COSINE + i];
            rows[X + i] += x * cos;
            rows[Z + i] += z * cos;
            rows[Y_BY_X + i] += yByX * cos;
            rows[Y_BY_Z + i] += yByZ * cos;
        }
    }

    private static void addSines(float[] rows, float[] weights, int at, int count) {
        float y = weights[at];
        float xByX = weights[at + 1];
        float xByZ = weights[at + 2];
        float zByZ = weights[at + 3];
        for (int i = 0; i < count; i++) {
            float sin = rows[TURNS + i];
            rows[Y + i] += y * sin;
            rows[X_BY_X + i] += xByX * sin;
            rows[X_BY_Z + i] += xByZ * sin;
            rows[Z_BY_Z + i] += zByZ * sin;
        }
    }

    private static void addLift(float[] rows, float[] weights, int at, float[] shares, int count) {
        float yByX = weights[at + 2];
        float yByZ = weights[at + 3];
        float y = weights[at + 4];
        for (int i = 0; i < count; i++) {
            float share = shares[i];
            float cos = rows[COSINE + i] * share;
            rows[Y_BY_X + i] += yByX * cos;
            rows[Y_BY_Z + i] += yByZ * cos;
            rows[Y + i] += y * (rows[TURNS + i] * share);
        }
    }

    private static void addSteadyMotion(float[] rows, float[] weights, int at, float[] shares, int count) {
        float y = weights[at + 2];
        float x = weights[at + 5];
        float z = weights[at + 6];
        for (int i = 0; i < count; i++) {
            float share = shares[i];
            float sin = rows[TURNS + i] * share;
            rows[Y_BY_X + i] += y * (rows[COSINE + i] * share);
            rows[X_BY_X + i] += x * sin;
            rows[X_BY_Z + i] += z * sin;
        }
    }

    private static void addHeights(float[] rows, float amplitude, int count) {
        for (int i = 0; i < count; i++) {
            rows[Y + i] += amplitude * FastSine.sin(rows[TURNS + i]);
        }
    }

    private void acrossWaves(float[] weights, int from, int to, int lane, boolean adding) {
        float[] rows = lanes;
        trigOfWaves(lane, from, to);
        if (fades(from)) {
            fading.ofWaves(lane, waves.wavenumber, waves.bottom, from, to, shares);
            fadeWaves(sines, cosines, shares, from, to);
        }
        float x = adding ? rows[X + lane] : 0;
        float z = adding ? rows[Z + lane] : 0;
        float yByX = adding ? rows[Y_BY_X + lane] : 0;
        float yByZ = adding ? rows[Y_BY_Z + lane] : 0;
        float y = adding ? rows[Y + lane] : 0;
        float xByX = adding ? rows[X_BY_X + lane] : 0;
        float xByZ = adding ? rows[X_BY_Z + lane] : 0;
        float zByZ = adding ? rows[Z_BY_Z + lane] : 0;
        for (int wave = from; wave < to; wave++) {
            int at = Weights.PER_WAVE * wave;
            float cos = cosines[wave];
            float sin = sines[wave];
            x += weights[at] * cos;
            z += weights[at + 1] * cos;
            yByX += weights[at + 2] * cos;
            yByZ += weights[at + 3] * cos;
            y += weights[at + 4] * sin;
            xByX += weights[at + 5] * sin;
            xByZ += weights[at + 6] * sin;
            zByZ += weights[at + 7] * sin;
        }
        rows[X + lane] = x;
        rows[Z + lane] = z;
        rows[Y_BY_X + lane] = yByX;
        rows[Y_BY_Z + lane] = yByZ;
        rows[Y + lane] = y;
        rows[X_BY_X + lane] = xByX;
        rows[X_BY_Z + lane] = xByZ;
        rows[Z_BY_Z + lane] = zByZ;
    }

    private void trigOfWaves(int lane, int from, int to) {
        int end = from + padded(to - from);
        smallTurnsOfWaves(
                lanes[CELL_X + lane], lanes[CELL_Z + lane], lanes[AT_X + lane], lanes[AT_Z + lane], from, end);
        turnsOfWaves(lanes[CELL_X + lane], lanes[CELL_Z + lane], from, end);
        sinesOfWaves(sines, cosines, from, end);
    }

    private float smallTurns(int wave, float cellX, float cellZ, float x, float z) {
        return (waves.perCellLowX[wave] * cellX + waves.perCellLowZ[wave] * cellZ + regionTurns[wave])
                + (waves.perMetreX[wave] * x + waves.perMetreZ[wave] * z);
    }

    private float turns(int wave, float cellX, float cellZ, float small) {
        return reduce(waves.perCellHighX[wave] * cellX + waves.perCellHighZ[wave] * cellZ, small);
    }

    private void smallTurnsOfWaves(float cellX, float cellZ, float x, float z, int from, int to) {
        for (int wave = from; wave < to; wave++) {
            sines[wave] = smallTurns(wave, cellX, cellZ, x, z);
        }
    }

    private void turnsOfWaves(float cellX, float cellZ, int from, int to) {
        for (int wave = from; wave < to; wave++) {
            sines[wave] = turns(wave, cellX, cellZ, sines[wave]);
        }
    }

    private static void sinesOfWaves(float[] sines, float[] cosines, int from, int to) {
        for (int i = from; i < to; i++) {
            float angle = sines[i];
            sines[i] = FastSine.sin(angle);
            cosines[i] = FastSine.cos(angle);
        }
    }
}
