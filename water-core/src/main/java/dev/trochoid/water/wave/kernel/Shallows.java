package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.shore.Shore;
import java.util.Arrays;

/**
 * The {@link Field} over a seabed: each band of it times a gain for the depth, plus the surf. The bands that cannot
 * feel the bed near a point are summed as one, and where none can, the field is left as it is.
 */
final class Shallows {
    /** The first band to feel the bed, where none does. */
    static final int OPEN = 63;

    /** How fast the depth can fall on the way from a point to its rest position, with room for the spline. */
    private static final double WORST_SLOPE = 1.7 * Shoaling.STEEPEST_BED;

    /** Each component of the displacement, followed by its derivatives along X and Z. */
    private static final int[] SHAPE_ROWS = {
        Lanes.X, Lanes.X_BY_X, Lanes.X_BY_Z, Lanes.Y, Lanes.Y_BY_X, Lanes.Y_BY_Z, Lanes.Z, Lanes.Z_BY_X, Lanes.Z_BY_Z
    };

    private static final int[] VELOCITY_ROWS = {Lanes.VELOCITY_X, Lanes.VELOCITY_Y, Lanes.VELOCITY_Z};

    // A lane's record: the sums in the order of those rows, then the depth and its two derivatives.
    private static final int DEPTH = 9;
    private static final int RECORD = 12;

    private final Field field;
    private final float[] lanes;
    private final ShoreWaves surf = new ShoreWaves();
    private final float[] records = new float[RECORD * Lanes.WIDTH];
    private int firstBand = OPEN;

    Shallows(Field field) {
        this.field = field;
        this.lanes = field.lanes;
    }

    /** The shortest band that may feel the bed wherever the water at a world point has come from. */
    static int firstBand(WaveState state, Shore shore, double x, double z) {
        double least = shore.roughDepth(x, z) - WORST_SLOPE * (state.sidewaysReach() + shore.spacing());
        int band = Math.max(state.shortestBand(), Shoaling.firstBandFeeling(least));
        return band > state.longestBand() ? OPEN : band;
    }

    void select(int band) {
        firstBand = band;
    }

    boolean isOpen() {
        return firstBand == OPEN;
    }

    /** As {@link Field#all}. */
    void all(int count) {
        if (isOpen()) {
            field.all(count);
        } else {
            sum(false, count);
        }
    }

    /** As {@link Field#velocity}. */
    void velocity(int count) {
        if (isOpen()) {
            field.velocity(count);
        } else {
            sum(true, count);
        }
    }

    private void sum(boolean velocity, int count) {
        WaveState state = field.state;
        Shore shore = state.shore();
        for (int lane = 0; shore != null && lane < count; lane++) {
            begin(shore, velocity, lane);
        }
        for (int band = state.longestBand(); band >= firstBand - 1; band--) {
            boolean whole = band < firstBand;
            if (field.narrow(whole ? Integer.MIN_VALUE : band, band)) {
                if (velocity) {
                    field.velocity(count);
                } else {
                    field.all(count);
                }
                addBand(whole ? 0 : (float) (1 / Shoaling.wholeDepth(band)), velocity, count);
            }
        }
        field.narrow(Integer.MIN_VALUE, Integer.MAX_VALUE);
        int[] rows = velocity ? VELOCITY_ROWS : SHAPE_ROWS;
        for (int sum = 0; sum < rows.length; sum++) {
            for (int lane = 0, row = rows[sum]; lane < count; lane++) {
                lanes[row + lane] = records[RECORD * lane + sum];
            }
        }
    }

    /** Reads the bed, and starts the sums with the surf. */
    private void begin(Shore shore, boolean velocity, int lane) {
        double x = field.worldX(lane);
        double z = field.worldZ(lane);
        double[] site = shore.sample(x, z, surf.site);
        int at = RECORD * lane;

        for (int i = 0; i < 3; i++) {
            records[at + DEPTH + i] = (float) site[Shore.TEXEL * i];
        }
        if (!surf.evaluate(field.state, x, z, field.shortestWavelength(), velocity)) {
            Arrays.fill(records, at, at + DEPTH, 0);
            return;
        }
        // In shallow water the whole column moves sideways as one, and its rise falls evenly to nothing at the bed.
        double rise = field.depth() > 0 ? 1 - field.depth() / Math.max(field.depth(), site[0]) : 1;
        if (velocity) {
            take(surf.derivatives[0], rise, at, 1);
            return;
        }
        take(surf.offset, rise, at, 3);
        take(surf.derivatives[0], rise, at + 1, 3);
        take(surf.derivatives[1], rise, at + 2, 3);
    }

    private void take(double[] vector, double rise, int first, int stride) {
        records[first] = (float) vector[0];
        records[first + stride] = (float) (rise * vector[1]);
        records[first + 2 * stride] = (float) vector[2];
    }

    /** {@code perMetre} turns a depth into a share of the band's whole depth; 0 adds the band as it is. */
    private void addBand(float perMetre, boolean velocity, int count) {
        for (int lane = 0; lane < count; lane++) {
            int at = RECORD * lane;
            float share = perMetre == 0 ? 1 : perMetre * records[at + DEPTH];
            float gain = (float) Shoaling.gain(share);
            if (velocity) {
                records[at] += gain * lanes[Lanes.VELOCITY_X + lane];
                records[at + 1] += gain * lanes[Lanes.VELOCITY_Y + lane];
                records[at + 2] += gain * lanes[Lanes.VELOCITY_Z + lane];
            } else {
                float slope = perMetre * (float) Shoaling.gainSlope(share);
                float gainX = slope * records[at + DEPTH + 1];
                float gainZ = slope * records[at + DEPTH + 2];
                addComponent(at, gain, gainX, gainZ, Lanes.X + lane, Lanes.X_BY_X + lane, Lanes.X_BY_Z + lane);
                addComponent(at + 3, gain, gainX, gainZ, Lanes.Y + lane, Lanes.Y_BY_X + lane, Lanes.Y_BY_Z + lane);
                addComponent(at + 6, gain, gainX, gainZ, Lanes.Z + lane, Lanes.Z_BY_X + lane, Lanes.Z_BY_Z + lane);
            }
        }
    }

    private void addComponent(int at, float gain, float gainX, float gainZ, int value, int byX, int byZ) {
        records[at] += gain * lanes[value];
        records[at + 1] += gain * lanes[byX] + gainX * lanes[value];
        records[at + 2] += gain * lanes[byZ] + gainZ * lanes[value];
    }
}
