package dev.trochoid.water.buoyancy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Cuts a hull along a grid, so that each face, or each ball's centre, lies in one cell. */
final class Cells {
    /** Of a cell: a face that reaches no farther into the next is not cut. */
    private static final double SLIVER = 1e-6;

    private final Extent extent;
    private final int[] counts = new int[3];
    private final Map<Integer, List<Vec[]>> contents = new TreeMap<>();

    private Cells(Extent extent, double cellSize) {
        this.extent = extent;
        for (int axis = 0; axis < 3; axis++) {
            counts[axis] = Math.max(1, (int) Math.ceil(extent.size().get(axis) / cellSize - SLIVER));
        }
    }

    /** The polygons of each cell that has any. A polygon of one corner is a point. */
    static List<List<Vec[]>> cut(List<Vec[]> polygons, Extent extent, double cellSize) {
        Cells cells = new Cells(extent, cellSize);
        for (Vec[] polygon : polygons) {
            cells.add(polygon, 0, 0);
        }
        return new ArrayList<>(cells.contents.values());
    }

    private void add(Vec[] polygon, int axis, int cell) {
        if (axis == 3) {
            contents.computeIfAbsent(cell, key -> new ArrayList<>()).add(polygon);
            return;
        }
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Vec corner : polygon) {
            low = Math.min(low, inCells(corner, axis));
            high = Math.max(high, inCells(corner, axis));
        }
        int index = Math.min(counts[axis] - 1, (int) (low + SLIVER));
        Vec[] rest = polygon;
        for (; index + 1 < high - SLIVER; index++) {
            add(side(rest, axis, index + 1, -1), axis + 1, cell * counts[axis] + index);
            rest = side(rest, axis, index + 1, 1);
        }
        add(rest, axis + 1, cell * counts[axis] + index);
    }

    private double inCells(Vec point, int axis) {
        return (point.get(axis) - extent.low().get(axis)) / extent.size().get(axis) * counts[axis];
    }

    /** The part of a polygon above (sign 1) or below (sign −1) a plane of the grid. */
    private Vec[] side(Vec[] polygon, int axis, int plane, int sign) {
        List<Vec> kept = new ArrayList<>();
        Vec last = polygon[polygon.length - 1];
        for (Vec corner : polygon) {
            double from = sign * (inCells(last, axis) - plane);
            double to = sign * (inCells(corner, axis) - plane);
            if (from * to < 0) {
                kept.add(new Vec()
                        .set(last)
                        .addScaled(from / (from - to), new Vec().set(corner).sub(last)));
            }
            if (to >= 0) {
                kept.add(corner);
            }
            last = corner;
        }
        return kept.toArray(Vec[]::new);
    }
}
