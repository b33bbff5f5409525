package dev.trochoid.water.wave;

import java.nio.FloatBuffer;

/**
 * A read-only view of one FFT sea at its surface's last update. A host either animates the {@linkplain
 * FftWaves#cascades cascades} itself, from {@link #seconds}, or uploads the grids that this writes.
 *
 * <p>Grids are square and periodic, with u running fastest. Texel (i, j) lies at tile
 * coordinates (i, j) / resolution. They leave out the {@link #weight}.
 */
public interface FftInstant {
    /** The description. */
    FftWaves waves();

    /** The factor on all of its motion: 1, unless a blend is fading it in or out. */
    double weight();

    /** The sea's own time, for {@link FftWaves#loopFraction}: the surface's, sped up if gravity is stronger. */
    double seconds();

    /**
     * Puts the control points of a cascade's B-spline, which queries read: three floats a texel, in metres along X, Y and Z, at {@link
     * FftCascade#GEOMETRY_RESOLUTION}.
     *
     * @param cascade the index of one that {@linkplain FftCascade#movesGeometry moves geometry}
     */
    FloatBuffer writeDisplacement(int cascade, FloatBuffer dest);

    /**
     * Puts what any cascade adds to shading, at {@link FftCascade#SHADING_RESOLUTION}. A texel has four floats: the
     * slopes along X and Z, the steepness Σ|k|H (times the choppiness, it is the compression), and 0 for foam.
     * The first call allocates.
     */
    FloatBuffer writeSlopes(int cascade, FloatBuffer dest);
}
