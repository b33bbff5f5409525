package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Fading;
import dev.trochoid.water.wave.fft.Places;
import dev.trochoid.water.wave.fft.Rows;
import dev.trochoid.water.wave.fft.SeaReader;
import dev.trochoid.water.wave.fft.Seas;

/** Adds the FFT seas to the sums in each lane. Each loop has constant rows, which the JIT needs to vectorise it. */
final class SeaSum {
    private final float[] lanes;
    private Seas seas;
    private final SeaReader reader;

    SeaSum(Seas seas, float[] lanes, Fading fading) {
        this.lanes = lanes;
        this.seas = seas;
        this.reader = new SeaReader(seas, fading, Lanes.WIDTH);
    }

    void bind(Seas others) {
        seas = others;
        reader.bind(others);
    }

    void select(double shortestWavelength, double depth) {
        reader.select(shortestWavelength, depth);
    }

    boolean narrow(int shortestBand, int longestBand) {
        return reader.narrow(shortestBand, longestBand);
    }

    void moveTo(double x, double z) {
        reader.places.originX = x;
        reader.places.originZ = z;
    }

    /** A rough sum is enough for a step toward the rest point, and has no height. */
    void addDisplacement(int cascades, boolean rough, int count) {
        takePlaces(count);
        for (int sea = 0; sea < seas.count(); sea++) {
            reader.readDisplacement(sea, cascades, rough, count);
            addX(lanes, reader.sums[0], count);
            addZ(lanes, reader.sums[2], count);
            if (!rough) {
                addY(lanes, reader.sums[1], count);
            }
        }
    }

    void addVelocity(int count) {
        takePlaces(count);
        for (int sea = 0; sea < seas.count(); sea++) {
            reader.readVelocity(sea, count);
            addVelocity(lanes, reader.sums[0].value, reader.sums[1].value, reader.sums[2].value, count);
        }
    }

    private void takePlaces(int count) {
        Places places = reader.places;
        if (seas.count() > 0 && count == 1) {
            places.cellX[0] = lanes[Lanes.CELL_X];
            places.cellZ[0] = lanes[Lanes.CELL_Z];
            places.x[0] = lanes[Lanes.AT_X];
            places.z[0] = lanes[Lanes.AT_Z];
        } else if (seas.count() > 0) {
            System.arraycopy(lanes, Lanes.CELL_X, places.cellX, 0, count);
            System.arraycopy(lanes, Lanes.CELL_Z, places.cellZ, 0, count);
            System.arraycopy(lanes, Lanes.AT_X, places.x, 0, count);
            System.arraycopy(lanes, Lanes.AT_Z, places.z, 0, count);
        }
    }

    private static void addX(float[] lanes, Rows rows, int count) {
        for (int i = 0; i < count; i++) {
            lanes[Lanes.X + i] += rows.value[i];
            lanes[Lanes.X_BY_X + i] += rows.byX[i];
            lanes[Lanes.X_BY_Z + i] += rows.byZ[i];
        }
    }

    private static void addY(float[] lanes, Rows rows, int count) {
        for (int i = 0; i < count; i++) {
            lanes[Lanes.Y + i] += rows.value[i];
            lanes[Lanes.Y_BY_X + i] += rows.byX[i];
            lanes[Lanes.Y_BY_Z + i] += rows.byZ[i];
        }
    }

    private static void addZ(float[] lanes, Rows rows, int count) {
        for (int i = 0; i < count; i++) {
            lanes[Lanes.Z + i] += rows.value[i];
            lanes[Lanes.Z_BY_X + i] += rows.byX[i];
            lanes[Lanes.Z_BY_Z + i] += rows.byZ[i];
        }
    }

    private static void addVelocity(float[] lanes, float[] xs, float[] ys, float[] zs, int count) {
        for (int i = 0; i < count; i++) {
            lanes[Lanes.VELOCITY_X + i] += xs[i];
            lanes[Lanes.VELOCITY_Y + i] += ys[i];
            lanes[Lanes.VELOCITY_Z + i] += zs[i];
        }
    }
}
