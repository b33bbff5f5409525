package dev.trochoid.water.gl.pass;

/** The square of the wake field that one view simulates. Its corner is at a whole number of cells. */
final class WakeWindow {
    /** Seconds. Small cells need shorter steps. */
    private static final double LONGEST_STEP = 1 / 30.0;

    /** The shortest wave turns by about this many radians in a step; 2 would be unstable. */
    private static final double TURN_A_STEP = 1;

    /** The highest wavenumber that the cells hold, times their size, with a little to spare. */
    private static final double HIGHEST_WAVENUMBER = 4;

    final int side;
    final double size;
    final double cell;
    final double gravity;
    final double step;
    long cellX;
    long cellZ;

    WakeWindow(int side, double size, double gravity) {
        this.side = side;
        this.size = size;
        this.gravity = gravity;
        cell = size / side;
        step = Math.min(LONGEST_STEP, TURN_A_STEP * Math.sqrt(cell / (gravity * HIGHEST_WAVENUMBER)));
    }

    /** The number of the last step at or before a time. */
    long stepAt(double seconds) {
        return (long) Math.floor(seconds / step);
    }

    /** The corner, in the field's metres. */
    double x() {
        return cellX * cell;
    }

    double z() {
        return cellZ * cell;
    }

    /** Whether a disc of the field may touch it. */
    boolean touches(double x, double z, double radius) {
        double reach = size / 2 + radius;
        return Math.abs(x - x() - size / 2) < reach && Math.abs(z - z() - size / 2) < reach;
    }
}
