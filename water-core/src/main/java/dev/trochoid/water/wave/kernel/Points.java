package dev.trochoid.water.wave.kernel;

/**
 * The layout of what is known about each point of a batch: a record of floats in one array. A point keeps its record
 * while it moves from lane to lane.
 */
final class Points {
    // The point that was asked for, as cells and metres.
    static final int CELL_X = 0;
    static final int CELL_Z = 1;
    static final int TARGET_X = 2;
    static final int TARGET_Z = 3;

    // The search for the rest point that has moved there.
    static final int REST_X = 4;
    static final int REST_Z = 5;
    static final int STEP_X = 6;
    static final int STEP_Z = 7;
    static final int DESCENT = 8;
    static final int RADIUS = 9;

    // The answers. A vector takes three floats; a search is over before its floats are reused.
    static final int HEIGHT = 10;
    static final int NORMAL = 11;
    static final int MOTION = 6;

    static final int SIZE = 14;

    private Points() {}

    /** Puts the point's rest position in a lane. */
    static void toLane(float[] points, int point, float[] lanes, int lane) {
        lanes[Lanes.CELL_X + lane] = points[point + CELL_X];
        lanes[Lanes.CELL_Z + lane] = points[point + CELL_Z];
        lanes[Lanes.AT_X + lane] = points[point + REST_X];
        lanes[Lanes.AT_Z + lane] = points[point + REST_Z];
    }
}
