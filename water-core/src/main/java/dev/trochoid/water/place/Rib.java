package dev.trochoid.water.place;

/**
 * A straight cut across a river, square to its middle line.
 *
 * @param segment the spline's segment, and in {@code t} the share of the way along it
 * @param along metres from the source
 * @param rightX with {@code rightZ}, the unit direction to the right bank
 * @param fall the sine of the slope downstream
 */
record Rib(
        int segment,
        double t,
        double along,
        double x,
        double z,
        double rightX,
        double rightZ,
        double width,
        double level,
        double fall) {

    /** At a place from -1, the left bank, to 1. */
    double xAt(double across) {
        return x + 0.5 * across * width * rightX;
    }

    double zAt(double across) {
        return z + 0.5 * across * width * rightZ;
    }

    /** Metres that a point lies downstream of the rib's line. */
    double ahead(double pointX, double pointZ) {
        return (pointX - x) * rightZ - (pointZ - z) * rightX;
    }

    IllegalArgumentException refusal(double across, String fault, String cure) {
        return RiverSpline.refusal(t < 0.5 ? segment : segment + 1, xAt(across), zAt(across), fault, cure);
    }
}
