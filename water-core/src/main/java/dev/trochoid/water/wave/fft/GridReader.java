package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.QuadraticSpline;
import org.jspecify.annotations.Nullable;

/**
 * Adds a grid's spline at many points to their sums. Fetching texels cannot be vectorised, so for a large batch that has
 * a loop which does nothing else. A few points go through one loop with the same arithmetic, and so get the same bits.
 */
final class GridReader {
    /** What to multiply the components along X, Y and Z by. One whose share is 0 is not read. */
    final float[] shares = new float[Grid.TEXEL];

    private final Places places;
    private final WarpRows warped;
    private final Rows[] sums;

    /** The last reading. Derivatives are by texels along u and v. */
    private final Rows rows;

    private final float[] pastU;
    private final float[] pastV;
    private final float[] offsets;
    private final int[] corners;
    private final float[][] values;
    private final float[][] slopes;
    private final float[] spare;

    GridReader(int width, Places places, WarpRows warped, Rows[] sums) {
        this.places = places;
        this.warped = warped;
        this.sums = sums;
        rows = new Rows(width);
        pastU = new float[width];
        pastV = new float[width];
        offsets = new float[width];
        corners = new int[width];
        values = new float[][] {rows.value, rows.byX, new float[width]};
        slopes = new float[][] {rows.byZ, new float[width], new float[width]};
        spare = new float[width];
    }

    /** {@code own} holds a further share for each point, if it has one. */
    void add(Grid grid, Tile tile, float @Nullable [] own, int count) {
        if (count < Rows.FEW) {
            for (int i = 0; i < count; i++) {
                addOne(grid, tile, own == null ? 1 : own[i], i);
            }
            return;
        }
        locate(grid, tile, count);
        for (int component = 0; component < sums.length; component++) {
            if (shares[component] != 0) {
                read(grid, component, count);
                if (own != null) {
                    rows.scale(own, count);
                }
                sums[component].addTurned(
                        rows, shares[component], grid.resolution * tile.u.perX, grid.resolution * tile.u.perZ, count);
            }
        }
    }

    /** Only the sideways motion of the nearest texel, without derivatives. */
    void addNearest(Grid grid, Tile tile, int count) {
        if (count >= Rows.FEW) {
            locate(grid, tile, count);
        }
        for (int i = 0; i < count; i++) {
            int middle = (count < Rows.FEW ? locateOne(grid, tile, i) : corners[i]) + grid.stride + Grid.TEXEL;
            sums[0].value[i] += shares[0] * grid.texels[middle];
            sums[2].value[i] += shares[2] * grid.texels[middle + 2];
        }
    }

    /** Finds the first of each point's nine texels, and how far the point lies past the middle one. */
    private void locate(Grid grid, Tile tile, int count) {
        tile.u.turns(places, warped, count, pastU);
        tile.v.turns(places, warped, count, pastV);
        split(pastU, grid.resolution, count, offsets);
        split(pastV, grid.resolution, count, spare);
        index(offsets, spare, grid.stride, grid.resolution, count, corners);
    }

    private int locateOne(Grid grid, Tile tile, int i) {
        float u = tile.u.turns(places, warped, i) * grid.resolution;
        float v = tile.v.turns(places, warped, i) * grid.resolution;
        pastU[i] = u - FastSine.round(u);
        pastV[i] = v - FastSine.round(v);
        return corner(FastSine.round(u), FastSine.round(v), grid.stride, grid.resolution);
    }

    private void read(Grid grid, int component, int count) {
        for (int line = 0; line < 3; line++) {
            fetch(grid.texels, line * grid.stride + component, corners, count, values[line], slopes[line], spare);
            interpolate(values[line], slopes[line], spare, pastV, count);
        }
        interpolate(values[0], values[1], values[2], pastU, count);
        interpolate(slopes[0], slopes[1], slopes[2], pastU, count);
    }

    private void addOne(Grid grid, Tile tile, float own, int i) {
        float[] texels = grid.texels;
        int corner = locateOne(grid, tile, i);
        float u = pastU[i];
        float v = pastV[i];
        for (int component = 0; component < Grid.TEXEL; component++) {
            if (shares[component] != 0) {
                int first = corner + component;
                int second = first + grid.stride;
                int third = second + grid.stride;
                float a = value(texels, first, v);
                float b = value(texels, second, v);
                float c = value(texels, third, v);
                float byV = QuadraticSpline.value(
                        slope(texels, first, v), slope(texels, second, v), slope(texels, third, v), u);
                sums[component].addTurned(
                        i,
                        own * QuadraticSpline.value(a, b, c, u),
                        own * QuadraticSpline.slope(a, b, c, u),
                        own * byV,
                        shares[component],
                        grid.resolution * tile.u.perX,
                        grid.resolution * tile.u.perZ);
            }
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
            dest[i] = corner(us[i], vs[i], stride, resolution);
        }
    }

    private static int corner(float u, float v, int stride, int resolution) {
        return wrapped(u, resolution) * stride + wrapped(v, resolution) * Grid.TEXEL;
    }

    /** The texel before. The sum leaves the whole number in the float's lowest bits, sooner than a cast would. */
    private static int wrapped(float nearest, int resolution) {
        return Float.floatToRawIntBits(nearest + (0x1.8p23f - 1)) & (resolution - 1);
    }
}
