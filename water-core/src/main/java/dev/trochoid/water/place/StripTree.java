package dev.trochoid.water.place;

/** Finds the place on a river nearest to a point, through a tree of boxes over the strips between its ribs. */
final class StripTree {
    private static final int NEWTON_STEPS = 3;

    private final Rib[] ribs;

    /** Least x and z, then greatest, of node n; its children are 2n and 2n + 1. */
    private final double[] boxes;

    StripTree(Rib[] ribs) {
        this.ribs = ribs;
        boxes = new double[4 * 4 * Integer.highestOneBit(ribs.length)];
        build(1, 0, ribs.length - 1);
    }

    private void build(int node, int from, int to) {
        int at = 4 * node;
        if (to - from == 1) {
            Rib a = ribs[from];
            Rib b = ribs[to];
            boxes[at] = Math.min(Math.min(a.xAt(-1), a.xAt(1)), Math.min(b.xAt(-1), b.xAt(1)));
            boxes[at + 1] = Math.min(Math.min(a.zAt(-1), a.zAt(1)), Math.min(b.zAt(-1), b.zAt(1)));
            boxes[at + 2] = Math.max(Math.max(a.xAt(-1), a.xAt(1)), Math.max(b.xAt(-1), b.xAt(1)));
            boxes[at + 3] = Math.max(Math.max(a.zAt(-1), a.zAt(1)), Math.max(b.zAt(-1), b.zAt(1)));
            return;
        }
        int middle = (from + to) >>> 1;
        build(2 * node, from, middle);
        build(2 * node + 1, middle, to);
        for (int i = 0; i < 2; i++) {
            boxes[at + i] = Math.min(boxes[2 * at + i], boxes[2 * at + 4 + i]);
            boxes[at + 2 + i] = Math.max(boxes[2 * at + 2 + i], boxes[2 * at + 6 + i]);
        }
    }

    /** Sets the sample's place. Its squared distance stays infinite for a point that is not finite. */
    void locate(double x, double z, RiverSample dest) {
        int last = ribs.length - 1;
        // A point inside is found by which side of a rib it lies on, far sooner than by distances.
        if (!findInside(1, 0, last, x, z, -1, dest)) {
            dest.squaredDistance = Double.POSITIVE_INFINITY;
            findNearest(1, 0, last, x, z, dest);
        }
    }

    /** Refuses a river that runs over itself. */
    void checkApart() {
        RiverSample found = new RiverSample();
        for (int i = 0; i < ribs.length; i++) {
            for (int across = -1; across <= 1; across++) {
                if (findInside(1, 0, ribs.length - 1, ribs[i].xAt(across), ribs[i].zAt(across), i, found)) {
                    throw ribs[i].refusal(across, "crosses itself", "move the points apart, or make two rivers of it");
                }
            }
        }
    }

    /** The two strips beside the rib {@code skipped} do not count. */
    private boolean findInside(int node, int from, int to, double x, double z, int skipped, RiverSample dest) {
        int at = 4 * node;
        if (!(x >= boxes[at] && z >= boxes[at + 1] && x <= boxes[at + 2] && z <= boxes[at + 3])) {
            return false;
        }
        if (to - from == 1) {
            return from != skipped && to != skipped && enter(from, x, z, dest);
        }
        int middle = (from + to) >>> 1;
        return ribs[middle].ahead(x, z) < 0
                ? findInside(2 * node, from, middle, x, z, skipped, dest)
                        || findInside(2 * node + 1, middle, to, x, z, skipped, dest)
                : findInside(2 * node + 1, middle, to, x, z, skipped, dest)
                        || findInside(2 * node, from, middle, x, z, skipped, dest);
    }

    /** Inverts the bilinear map of a strip: finds the line between its ribs that passes through the point. */
    private boolean enter(int strip, double x, double z, RiverSample dest) {
        Rib a = ribs[strip];
        Rib b = ribs[strip + 1];
        double pastA = a.ahead(x, z);
        double pastB = b.ahead(x, z);
        if (pastA < 0 || pastB > 0) {
            return false;
        }
        double stepX = b.x() - a.x();
        double stepZ = b.z() - a.z();
        double halfX = 0.5 * a.width() * a.rightX();
        double halfZ = 0.5 * a.width() * a.rightZ();
        double turnX = 0.5 * b.width() * b.rightX() - halfX;
        double turnZ = 0.5 * b.width() * b.rightZ() - halfZ;
        double t = pastA / (pastA - pastB);
        double across = 0;
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double offX = x - a.x() - t * stepX;
            double offZ = z - a.z() - t * stepZ;
            double lineX = halfX + t * turnX;
            double lineZ = halfZ + t * turnZ;
            across = (offX * lineX + offZ * lineZ) / (lineX * lineX + lineZ * lineZ);
            t += (offX * lineZ - offZ * lineX) / ((stepX + across * turnX) * lineZ - (stepZ + across * turnZ) * lineX);
        }
        dest.rib = strip;
        dest.toNextRib = Math.max(0, Math.min(1, t));
        dest.across = across;
        dest.squaredDistance = 0;
        return Math.abs(across) <= 1;
    }

    private void findNearest(int node, int from, int to, double x, double z, RiverSample dest) {
        if (!(squaredDistance(node, x, z) < dest.squaredDistance)) {
            return;
        }
        if (to - from == 1) {
            tryEdge(from, 0, -1, 1, -1, x, z, dest);
            tryEdge(from, 0, 1, 1, 1, x, z, dest);
            tryEdge(from, 0, -1, 0, 1, x, z, dest);
            tryEdge(from, 1, -1, 1, 1, x, z, dest);
            return;
        }
        int middle = (from + to) >>> 1;
        if (squaredDistance(2 * node, x, z) <= squaredDistance(2 * node + 1, x, z)) {
            findNearest(2 * node, from, middle, x, z, dest);
            findNearest(2 * node + 1, middle, to, x, z, dest);
        } else {
            findNearest(2 * node + 1, middle, to, x, z, dest);
            findNearest(2 * node, from, middle, x, z, dest);
        }
    }

    /** An edge joins two corners, each given as a rib (0 or 1 of the strip) and a bank. */
    private void tryEdge(int strip, int rib, int bank, int toRib, int toBank, double x, double z, RiverSample dest) {
        double offX = x - ribs[strip + rib].xAt(bank);
        double offZ = z - ribs[strip + rib].zAt(bank);
        double edgeX = ribs[strip + toRib].xAt(toBank) - ribs[strip + rib].xAt(bank);
        double edgeZ = ribs[strip + toRib].zAt(toBank) - ribs[strip + rib].zAt(bank);
        double share = Math.max(0, Math.min(1, (offX * edgeX + offZ * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ)));
        offX -= share * edgeX;
        offZ -= share * edgeZ;
        double squared = offX * offX + offZ * offZ;
        if (squared < dest.squaredDistance) {
            dest.squaredDistance = squared;
            dest.rib = strip;
            dest.toNextRib = rib + share * (toRib - rib);
            dest.across = bank + share * (toBank - bank);
        }
    }

    private double squaredDistance(int node, double x, double z) {
        int at = 4 * node;
        double offX = Math.max(0, Math.max(boxes[at] - x, x - boxes[at + 2]));
        double offZ = Math.max(0, Math.max(boxes[at + 1] - z, z - boxes[at + 3]));
        return offX * offX + offZ * offZ;
    }
}
