package dev.trochoid.water.wave;

import java.nio.FloatBuffer;

/**
 * A seabed as the waves feel it: a grid, read with the quadratic B-spline, that a {@code Seabed} makes for a level. A
 * texel holds the depth in metres, limited in slope; the travel from the waterline, ∫ds/√depth; and the X and Z of the
 * way to the shore, which is shorter than 1 where that is unclear. Beyond the grid its edge sinks away.
 */
public interface ShoreField {
    /** Floats a texel. */
    int TEXEL = 4;

    /** The most texels a side. */
    int MAX_SIDE = 1025;

    /** Texels along X. */
    int columns();

    /** Texels along Z. */
    int rows();

    /** Metres between texels. */
    double spacing();

    /** The world X of the first texel. */
    double cornerX();

    /** The world Z of the first texel. */
    double cornerZ();

    /** Puts every texel, with X running fastest, for the RGBA32F texture {@code waterShoreField}. */
    FloatBuffer writeTexels(FloatBuffer dest);
}
