package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.QuadraticSpline;
import dev.trochoid.water.wave.FftCascade;

/**
 * Reads a grid's spline at many points. Fetching texels cannot be vectorised, so for a large batch that has a loop
 * which does nothing else. A few points go through one loop with the same arithmetic, and so get the same bits.
 */
final class GridReader {
    private static final int FEWEST_VECTORISED = 48;

    /** A whole number of cells, of 12 bits and a sign, times a share of this many steps is exact in a float. */
    private static final double HIGH_STEPS = 4096;

    /** The last reading. Derivatives are by texels along u and v. */
    final Rows rows;

    private final float[] pastU;
    private final float[] pastV;
    private final float[] offsets;
    private final int[] corners;
    private final float[][] values;
    private final float[][] slopes;
    private final float[] spare;

    GridReader(int width) {
        rows = new Rows(width);
        pastU = new float[width];
        pastV = new float[width];
        offsets = new float[width];
        corners = new int[width];
        values = new float[][] {rows.value, rows.byX, new float[width]};
        slopes = new float[][] {rows.byZ, new float[width], new float[width]};
        spare = new float[width];
    }

    /** Finds the first of each point's nine texels, and how far the point lies past the middle one. */
    void locate(Grid grid, FftCascade cascade, Places places, WarpRows warped, int count) {
        double perX = cascade.axisX() / cascade.size();
        double perZ = cascade.axisZ() / cascade.size();
        turns(cascade.u(places.originX, places.originZ), perX, perZ, places, warped, count, pastU);
        turns(cascade.v(places.originX, places.originZ), -perZ, perX, places, warped, count, pastV);
        split(pastU, grid.resolution, count, offsets);
        split(pastV, grid.resolution, count, spare);
        index(offsets, spare, grid.stride, grid.resolution, count, corners);
    }

    void read(Grid grid, int component, int count) {
        if (count < FEWEST_VECTORISED) {
            readEach(grid, component, count);
            return;
        }
        for (int line = 0; line < 3; line++) {
            fetch(grid.texels, line * grid.stride + component, corners, count, values[line], slopes[line], spare);
            interpolate(values[line], slopes[line], spare, pastV, count);
        }
        interpolate(values[0], values[1], values[2], pastU, count);
        interpolate(slopes[0], slopes[1], slopes[2], pastU, count);
    }

    void addNearest(Grid grid, int component, float share, int count, float[] sums) {
        int offset = grid.stride + Grid.TEXEL + component;
        for (int i = 0; i < count; i++) {
            sums[i] += share * grid.texels[corners[i] + offset];
        }
    }

    private void readEach(Grid grid, int component, int count) {
        float[] texels = grid.texels;
        for (int i = 0; i < count; i++) {
            int first = corners[i] + component;
            int second = first + grid.stride;
            int third = second + grid.stride;
            float v = pastV[i];
            float a = value(texels, first, v);
            float b = value(texels, second, v);
            float c = value(texels, third, v);
            float u = pastU[i];
            rows.value[i] = QuadraticSpline.value(a, b, c, u);
            rows.byX[i] = QuadraticSpline.slope(a, b, c, u);
            rows.byZ[i] = QuadraticSpline.value(
                    slope(texels, first, v), slope(texels, second, v), slope(texels, third, v), u);
        }
    }

    private static float value(float[] texels, int at, float past) {
        return QuadraticSpline.value(texels[at], texels[at + Grid.TEXEL], texels[at + 2 * Grid.TEXEL], past);
    }

    private static float slope(float[] texels, int at, float past) {
        return QuadraticSpline.slope(texels[at], texels[at + Grid.TEXEL], texels[at + 2 * Grid.TEXEL], past);
    }

    private static void fetch(float[] texels, int offset, int[] corners, int count, float[] a, float[] b, float[] c) {
        for (int i = 0; i < count; i++) {
            int at = corners[i] + offset;
            float first = texels[at];
            float second = texels[at + Grid.TEXEL];
            float third = texels[at + 2 * Grid.TEXEL];
            a[i] = first;
            b[i] = second;
            c[i] = third;
        }
    }

    /** Leaves the value in {@code a} and the slope in {@code b}. */
    private static void interpolate(float[] a, float[] b, float[] c, float[] past, int count) {
        for (int i = 0; i < count; i++) {
            float value = QuadraticSpline.value(a[i], b[i], c[i], past[i]);
            float slope = QuadraticSpline.slope(a[i], b[i], c[i], past[i]);
            a[i] = value;
            b[i] = slope;
        }
    }

    /** A tile coordinate, within half a tile of zero. Whole tiles come off the exact part before the rest is added. */
    private static void turns(
            double start, double perX, double perZ, Places places, WarpRows warped, int count, float[] dest) {
        double cellX = FastSine.reduce(perX * places.cellMetres);
        double cellZ = FastSine.reduce(perZ * places.cellMetres);
        float highX = (float) (Math.rint(cellX * HIGH_STEPS) / HIGH_STEPS);
        float highZ = (float) (Math.rint(cellZ * HIGH_STEPS) / HIGH_STEPS);
        Rows.setTurns(dest, 0, places.cellX, highX, places.cellZ, highZ, count);
        Rows.addTurns(
                dest,
                (float) start,
                places.cellX,
                (float) (cellX - highX),
                places.cellZ,
                (float) (cellZ - highZ),
                count);
        Rows.addTurns(dest, 0, warped.x, (float) perX, warped.z, (float) perZ, count);
    }

    private static void split(float[] turns, float resolution, int count, float[] nearest) {
        for (int i = 0; i < count; i++) {
            float texels = turns[i] * resolution;
            float whole = FastSine.round(texels);
            turns[i] = texels - whole;
            nearest[i] = whole;
        }
    }

    private static void index(float[] us, float[] vs, int stride, int resolution, int count, int[] dest) {
        for (int i = 0; i < count; i++) {
            dest[i] = wrapped(us[i], resolution) * stride + wrapped(vs[i], resolution) * Grid.TEXEL;
        }
    }

    /** The texel before. The sum leaves the whole number in the float's lowest bits, sooner than a cast would. */
    private static int wrapped(float nearest, int resolution) {
        return Float.floatToRawIntBits(nearest + (0x1.8p23f - 1)) & (resolution - 1);
    }
}
