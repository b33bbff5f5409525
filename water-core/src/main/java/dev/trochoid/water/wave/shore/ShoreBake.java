package dev.trochoid.water.wave.shore;

import dev.trochoid.water.math.Eikonal;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.ShoreField;
import java.util.Arrays;

/** Works out the texels of a {@link ShoreField} from a grid of depths. */
final class ShoreBake {
    /** The way to the shore is averaged over this many metres each side, so that a lone rock draws no surf. */
    private static final double SHOREWARD_RADIUS = 3;

    private final int columns;
    private final int rows;
    private final float spacing;

    ShoreBake(int columns, int rows, double spacing) {
        this.columns = columns;
        this.rows = rows;
        this.spacing = (float) spacing;
    }

    float[] texels(float[] trueDepths) {
        float[] depths = limitSlope(trueDepths, 1);
        float[] land = limitSlope(trueDepths, -1);
        for (int at = 0; at < depths.length; at++) {
            depths[at] -= land[at];
        }
        float[] travel = travel(depths);
        float[] shoreX = new float[depths.length];
        float[] shoreZ = new float[depths.length];
        for (int at = 0; at < depths.length; at++) {
            // Where fronts from two shores meet, the gradient falls short of this, and the surf fades.
            float scale = -spacing / cost(depths[at]);
            shoreX[at] = scale * slopeX(travel, at);
            shoreZ[at] = scale * slopeZ(travel, at);
        }
        int radius = (int) Math.max(1, Math.min(16, Math.rint(SHOREWARD_RADIUS / spacing)));
        shoreX = blur(shoreX, radius);
        shoreZ = blur(shoreZ, radius);
        float[] texels = new float[ShoreField.TEXEL * depths.length];
        for (int at = 0; at < depths.length; at++) {
            float excess = Math.max(1, (float) Math.sqrt(shoreX[at] * shoreX[at] + shoreZ[at] * shoreZ[at]));
            texels[ShoreField.TEXEL * at] = depths[at];
            texels[ShoreField.TEXEL * at + 1] = travel[at];
            texels[ShoreField.TEXEL * at + 2] = shoreX[at] / excess;
            texels[ShoreField.TEXEL * at + 3] = shoreZ[at] / excess;
        }
        return texels;
    }

    /** The depths on one side of the waterline, made shallower wherever they are too steep. */
    private float[] limitSlope(float[] depths, float sign) {
        float[] limited = new float[depths.length];
        for (int at = 0; at < depths.length; at++) {
            limited[at] = Math.max(0, sign * depths[at]);
        }
        float[] costs = new float[depths.length];
        Arrays.fill(costs, (float) Shoaling.STEEPEST_BED * spacing);
        Eikonal.relax(limited, costs, columns);
        return limited;
    }

    /** From the waterline: positive to seaward, and 0 everywhere if there is none. */
    private float[] travel(float[] depths) {
        float[] travel = new float[depths.length];
        float[] costs = new float[depths.length];
        for (int at = 0; at < depths.length; at++) {
            costs[at] = cost(depths[at]);
            travel[at] = Float.POSITIVE_INFINITY;
            if (touchesWaterline(depths, at)) {
                float slopeX = slopeX(depths, at);
                float slopeZ = slopeZ(depths, at);
                float rise = spacing * (float) Math.sqrt(slopeX * slopeX + slopeZ * slopeZ);
                travel[at] = costs[at] * (Math.abs(depths[at]) < rise ? Math.abs(depths[at]) / rise : 1);
            }
        }
        Eikonal.relax(travel, costs, columns);
        for (int at = 0; at < depths.length; at++) {
            travel[at] = Float.isFinite(travel[at]) ? (depths[at] > 0 ? travel[at] : -travel[at]) : 0;
        }
        return blur(travel, 1);
    }

    private float cost(float depth) {
        return spacing / (float) Math.sqrt(Math.max(0, depth) + Shoaling.SWASH_DEPTH);
    }

    private boolean touchesWaterline(float[] depths, int at) {
        boolean wet = depths[at] > 0;
        return wet != (depths[beside(at, -1, 0)] > 0)
                || wet != (depths[beside(at, 1, 0)] > 0)
                || wet != (depths[beside(at, 0, -1)] > 0)
                || wet != (depths[beside(at, 0, 1)] > 0);
    }

    private float slopeX(float[] values, int at) {
        int before = beside(at, -1, 0);
        int after = beside(at, 1, 0);
        return (values[after] - values[before]) / (spacing * (after - before));
    }

    private float slopeZ(float[] values, int at) {
        int before = beside(at, 0, -1);
        int after = beside(at, 0, 1);
        return (values[after] - values[before]) * columns / (spacing * (after - before));
    }

    private int beside(int at, int right, int down) {
        int column = Math.max(0, Math.min(columns - 1, at % columns + right));
        return Math.max(0, Math.min(rows - 1, at / columns + down)) * columns + column;
    }

    /** A box twice along each axis, which is a tent. */
    private float[] blur(float[] values, int radius) {
        float[] blurred = values;
        for (int pass = 0; pass < 2; pass++) {
            blurred = boxAlongZ(boxAlongX(blurred, radius), radius);
        }
        return blurred;
    }

    private float[] boxAlongX(float[] values, int radius) {
        float[] boxed = new float[values.length];
        double share = 1.0 / (2 * radius + 1);
        for (int first = 0; first < values.length; first += columns) {
            double sum = 0;
            for (int i = -radius; i <= radius; i++) {
                sum += values[first + Math.max(0, Math.min(columns - 1, i))];
            }
            for (int i = 0; i < columns; i++) {
                boxed[first + i] = (float) (sum * share);
                sum += (double) values[first + Math.min(columns - 1, i + radius + 1)]
                        - values[first + Math.max(0, i - radius)];
            }
        }
        return boxed;
    }

    /** Row by row, with a sum for each column: walking down a column would miss the cache at every step. */
    private float[] boxAlongZ(float[] values, int radius) {
        float[] boxed = new float[values.length];
        double share = 1.0 / (2 * radius + 1);
        double[] sums = new double[columns];
        for (int row = -radius; row <= radius; row++) {
            for (int i = 0, first = firstOf(row); i < columns; i++) {
                sums[i] += values[first + i];
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int i = 0, entering = firstOf(row + radius + 1), leaving = firstOf(row - radius); i < columns; i++) {
                boxed[row * columns + i] = (float) (sums[i] * share);
                sums[i] += (double) values[entering + i] - values[leaving + i];
            }
        }
        return boxed;
    }

    private int firstOf(int row) {
        return Math.max(0, Math.min(rows - 1, row)) * columns;
    }
}
