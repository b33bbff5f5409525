package dev.trochoid.water.place;

/**
 * Nested boxes over a row of things whose neighbours lie near each other, such as the sides of a shore. Node 1 holds them
 * all. A node n that holds several has the first half in node 2n, and the rest in node 2n + 1.
 */
final class BoxTree {
    /** Least x and z, then greatest, of each node. */
    private final double[] boxes;

    /** One of the four bounds of a thing, in the order of {@link #boxes}. */
    interface Bounds {
        double of(int thing, int bound);
    }

    /** Is shown the things that may be nearer than the best so far, and returns the squared distance to it or a nearer one. */
    interface Search<T> {
        double offer(int thing, double x, double z, T dest);
    }

    BoxTree(int count, Bounds bounds) {
        boxes = new double[4 * 4 * Integer.highestOneBit(count)];
        if (count > 0) {
            build(1, 0, count, bounds);
        }
    }

    private void build(int node, int from, int to, Bounds bounds) {
        int at = 4 * node;
        if (to - from == 1) {
            for (int i = 0; i < 4; i++) {
                boxes[at + i] = bounds.of(from, i);
            }
            return;
        }
        int middle = (from + to) >>> 1;
        build(2 * node, from, middle, bounds);
        build(2 * node + 1, middle, to, bounds);
        for (int i = 0; i < 2; i++) {
            boxes[at + i] = Math.min(boxes[2 * at + i], boxes[2 * at + 4 + i]);
            boxes[at + 2 + i] = Math.max(boxes[2 * at + 2 + i], boxes[2 * at + 6 + i]);
        }
    }

    boolean contains(int node, double x, double z) {
        int at = 4 * node;
        return x >= boxes[at] && z >= boxes[at + 1] && x <= boxes[at + 2] && z <= boxes[at + 3];
    }

    /** The squared distance to the nearest of a node's things, or {@code best} if that is less. */
    <T> double nearest(int node, int from, int to, double x, double z, double best, Search<T> search, T dest) {
        if (to - from == 1) {
            double found = search.offer(from, x, z, dest);
            return found < best ? found : best;
        }
        int middle = (from + to) >>> 1;
        double toFirst = squaredDistance(2 * node, x, z);
        double toSecond = squaredDistance(2 * node + 1, x, z);
        double found = best;
        if (toSecond < toFirst && toSecond < found) {
            found = nearest(2 * node + 1, middle, to, x, z, found, search, dest);
        }
        if (toFirst < found) {
            found = nearest(2 * node, from, middle, x, z, found, search, dest);
        }
        if (toSecond >= toFirst && toSecond < found) {
            found = nearest(2 * node + 1, middle, to, x, z, found, search, dest);
        }
        return found;
    }

    private double squaredDistance(int node, double x, double z) {
        int at = 4 * node;
        double offX = Math.max(0, Math.max(boxes[at] - x, x - boxes[at + 2]));
        double offZ = Math.max(0, Math.max(boxes[at + 1] - z, z - boxes[at + 3]));
        return offX * offX + offZ * offZ;
    }
}
