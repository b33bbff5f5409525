package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FftOfVectors;

/** A periodic grid of spline control points, three floats each, with two rows and columns repeated at its far edges. */
final class Grid {
    static final int TEXEL = FftOfVectors.COMPONENTS;

    /** The spline reads three texels each way, so with this many repeated no read has to wrap. */
    private static final int BORDER = 2;

    final int resolution;

    /** Floats from one u to the next. */
    final int stride;

    final float[] texels;

    /** Written after the texels, so a thread that sees the flag sees them too. */
    volatile boolean fresh;

    Grid(int resolution) {
        this.resolution = resolution;
        stride = TEXEL * (resolution + BORDER);
        texels = new float[stride * (resolution + BORDER)];
    }

    void fill(FftOfVectors fft) {
        fft.transform(texels, 0, stride);
        for (int row = 0; row < resolution * stride; row += stride) {
            System.arraycopy(texels, row, texels, row + TEXEL * resolution, TEXEL * BORDER);
        }
        System.arraycopy(texels, 0, texels, resolution * stride, BORDER * stride);
        fresh = true;
    }
}
