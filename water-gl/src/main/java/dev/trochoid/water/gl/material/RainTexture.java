package dev.trochoid.water.gl.material;

import dev.trochoid.water.gl.pattern.RainPatterns;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;

/**
 * The generated textures that {@code rain.glsl} reads. Upload each as linear RGBA8 (not sRGB, not premultiplied) with
 * mip maps, trilinear filtering and repeat. An artist's picture of any size with the same channels can take its place.
 * A signed channel stores -1 to 1 as 0 to 255.
 */
@SuppressWarnings("ImmutableEnumChecker") // The painters are static methods.
public enum RainTexture {
    /**
     * Drops seen from above, over 0.5 m. Red and green: the signed offset from the drop's middle along X and Z, 1 at
     * its rim. Blue: the drop's own number, the same all over it and a little beyond; under a half it sits still, and
     * otherwise it lands and fades. Alpha: 1 in the middle, falling evenly to 0 at the rim.
     */
    BEADS("waterRainBeadMap", 512, RainPatterns::beads),

    /**
     * Tracks down a wall, over 1 m across and 2 m up; none crosses the left or right edge. Red: the signed offset from
     * the track's middle, 1 at its right edge. Green: broad stains, where walls soak first. Blue: the track's own
     * number, the same all along it and a little beyond, which sets its speed. Alpha: 1 along the middle, falling
     * evenly to 0 at the edges.
     */
    DRIPS("waterRainDripMap", 512, RainPatterns::drips),

    /**
     * The discs that rings cross, over about 2 m. Red and green: the signed unit direction from the disc's middle along
     * X and Z. Blue: the disc's own number, the same all over it and a little beyond, which sets when its drop lands.
     * Alpha: 1 in the middle, falling evenly to 0 at the rim.
     */
    RINGS("waterRainRingMap", 256, RainPatterns::rings),

    /**
     * Red: the ground's height over 32 m, each value as common as any other; puddles fill it from 0 up. Green: fine
     * noise over the same 32 m, which frays the edges of dry patches. Blue and alpha: the signed slopes of wind ripples
     * along X and Z, over about 2 m.
     */
    GROUND("waterRainGroundMap", 512, RainPatterns::ground);

    private final String sampler;
    private final int side;
    private final IntFunction<ByteBuffer> painter;

    RainTexture(String sampler, int side, IntFunction<ByteBuffer> painter) {
        this.sampler = sampler;
        this.side = side;
        this.painter = painter;
    }

    /** The name of its {@code sampler2D} in GLSL. */
    public String sampler() {
        return sampler;
    }

    /** Texels a side of the generated picture. */
    public int side() {
        return side;
    }

    /** Generates the picture, always the same, as a new direct buffer of RGBA bytes with the bottom row first. */
    public ByteBuffer texels() {
        return painter.apply(side);
    }
}
