package dev.trochoid.water.place;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;

/** Makes the outline of a river, with corners only where a bank bends. */
final class Banks {
    /** Of the width. */
    private static final double TOLERANCE = 0.002;

    /** The most ribs that one side passes, which bounds the work on a straight reach. */
    private static final int LONGEST_SIDE = 64;

    private Banks() {}

    static Outline outline(Rib[] ribs) {
        for (double tolerance = TOLERANCE; ; tolerance *= 2) {
            List<Rib> left = corners(ribs, -1, tolerance);
            List<Rib> right = corners(ribs, 1, tolerance);
            if (left.size() + right.size() <= Outline.MAX_CORNERS) {
                Collections.reverse(right);
                DoubleStream.Builder ring = DoubleStream.builder();
                left.forEach(rib -> ring.add(rib.xAt(-1)).add(rib.zAt(-1)));
                right.forEach(rib -> ring.add(rib.xAt(1)).add(rib.zAt(1)));
                return Outline.polygon(ring.build().toArray());
            }
        }
    }

    private static List<Rib> corners(Rib[] ribs, int bank, double tolerance) {
        List<Rib> corners = new ArrayList<>(List.of(ribs[0]));
        for (int from = 0, to; from < ribs.length - 1; from = to) {
            to = Math.min(ribs.length - 1, from + LONGEST_SIDE);
            while (!isStraight(ribs, from, to, bank, tolerance)) {
                to = from + 3 * (to - from) / 4;
            }
            corners.add(ribs[to]);
        }
        return corners;
    }

    private static boolean isStraight(Rib[] ribs, int from, int to, int bank, double tolerance) {
        double x = ribs[from].xAt(bank);
        double z = ribs[from].zAt(bank);
        double sideX = ribs[to].xAt(bank) - x;
        double sideZ = ribs[to].zAt(bank) - z;
        double allowed = tolerance * ribs[from].width() * Math.sqrt(sideX * sideX + sideZ * sideZ);
        for (int i = from + 1; i < to; i++) {
            if (Math.abs((ribs[i].xAt(bank) - x) * sideZ - (ribs[i].zAt(bank) - z) * sideX) > allowed) {
                return false;
            }
        }
        return true;
    }
}
