package dev.trochoid.water.wave.kernel;

/** What tells a search for a rest point when to stop, worked out once from the {@link Bounds}. */
final class Tolerances {
    /** Radians: under a third of the 0.1° that is promised. */
    private static final float NORMAL_TOLERANCE = 5e-4f;

    /** Allows for a slope that changes over the last step. */
    private static final float SPARE_SLOPE = 0.2f;

    // The squares of the longest last step, for a height and for a normal.
    float heightLimit;
    float normalLimit;

    boolean movesSideways;
    float spareSlope;
    float firstRadius;
    float roundingSquared;

    /** {@code bed} is the curvature that the shallows add. */
    void set(Bounds bounds, double bed) {
        movesSideways = bounds.sidewaysReach() > 0;
        heightLimit = (float) bounds.squaredLastStep(bed);
        double normalStep = NORMAL_TOLERANCE / (bounds.curvature() + bounds.noiseCurvature() + bed);
        normalLimit = (float) (normalStep * normalStep);
        spareSlope = SPARE_SLOPE + (float) bounds.noiseSlope();
        firstRadius = (float) bounds.likelySideways();
        float rounding = 2e-7f + 5e-7f * firstRadius;
        roundingSquared = rounding * rounding;
    }
}
