package dev.trochoid.water.benchmarks;

/** A closed mesh, 12 m long, of about so many triangles. */
final class Ellipsoid {
    final float[] positions;
    final int[] indices;

    Ellipsoid(int triangles) {
        int rings = (int) Math.round(Math.sqrt(triangles / 2.0));
        positions = new float[3 * rings * (rings + 1)];
        indices = new int[6 * rings * rings];
        for (int i = 0; i < rings * (rings + 1); i++) {
            int ring = i / rings;
            double along = Math.PI * ring / rings;
            double round = 2 * Math.PI * (i % rings) / rings;
            positions[3 * i] = (float) (-6 * Math.cos(along));
            positions[3 * i + 1] = (float) (Math.sin(along) * Math.cos(round));
            positions[3 * i + 2] = (float) (2 * Math.sin(along) * Math.sin(round));
            if (ring < rings) {
                int next = ring * rings + (i + 1) % rings;
                System.arraycopy(new int[] {i, next, next + rings, i, next + rings, i + rings}, 0, indices, 6 * i, 6);
            }
        }
    }
}
