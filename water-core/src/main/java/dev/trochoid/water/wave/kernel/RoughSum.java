package dev.trochoid.water.wave.kernel;

import static dev.trochoid.water.wave.kernel.Lanes.AT_X;
import static dev.trochoid.water.wave.kernel.Lanes.AT_Z;
import static dev.trochoid.water.wave.kernel.Lanes.CELL_X;
import static dev.trochoid.water.wave.kernel.Lanes.CELL_Z;
import static dev.trochoid.water.wave.kernel.Lanes.ROUGH_X;
import static dev.trochoid.water.wave.kernel.Lanes.ROUGH_Z;
import static dev.trochoid.water.wave.kernel.Lanes.TURNS;
import static dev.trochoid.water.wave.kernel.Lanes.X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_Z;

import dev.trochoid.water.math.FastSine;

/**
 * Estimates the sideways motion and its derivatives, for the steps that only bring a search near its answer. It takes
 * half the work of {@link HarmonicSum}, whose region and whose two ways of vectorising it shares.
 */
final class RoughSum {
    private static final float CELL_METRES = (float) Lanes.CELL_METRES;

    private final float[] lanes;
    private final HarmonicSum exact;

    RoughSum(float[] lanes, HarmonicSum exact) {
        this.lanes = lanes;
        this.exact = exact;
    }

    /** Replaces the sideways sums; without {@code slopes}, their derivatives are zero. */
    void set(float[] weights, int from, int to, boolean slopes, int count) {
        if (HarmonicSum.goesAcrossWaves(count, to - from)) {
            for (int lane = 0; lane < count; lane++) {
                acrossWaves(weights, from, to, slopes, lane);
            }
            return;
        }
        int padded = HarmonicSum.padded(count);
        Lanes.clearSums(lanes, padded);
        placePoints(lanes, padded);
        for (int wave = from; wave < to; wave++) {
            turnsOfPoints(wave, padded);
            addCosines(lanes, weights, Weights.PER_WAVE * wave, padded);
            if (slopes) {
                addSines(lanes, weights, Weights.PER_WAVE * wave, padded);
            }
        }
        System.arraycopy(lanes, X_BY_Z, lanes, Z_BY_X, count);
    }

    private static float turns(float perX, float x, float perZ, float z, float start) {
        float whole = perX * x + perZ * z + start;
        return whole - FastSine.round(whole);
    }

    private static void placePoints(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            rows[ROUGH_X + i] = CELL_METRES * rows[CELL_X + i] + rows[AT_X + i];
            rows[ROUGH_Z + i] = CELL_METRES * rows[CELL_Z + i] + rows[AT_Z + i];
        }
    }

    private void turnsOfPoints(int wave, int count) {
        float[] rows = lanes;
        float perX = exact.waves.perMetreX[wave];
        float perZ = exact.waves.perMetreZ[wave];
        float start = exact.regionTurns[wave];
        for (int i = 0; i < count; i++) {
            rows[TURNS + i] = turns(perX, rows[ROUGH_X + i], perZ, rows[ROUGH_Z + i], start);
        }
    }

    private static void addCosines(float[] rows, float[] weights, int at, int count) {
        float x = weights[at];
        float z = weights[at + 1];
        for (int i = 0; i < count; i++) {
            float cos = FastSine.roughCos(rows[TURNS + i]);
            rows[X + i] += x * cos;
            rows[Z + i] += z * cos;
        }
    }

    private static void addSines(float[] rows, float[] weights, int at, int count) {
        float xByX = weights[at + 5];
        float xByZ = weights[at + 6];
        float zByZ = weights[at + 7];
        for (int i = 0; i < count; i++) {
            float sin = FastSine.roughSin(rows[TURNS + i]);
            rows[X_BY_X + i] += xByX * sin;
            rows[X_BY_Z + i] += xByZ * sin;
            rows[Z_BY_Z + i] += zByZ * sin;
        }
    }

    private void acrossWaves(float[] weights, int from, int to, boolean slopes, int lane) {
        float[] rows = lanes;
        float atX = CELL_METRES * rows[CELL_X + lane] + rows[AT_X + lane];
        float atZ = CELL_METRES * rows[CELL_Z + lane] + rows[AT_Z + lane];
        int end = from + HarmonicSum.padded(to - from);
        if (slopes) {
            sinesOfWaves(atX, atZ, from, end);
        } else {
            cosinesOfWaves(atX, atZ, from, end);
        }
        float x = 0;
        float z = 0;
        float xByX = 0;
        float xByZ = 0;
        float zByZ = 0;
        for (int wave = from; wave < to; wave++) {
            int at = Weights.PER_WAVE * wave;
            float cos = exact.cosines[wave];
            x += weights[at] * cos;
            z += weights[at + 1] * cos;
            if (slopes) {
                float sin = exact.sines[wave];
                xByX += weights[at + 5] * sin;
                xByZ += weights[at + 6] * sin;
                zByZ += weights[at + 7] * sin;
            }
        }
        rows[X + lane] = x;
        rows[Z + lane] = z;
        rows[X_BY_X + lane] = xByX;
        rows[X_BY_Z + lane] = xByZ;
        rows[Z_BY_X + lane] = xByZ;
        rows[Z_BY_Z + lane] = zByZ;
    }

    private float turnsOfWave(int wave, float x, float z) {
        return turns(exact.waves.perMetreX[wave], x, exact.waves.perMetreZ[wave], z, exact.regionTurns[wave]);
    }

    private void cosinesOfWaves(float x, float z, int from, int to) {
        for (int wave = from; wave < to; wave++) {
            exact.cosines[wave] = FastSine.roughCos(turnsOfWave(wave, x, z));
        }
    }

    private void sinesOfWaves(float x, float z, int from, int to) {
        for (int wave = from; wave < to; wave++) {
            float angle = turnsOfWave(wave, x, z);
            exact.sines[wave] = FastSine.roughSin(angle);
            exact.cosines[wave] = FastSine.roughCos(angle);
        }
    }
}
