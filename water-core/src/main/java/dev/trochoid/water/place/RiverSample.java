package dev.trochoid.water.place;

/** A {@link River} at one point. Make one for each thread and reuse it. A position that is NaN gives NaN throughout. */
public final class RiverSample {
    static final int RISE = 0;
    static final int SLOPE_X = 1;
    static final int SLOPE_Z = 2;
    static final int CURRENT_X = 3;
    static final int CURRENT_Z = 4;
    static final int DEPTH = 5;
    static final int CLEARANCE = 6;
    static final int WHITE = 7;
    static final int CHANNELS = 8;

    final double[] values = new double[CHANNELS];

    // Where the search ended: in the strip after this rib, this far toward the next.
    int rib;
    double toNextRib;
    double across;
    double squaredDistance;

    double x;
    double z;
    double along;
    double width;
    double mouthLevel;

    /** Zeros, until it is filled. */
    public RiverSample() {}

    /** Whether the point lies between the banks and the ends. Rocks count as inside. */
    public boolean isInside() {
        return squaredDistance == 0;
    }

    /** Metres from the point to the river; 0 inside it. */
    public double distance() {
        return Math.sqrt(squaredDistance);
    }

    /** The world X of the point or, outside the river, of the nearest point on its edge. */
    public double x() {
        return x;
    }

    /** The world Z of the same. */
    public double z() {
        return z;
    }

    /** Metres from the source, measured along the middle. */
    public double along() {
        return along;
    }

    /** From -1 at the left bank, looking downstream, to 1 at the right. */
    public double across() {
        return across;
    }

    /** Metres from bank to bank. */
    public double width() {
        return width;
    }

    /** The world Y of the surface, with its standing waves. */
    public double level() {
        return mouthLevel + rise();
    }

    /** Metres of that above the river's mouth. */
    public double rise() {
        return values[RISE];
    }

    /** How much the surface rises for each metre along X. */
    public double slopeX() {
        return values[SLOPE_X];
    }

    /** The same along Z. */
    public double slopeZ() {
        return values[SLOPE_Z];
    }

    /** Metres of water: deepest in the middle, and 0 in a rock. */
    public double depth() {
        return values[CLEARANCE] < 0 ? 0 : values[DEPTH];
    }

    /** The current along X in m/s, the same from surface to bed; 0 outside. In a rock it leads out of it. */
    public double currentX() {
        return squaredDistance > 0 ? 0 : values[CURRENT_X];
    }

    /** The same along Z. */
    public double currentZ() {
        return squaredDistance > 0 ? 0 : values[CURRENT_Z];
    }

    /** The share of the surface that is white, 0 to 1: also a measure of how loud the river is. */
    public double whiteWater() {
        return values[WHITE];
    }
}
