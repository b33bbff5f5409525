package dev.trochoid.water.grid;

import dev.trochoid.water.math.Check;

/** Finds the square grid that samples waves as coarsely as a triangle mesh does. */
final class TriangleSpacing {
    private TriangleSpacing() {}

    static double widest(float[] positions, int[] triangles) {
        checkTriples("positions.length", positions.length, "give x, y and z for each vertex");
        checkTriples("triangles.length", triangles.length, "give three indices for each triangle");
        double widest = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            int a = offset(positions, triangles[i]);
            int b = offset(positions, triangles[i + 1]);
            int c = offset(positions, triangles[i + 2]);
            widest = Math.max(
                    widest,
                    spacing(
                            (double) positions[b] - positions[a],
                            (double) positions[b + 2] - positions[a + 2],
                            (double) positions[c] - positions[a],
                            (double) positions[c + 2] - positions[a + 2]));
        }
        return Check.positive("the mesh's spacing", widest, "give triangles that have an area in the XZ plane");
    }

    /**
     * Aliasing starts with the wave that crosses the rows of vertices farthest apart: the tallest altitude. A sliver
     * has no tall altitude but still cuts through crests, so its longest edge counts as the diagonal of a cell.
     */
    private static double spacing(double ux, double uz, double vx, double vz) {
        double twiceArea = Math.abs(ux * vz - uz * vx);
        if (twiceArea == 0) {
            return 0;
        }
        double u = ux * ux + uz * uz;
        double v = vx * vx + vz * vz;
        double w = (ux - vx) * (ux - vx) + (uz - vz) * (uz - vz);
        double altitude = twiceArea / Math.sqrt(Math.min(u, Math.min(v, w)));
        return Math.max(altitude, Math.sqrt(Math.max(u, Math.max(v, w)) / 2));
    }

    private static int offset(float[] positions, int index) {
        int offset = 3 * Check.range("a vertex index", index, 0, positions.length / 3 - 1, "count vertices from 0");
        Check.finite("a vertex's x", positions[offset], "give metres");
        Check.finite("a vertex's z", positions[offset + 2], "give metres");
        return offset;
    }

    private static void checkTriples(String name, int length, String cure) {
        if (length == 0 || length % 3 != 0) {
            throw Check.refusal(name, length, "a multiple of 3 above 0", cure);
        }
    }
}
