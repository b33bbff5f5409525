package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.wave.WaveInstant;

/**
 * The distances at which each level of an {@link EndlessMesh} turns into the next. Cell sizes are fixed powers of
 * two, and the distances are continuous in the waves and the lens, so neither a blend nor a zoom makes the mesh pop.
 */
final class MeshLevels {
    /** The number of levels. The coarsest has tiles of 500,000 km. */
    static final int COUNT = 32;

    /** Metres from the camera within which the mesh is held to the queried surface. */
    private static final double EXACT_RANGE = 10;

    private static final int FINEST_EXPONENT = -5;

    // These bound the triangles spent on the exact range when a huge swell carries tiny waves far sideways.
    private static final double MOST_EXACT_CELLS = 384;
    private static final double MOST_DRIFT = 64;

    /** Even flat water has cells this fine near by, which keeps clipped triangles precise. */
    private static final double COARSEST_NEAR_SPACING = 1.25;

    /** A level fades out as the spacing that the waves need grows from twice its cell to this many times. */
    private static final double UNNEEDED_RATIO = 2.25;

    /** From cells of this many significant heights, waves are under a pixel high and the mesh thins out. */
    private static final double FLAT_CELL_IN_HEIGHTS = 16;

    private static final double FLAT_CELLS_TO_THE_EYE = 8;

    /** Stands for "never" in a float, with room to square it. */
    private static final double NEVER = 1e18;

    private final double[] starts = new double[COUNT];
    private final double[] ends = new double[COUNT];

    MeshLevels() {}

    /** The side of a level's cells, in metres. Level 0 is the finest. */
    static double cellSize(int level) {
        return Math.scalb(1.0, level + FINEST_EXPONENT);
    }

    /** The level that a vertex of {@code finest} has become at a distance. */
    int levelAt(double distance, int finest) {
        int level = finest;
        while (level < COUNT - 1 && distance >= morphEnd(level)) {
            level++;
        }
        return level;
    }

    /** {@code zoom} is 1 for a 60° lens, and {@code drift} is how far waves usually carry a point sideways. */
    void update(WaveInstant waves, MeshDetail detail, double zoom, double drift) {
        double nearSpacing = Math.max(
                detail.finestCell * UNNEEDED_RATIO / 2, Math.min(NearSpacing.of(waves), COARSEST_NEAR_SPACING));
        double flatCell = FLAT_CELL_IN_HEIGHTS * waves.significantHeight();
        double finerEnd = 0;
        for (int level = 0; level < COUNT - 1; level++) {
            double cell = cellSize(level);
            double need = Math.min(1, (UNNEEDED_RATIO - nearSpacing / cell) / (UNNEEDED_RATIO - 2));
            if (need < 1e-3) {
                // Every distance is then past its end.
                starts[level] = -2;
                ends[level] = -1;
                continue;
            }
            double relief = Math.min(1, flatCell / cell);
            double range = cell * Math.max(FLAT_CELLS_TO_THE_EYE, zoom * detail.cellsToTheEye * relief * relief);
            double exactRange = Math.min(EXACT_RANGE + Math.min(drift, MOST_DRIFT), MOST_EXACT_CELLS * cell);
            // The gap lets the finer level's vertices arrive before this one's start to slide.
            double start = Math.max(Math.max(1.4 * range, exactRange), finerEnd + cell);
            starts[level] = need * start;
            ends[level] = need * (start + 0.6 * range);
            finerEnd = ends[level];
        }
        starts[COUNT - 1] = NEVER;
        ends[COUNT - 1] = 2 * NEVER;
    }

    /** Metres from the mesh's focus up to which a level's vertices keep their places. */
    double morphStart(int level) {
        return starts[level];
    }

    /** Metres from the mesh's focus at which a level has become the next; negative for a level that is not in use. */
    double morphEnd(int level) {
        return ends[level];
    }
}
