package dev.trochoid.water.gl.device;

/**
 * How triangles meet the target. Keep values in constants: making one allocates.
 *
 * @param depth nearer or equal passes, whatever the host's depth convention
 * @param blend how colours combine
 * @param cull front faces are those wound counter-clockwise in the world, also in a mirrored view
 */
public record Raster(Depth depth, Blend blend, Cull cull) {
    /** Overwrites colour and ignores depth. */
    public static final Raster PLAIN = new Raster(Depth.IGNORE, Blend.NONE, Cull.NONE);
    /** Tests and writes depth. */
    public static final Raster OPAQUE = new Raster(Depth.TEST_AND_WRITE, Blend.NONE, Cull.NONE);
    /** Tests depth and leaves it, as a sky on the far plane does. */
    public static final Raster BACKDROP = new Raster(Depth.TEST, Blend.NONE, Cull.NONE);
    /** Tests depth and lays premultiplied colour over the target. */
    public static final Raster TRANSLUCENT = new Raster(Depth.TEST, Blend.PREMULTIPLIED, Cull.NONE);
    /** Adds colour and ignores depth. */
    public static final Raster ADDITIVE = new Raster(Depth.IGNORE, Blend.ADD, Cull.NONE);
    /** Passes where something stands in front, and writes nothing: for an {@link Occlusion}. */
    public static final Raster FARTHER_UNSEEN = new Raster(Depth.PASS_FARTHER_UNSEEN, Blend.NONE, Cull.NONE);

    /** Uses of the depth buffer. */
    public enum Depth {
        IGNORE,
        TEST,
        TEST_AND_WRITE,
        PASS_FARTHER_UNSEEN
    }

    /** Ways to combine colours. */
    public enum Blend {
        NONE,
        PREMULTIPLIED,
        ADD
    }

    /** The faces to leave out. */
    public enum Cull {
        NONE,
        BACK,
        FRONT
    }

    public Raster withCull(Cull faces) {
        return new Raster(depth, blend, faces);
    }
}
