package dev.trochoid.water.wave.shore;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.QuadraticSpline;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.ShoreField;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The texels of a {@link ShoreField}, and their reading by queries. */
public final class Shore implements ShoreField {
    /** Cells beyond the edge over which the bed begins to sink. */
    private static final double EDGE_ROUNDING = 4;

    private final float[] texels;
    private final int columns;
    private final int rows;
    private final double spacing;
    private final double perMetre;
    private final double cornerX;
    private final double cornerZ;

    /** Texel (i, j), with i running fastest, lies at the corner plus (i, j) × spacing. Land has a negative depth. */
    public Shore(float[] depths, int columns, double spacing, double cornerX, double cornerZ) {
        this.columns = Check.range("columns", columns, 2, MAX_SIDE, "use a coarser grid");
        this.rows = Check.range("rows", depths.length / columns, 2, MAX_SIDE, "use a coarser grid");
        this.spacing = Check.range("spacing", spacing, 0.01, 1e5, "give metres");
        perMetre = 1 / spacing;
        this.cornerX = Check.coordinate("cornerX", cornerX, "give metres");
        this.cornerZ = Check.coordinate("cornerZ", cornerZ, "give metres");
        for (float depth : depths) {
            Check.coordinate("a depth", depth, "give metres");
        }
        this.texels = new ShoreBake(columns, rows, spacing).texels(Arrays.copyOf(depths, columns * rows));
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public double spacing() {
        return spacing;
    }

    @Override
    public double cornerX() {
        return cornerX;
    }

    @Override
    public double cornerZ() {
        return cornerZ;
    }

    @Override
    public FloatBuffer writeTexels(FloatBuffer dest) {
        Check.range("dest.remaining()", dest.remaining(), texels.length, Integer.MAX_VALUE, "give a larger buffer");
        return dest.put(texels);
    }

    /** The depth at the nearest texel; quick, and within {@link #spacing} times the steepest slope of the true one. */
    public double roughDepth(double x, double z) {
        double u = (x - cornerX) * perMetre;
        double v = (z - cornerZ) * perMetre;
        return texels[TEXEL * (nearest(v, rows) * columns + nearest(u, columns))]
                + sink(beyond(u, columns))
                + sink(beyond(v, rows));
    }

    /** Fills twelve doubles: the four values at a world point, then their derivatives along X, then along Z. */
    public double[] sample(double x, double z, double[] dest) {
        double u = (x - cornerX) * perMetre;
        double v = (z - cornerZ) * perMetre;
        double beyondX = beyond(u, columns);
        double beyondZ = beyond(v, rows);
        int column = nearest(u, columns);
        int row = nearest(v, rows);
        float pastX = (float) (u - beyondX - column);
        float pastZ = (float) (v - beyondZ - row);
        int left = column > 0 ? -TEXEL : 0;
        int right = column < columns - 1 ? TEXEL : 0;
        int own = TEXEL * (row * columns + column);
        int near = row > 0 ? own - TEXEL * columns : own;
        int far = row < rows - 1 ? own + TEXEL * columns : own;
        for (int channel = 0; channel < TEXEL; channel++, near++, own++, far++) {
            float nearValue = QuadraticSpline.value(texels[near + left], texels[near], texels[near + right], pastX);
            float ownValue = QuadraticSpline.value(texels[own + left], texels[own], texels[own + right], pastX);
            float farValue = QuadraticSpline.value(texels[far + left], texels[far], texels[far + right], pastX);
            float nearSlope = QuadraticSpline.slope(texels[near + left], texels[near], texels[near + right], pastX);
            float ownSlope = QuadraticSpline.slope(texels[own + left], texels[own], texels[own + right], pastX);
            float farSlope = QuadraticSpline.slope(texels[far + left], texels[far], texels[far + right], pastX);
            dest[channel] = QuadraticSpline.value(nearValue, ownValue, farValue, pastZ);
            dest[TEXEL + channel] = QuadraticSpline.value(nearSlope, ownSlope, farSlope, pastZ) * perMetre;
            dest[2 * TEXEL + channel] = QuadraticSpline.slope(nearValue, ownValue, farValue, pastZ) * perMetre;
        }
        if (beyondX != 0 || beyondZ != 0) {
            sinkBeyondEdge(beyondX, beyondZ, dest);
        }
        return dest;
    }

    /** Down an even slope, the travel is 2√depth over the slope. */
    private void sinkBeyondEdge(double beyondX, double beyondZ, double[] site) {
        double edge = site[0];
        double depth = edge + sink(beyondX) + sink(beyondZ);
        site[0] = depth;
        site[1] += travelDown(depth) - travelDown(edge);
        for (int axis = TEXEL; axis <= 2 * TEXEL; axis += TEXEL) {
            double edgeSlope = site[axis];
            site[axis] += sinkSlope(axis == TEXEL ? beyondX : beyondZ);
            site[axis + 1] += travelDownSlope(depth) * site[axis] - travelDownSlope(edge) * edgeSlope;
        }
    }

    private static double travelDown(double depth) {
        return 2 * Math.sqrt(Shoaling.softDepth(depth, Shoaling.SWASH_DEPTH)) / Shoaling.STEEPEST_BED;
    }

    private static double travelDownSlope(double depth) {
        return travelDown(depth) / (2 * Math.sqrt(depth * depth + 4 * Shoaling.SWASH_DEPTH * Shoaling.SWASH_DEPTH));
    }

    private double sink(double beyond) {
        return beyond == 0 ? 0 : Shoaling.STEEPEST_BED * spacing * beyond * beyond / (Math.abs(beyond) + EDGE_ROUNDING);
    }

    private static double sinkSlope(double beyond) {
        double rounded = Math.abs(beyond) + EDGE_ROUNDING;
        return Shoaling.STEEPEST_BED * beyond * (rounded + EDGE_ROUNDING) / (rounded * rounded);
    }

    /** Cells past where the spline has levelled off, half a cell outside the last texel. */
    private static double beyond(double cells, int count) {
        return cells < -0.5 ? cells + 0.5 : cells > count - 0.5 ? cells - (count - 0.5) : 0;
    }

    private static int nearest(double cells, int count) {
        return Math.max(0, Math.min(count - 1, (int) (cells + 0.5)));
    }
}
