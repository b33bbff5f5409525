package dev.trochoid.water.buoyancy;

import java.util.List;

/** The box round some points, along the hull's axes. */
record Extent(Vec low, Vec size) {
    static Extent of(List<Vec[]> groups) {
        Vec low = new Vec().set(groups.get(0)[0]);
        Vec high = new Vec().set(low);
        for (Vec[] group : groups) {
            for (Vec v : group) {
                low.set(Math.min(low.x, v.x), Math.min(low.y, v.y), Math.min(low.z, v.z));
                high.set(Math.max(high.x, v.x), Math.max(high.y, v.y), Math.max(high.z, v.z));
            }
        }
        return new Extent(low, high.sub(low));
    }

    Extent grown(double margin) {
        Vec all = new Vec().set(margin, margin, margin);
        return new Extent(new Vec().set(low).sub(all), new Vec().set(size).addScaled(2, all));
    }

    Vec centre() {
        return new Vec().set(low).addScaled(0.5, size);
    }

    /** Which of the 27 boxes, a third as large each way, a point lies in. */
    int third(Vec point) {
        int index = 0;
        for (int axis = 0; axis < 3; axis++) {
            index = 3 * index + Math.min(2, (int) (3 * (point.get(axis) - low.get(axis)) / size.get(axis)));
        }
        return index;
    }

    double longest() {
        return Math.max(size.x, Math.max(size.y, size.z));
    }
}
