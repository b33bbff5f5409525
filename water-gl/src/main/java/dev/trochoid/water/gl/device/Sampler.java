package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

/** How a texture is read. The linear ones also blend between mip levels, where the texture has them. */
public enum Sampler {
    NEAREST(false, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE, 1),
    NEAREST_REPEAT(false, GL_REPEAT, GL_REPEAT, 1),
    LINEAR(true, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE, 1),
    LINEAR_REPEAT(true, GL_REPEAT, GL_REPEAT, 1),
    /** For a {@code sampler2DShadow}: the share of the four nearest texels that lie no nearer than the reference. */
    DEPTH_COMPARE(true, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE, 1),
    /** Repeats across and clamps up and down, as a panorama needs. */
    LINEAR_REPEAT_U(true, GL_REPEAT, GL_CLAMP_TO_EDGE, 1),
    /** Up to 4 reads along a slanted footprint. */
    ANISOTROPIC_REPEAT(true, GL_REPEAT, GL_REPEAT, 4),
    /** Up to 16 reads along a slanted footprint. */
    ANISOTROPIC_16_REPEAT(true, GL_REPEAT, GL_REPEAT, 16);

    private final boolean linear;
    private final int wrapAcross;
    private final int wrapUp;
    private final int anisotropy;

    Sampler(boolean linear, int wrapAcross, int wrapUp, int anisotropy) {
        this.linear = linear;
        this.wrapAcross = wrapAcross;
        this.wrapUp = wrapUp;
        this.anisotropy = anisotropy;
    }

    Sampler unfiltered() {
        return wrapAcross == GL_REPEAT ? NEAREST_REPEAT : NEAREST;
    }

    int create(Gl gl, Capabilities capabilities, boolean mipmaps) {
        int name = gl.genSamplers();
        int within = linear ? GL_LINEAR : GL_NEAREST;
        int between = linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
        gl.samplerParameteri(name, GL_TEXTURE_MAG_FILTER, within);
        gl.samplerParameteri(name, GL_TEXTURE_MIN_FILTER, mipmaps ? between : within);
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_S, wrapAcross);
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_T, wrapUp);
        gl.samplerParameteri(name, GL_TEXTURE_WRAP_R, wrapUp);
        if (capabilities.anisotropy > 1) {
            gl.samplerParameteri(name, GL_TEXTURE_MAX_ANISOTROPY, Math.min(anisotropy, capabilities.anisotropy));
        }
        if (this == DEPTH_COMPARE) {
            gl.samplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        }
        return name;
    }
}
