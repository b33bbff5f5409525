package dev.trochoid.water.place;

/** Finds the place on a river nearest to a point, through a tree of boxes over the strips between its ribs. */
final class StripTree {
    private static final int NEWTON_STEPS = 3;

    private final Rib[] ribs;

    private final BoxTree boxes;
    private final BoxTree.Search<RiverSample> edges = this::tryEdges;

    StripTree(Rib[] ribs) {
        this.ribs = ribs;
        boxes = new BoxTree(
                ribs.length - 1,
                (strip, bound) -> bound < 2
                        ? Math.min(bound(ribs[strip], bound), bound(ribs[strip + 1], bound))
                        : Math.max(bound(ribs[strip], bound), bound(ribs[strip + 1], bound)));
    }

    private static double bound(Rib rib, int bound) {
        double left = bound % 2 == 0 ? rib.xAt(-1) : rib.zAt(-1);
        double right = bound % 2 == 0 ? rib.xAt(1) : rib.zAt(1);
        return bound < 2 ? Math.min(left, right) : Math.max(left, right);
    }

    /** Sets the sample's place. Its squared distance stays infinite for a point that is not finite. */
    void locate(double x, double z, RiverSample dest) {
        int last = ribs.length - 1;
        // A point inside is found by which side of a rib it lies on, far sooner than by distances.
        if (!findInside(1, 0, last, x, z, -1, dest)) {
            dest.squaredDistance = Double.POSITIVE_INFINITY;
            boxes.nearest(1, 0, last, x, z, dest.squaredDistance, edges, dest);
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
        if (!boxes.contains(node, x, z)) {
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

    private double tryEdges(int strip, double x, double z, RiverSample dest) {
        tryEdge(strip, 0, -1, 1, -1, x, z, dest);
        tryEdge(strip, 0, 1, 1, 1, x, z, dest);
        tryEdge(strip, 0, -1, 0, 1, x, z, dest);
        tryEdge(strip, 1, -1, 1, 1, x, z, dest);
        return dest.squaredDistance;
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
}
