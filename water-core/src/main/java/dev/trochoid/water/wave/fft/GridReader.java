package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.QuadraticSpline;
import dev.trochoid.water.wave.FftCascade;

/** Reads a grid's spline at many points. This is the one part of a query that cannot be vectorised. */
final class GridReader {
    /** A double this large has no fraction, so adding it rounds, and leaves the whole number in its lowest bits. */
    private static final double ROUNDER = 0x1.8p52;

    /** The last reading. Derivatives are by texels along u and v. */
    final Rows[] rows;

    private final int[] corners;
    private final float[] pastU;
    private final float[] pastV;

    GridReader(int width) {
        rows = Rows.ofVector(width);
        corners = new int[width];
        pastU = new float[width];
        pastV = new float[width];
    }

    /** Finds each point's texels. That holds for every grid of this cascade and resolution. */
    void locate(Grid grid, FftCascade cascade, Places places, WarpRows warped, int count) {
        double perX = grid.resolution * cascade.axisX() / cascade.size();
        double perZ = grid.resolution * cascade.axisZ() / cascade.size();
        // Less one, so that rounding gives the first of the three texels and not the middle one.
        double startU = grid.resolution * cascade.u(places.originX, places.originZ) - 1;
        double startV = grid.resolution * cascade.v(places.originX, places.originZ) - 1;
        int mask = grid.resolution - 1;
        for (int i = 0; i < count; i++) {
            double x = (double) places.cellX[i] + warped.x[i];
            double z = (double) places.cellZ[i] + warped.z[i];
            double u = startU + x * perX + z * perZ;
            double v = startV + z * perX - x * perZ;
            double wholeU = u + ROUNDER;
            double wholeV = v + ROUNDER;
            pastU[i] = (float) (u - (wholeU - ROUNDER));
            pastV[i] = (float) (v - (wholeV - ROUNDER));
            corners[i] = ((int) Double.doubleToRawLongBits(wholeU) & mask) * grid.stride
                    + ((int) Double.doubleToRawLongBits(wholeV) & mask) * Grid.TEXEL;
        }
    }

    void read(Grid grid, int component, int count) {
        float[] texels = grid.texels;
        int stride = grid.stride;
        Rows dest = rows[component];
        for (int i = 0; i < count; i++) {
            int first = corners[i] + component;
            int second = first + stride;
            int third = second + stride;
            float v = pastV[i];
            float before = QuadraticSpline.weightBefore(v);
            float after = QuadraticSpline.weightAfter(v);
            float a = texels[first + Grid.TEXEL];
            float aRise = a - texels[first];
            float aNext = texels[first + 2 * Grid.TEXEL] - a;
            float b = texels[second + Grid.TEXEL];
            float bRise = b - texels[second];
            float bNext = texels[second + 2 * Grid.TEXEL] - b;
            float c = texels[third + Grid.TEXEL];
            float cRise = c - texels[third];
            float cNext = texels[third + 2 * Grid.TEXEL] - c;
            a += after * aNext - before * aRise;
            b += after * bNext - before * bRise;
            c += after * cNext - before * cRise;
            float u = pastU[i];
            float left = QuadraticSpline.weightBefore(u);
            float right = QuadraticSpline.weightAfter(u);
            float middle = 1 - left - right;
            dest.value[i] = left * a + middle * b + right * c;
            dest.byX[i] = (0.5f - u) * (b - a) + (0.5f + u) * (c - b);
            dest.byZ[i] = (0.5f - v) * (left * aRise + middle * bRise + right * cRise)
                    + (0.5f + v) * (left * aNext + middle * bNext + right * cNext);
        }
    }
}
