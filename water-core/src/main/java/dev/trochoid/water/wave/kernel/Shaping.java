package dev.trochoid.water.wave.kernel;

import static dev.trochoid.water.wave.kernel.Lanes.AT_X;
import static dev.trochoid.water.wave.kernel.Lanes.AT_Z;
import static dev.trochoid.water.wave.kernel.Lanes.SHAPING;
import static dev.trochoid.water.wave.kernel.Lanes.X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Y;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_Z;

/** Turns the waves' sum F into G·F(p + W). Each loop is small and has constant rows, so that the JIT vectorises it. */
final class Shaping {
    private Shaping() {}

    /** Keeps the sums of the shaping harmonics, and moves each lane's position by their jitter W. */
    static void applyJitter(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            keep(rows, AT_X, i);
            keep(rows, AT_Z, i);
            rows[AT_X + i] += rows[X + i];
            rows[AT_Z + i] += rows[Z + i];
        }
        for (int i = 0; i < count; i++) {
            keep(rows, Y, i);
            keep(rows, Y_BY_X, i);
            keep(rows, Y_BY_Z, i);
            keep(rows, X_BY_X, i);
            keep(rows, X_BY_Z, i);
            keep(rows, Z_BY_Z, i);
        }
    }

    static void removeJitter(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            rows[AT_X + i] = rows[SHAPING + AT_X + i];
            rows[AT_Z + i] = rows[SHAPING + AT_Z + i];
        }
    }

    /** By the chain rule for W, and then the product rule for G. */
    static void apply(float[] rows, boolean withHeight, int count) {
        shapeX(rows, count);
        shapeZ(rows, count);
        if (withHeight) {
            shapeY(rows, count);
        }
    }

    private static void shapeX(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            chain(rows, X_BY_X, X_BY_Z, i);
        }
        for (int i = 0; i < count; i++) {
            multiply(rows, X, X_BY_X, X_BY_Z, i);
        }
    }

    private static void shapeY(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            chain(rows, Y_BY_X, Y_BY_Z, i);
        }
        for (int i = 0; i < count; i++) {
            multiply(rows, Y, Y_BY_X, Y_BY_Z, i);
        }
    }

    private static void shapeZ(float[] rows, int count) {
        for (int i = 0; i < count; i++) {
            chain(rows, Z_BY_X, Z_BY_Z, i);
        }
        for (int i = 0; i < count; i++) {
            multiply(rows, Z, Z_BY_X, Z_BY_Z, i);
        }
    }

    private static void keep(float[] rows, int row, int i) {
        rows[SHAPING + row + i] = rows[row + i];
    }

    private static void chain(float[] rows, int rowByX, int rowByZ, int i) {
        float shear = rows[SHAPING + X_BY_Z + i];
        float byX = rows[rowByX + i];
        float byZ = rows[rowByZ + i];
        float alongX = byX * (1 + rows[SHAPING + X_BY_X + i]) + byZ * shear;
        rows[rowByZ + i] = byX * shear + byZ * (1 + rows[SHAPING + Z_BY_Z + i]);
        rows[rowByX + i] = alongX;
    }

    private static void multiply(float[] rows, int row, int rowByX, int rowByZ, int i) {
        float gain = 1 + rows[SHAPING + Y + i];
        float value = rows[row + i];
        rows[row + i] = gain * value;
        rows[rowByX + i] = gain * rows[rowByX + i] + value * rows[SHAPING + Y_BY_X + i];
        rows[rowByZ + i] = gain * rows[rowByZ + i] + value * rows[SHAPING + Y_BY_Z + i];
    }
}
