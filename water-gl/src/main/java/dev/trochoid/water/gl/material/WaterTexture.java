package dev.trochoid.water.gl.material;

import dev.trochoid.water.gl.pattern.Patterns;
import dev.trochoid.water.gl.pattern.StylizedPatterns;
import java.nio.ByteBuffer;
import java.util.function.Supplier;

/**
 * The generated textures that the surface's chunks read. Upload each as linear unsigned bytes (not sRGB) with mip maps,
 * trilinear filtering and repeat.
 */
@SuppressWarnings("ImmutableEnumChecker") // The painters are static methods.
public enum WaterTexture {
    /** The lace, streaks and bubbles of foam, for {@code waterFoamPattern}. */
    FOAM(Patterns.FOAM_SIDE, 4, Patterns::foam),
    /** The slopes of wind ripples, for {@code waterRipplePattern}. */
    RIPPLES(Patterns.RIPPLE_SIDE, 2, Patterns::ripples),
    /** A normal map for {@code waterStyleFirstNormals} and {@code waterStyleSecondNormals}. */
    STYLIZED_NORMALS(StylizedPatterns.SIDE, 2, StylizedPatterns::normals),
    /** A net of bright lines, for {@code waterStyleLace} and {@code waterStyleCausticNet}. */
    STYLIZED_NET(StylizedPatterns.SIDE, 1, StylizedPatterns::net);

    private final int side;
    private final int channels;
    private final Supplier<ByteBuffer> painter;

    WaterTexture(int side, int channels, Supplier<ByteBuffer> painter) {
        this.side = side;
        this.channels = channels;
        this.painter = painter;
    }

    /** Texels a side. */
    public int side() {
        return side;
    }

    /** Bytes a texel: 1 for R8, 2 for RG8 or 4 for RGBA8. */
    public int channels() {
        return channels;
    }

    /** Generates the picture, always the same, as a new direct buffer with the bottom row first. */
    public ByteBuffer texels() {
        return painter.get();
    }
}
