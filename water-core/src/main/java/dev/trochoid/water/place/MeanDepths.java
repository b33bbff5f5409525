package dev.trochoid.water.place;

/** The mean depth at each rib of a river. */
final class MeanDepths {
    /** Manning's formula has no answer on the level. This is about the fall of a lowland river. */
    private static final double LEAST_FALL = 2e-4;

    private static final double LEAST_DEPTH = 0.01;

    private MeanDepths() {}

    /** Water takes about half a width to speed up or slow down, so the depths are smoothed over that. */
    static double[] of(RiverCourse course, double discharge, double roughness) {
        Rib[] ribs = course.ribs;
        double[] inverses = new double[ribs.length];
        for (int i = 0; i < ribs.length; i++) {
            double inverse = 1 / manning(ribs[i], discharge, roughness);
            inverses[i] = i == 0 ? inverse : inverse + (inverses[i - 1] - inverse) * memory(ribs, i);
        }
        double[] depths = new double[ribs.length];
        for (int i = ribs.length - 1; i >= 0; i--) {
            inverses[i] += i + 1 < ribs.length ? (inverses[i + 1] - inverses[i]) * memory(ribs, i + 1) : 0;
            depths[i] = course.spline.depth(ribs[i].segment(), ribs[i].t(), 1 / inverses[i]);
        }
        return depths;
    }

    private static double memory(Rib[] ribs, int rib) {
        return 1 / (1 + (ribs[rib].along() - ribs[rib - 1].along()) / (0.3 * ribs[rib].width()));
    }

    /** Solves Q = A·R^(2/3)·√S / n for a rectangle, whose hydraulic radius R is its area over its wetted edge. */
    private static double manning(Rib rib, double discharge, double roughness) {
        double ifWide =
                StrictMath.pow(discharge * roughness / rib.width() / Math.sqrt(Math.max(LEAST_FALL, rib.fall())), 0.6);
        double depth = ifWide;
        for (int step = 0; step < 8; step++) {
            depth = ifWide * StrictMath.pow(1 + 2 * depth / rib.width(), 0.4);
        }
        return Math.max(LEAST_DEPTH, depth);
    }
}
