package dev.trochoid.water;

import org.jspecify.annotations.Nullable;

/** One thread's search for the water at a point. */
final class PointSearch implements WaterTree.Search {
    private double x;
    private double y;
    private double z;
    private @Nullable WaterSurface best;
    private double bestGap;
    private int bestOrder;

    /** The water whose level is nearest to y; the highest, for a y of +∞. Of equals, the one added last. */
    @Nullable
    WaterSurface find(WaterTree tree, double atX, double atY, double atZ) {
        x = atX;
        y = atY;
        z = atZ;
        tree.run(this);
        WaterSurface found = best;
        best = null;
        return found;
    }

    @Override
    public boolean mayTouch(WaterTree box) {
        return x >= box.minX && x <= box.maxX && z >= box.minZ && z <= box.maxZ;
    }

    @Override
    public void offer(WaterSurface surface, int order) {
        if (surface.contains(x, z)) {
            double level = surface.rank(x, z);
            double gap = y == Double.POSITIVE_INFINITY ? -level : Math.abs(y - level);
            if (best == null || gap < bestGap || (gap == bestGap && order > bestOrder)) {
                best = surface;
                bestGap = gap;
                bestOrder = order;
            }
        }
    }
}
