package dev.trochoid.water.headless;

import static org.lwjgl.opengl.GL33C.*;

/**
 * What an offscreen target is made of.
 *
 * @param colour a sized GL format, such as {@code GL_RGBA16F}
 * @param depth a sized GL format, such as {@code GL_DEPTH_COMPONENT32F}, or 0 for none
 * @param samples samples a pixel, or 0 for no multisampling
 * @param textures whether the attachments are textures, not renderbuffers; never so with multisampling
 */
public record TargetFormat(int colour, int depth, int samples, boolean textures) {
    /** RGBA8 with 24-bit depth, in renderbuffers. */
    public static final TargetFormat DISPLAY = new TargetFormat(GL_RGBA8, GL_DEPTH_COMPONENT24, 0, false);

    /** 32-bit float colour and depth, for measuring. */
    public static final TargetFormat FLOAT = new TargetFormat(GL_RGBA32F, GL_DEPTH_COMPONENT32F, 0, false);

    public TargetFormat withColour(int format) {
        return new TargetFormat(format, depth, samples, textures);
    }

    public TargetFormat withDepth(int format) {
        return new TargetFormat(colour, format, samples, textures);
    }

    public TargetFormat withSamples(int count) {
        return new TargetFormat(colour, depth, count, false);
    }

    public TargetFormat withTextures() {
        return new TargetFormat(colour, depth, 0, true);
    }

    boolean hasStencil() {
        return depth == GL_DEPTH24_STENCIL8 || depth == GL_DEPTH32F_STENCIL8;
    }

    boolean isFloat() {
        return colour == GL_RGBA32F || colour == GL_RGBA16F || colour == GL_RGB16F || colour == GL_R11F_G11F_B10F;
    }
}
