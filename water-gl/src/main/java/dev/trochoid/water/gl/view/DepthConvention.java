package dev.trochoid.water.gl.view;

/** Where the projection puts the near and the far plane in normalised device depth. */
public enum DepthConvention {
    /** The direction is read from the projection, and the range from the context's clip control. The default. */
    AUTOMATIC,
    /** Near at -1 and far at 1. */
    STANDARD,
    /** Near at 1 and far at -1. */
    REVERSED,
    /** Near at 0 and far at 1, as under {@code glClipControl(..., GL_ZERO_TO_ONE)}. */
    ZERO_TO_ONE,
    /** Near at 1 and far at 0, as under {@code glClipControl(..., GL_ZERO_TO_ONE)}. */
    REVERSED_ZERO_TO_ONE;

    boolean isZeroToOne(boolean inContext) {
        return this == AUTOMATIC ? inContext : this == ZERO_TO_ONE || this == REVERSED_ZERO_TO_ONE;
    }

    boolean isReversed(boolean inProjection) {
        return this == AUTOMATIC ? inProjection : this == REVERSED || this == REVERSED_ZERO_TO_ONE;
    }
}
