package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

/** The formats of textures. Colour is uploaded as bytes to the integer formats and as 32-bit floats to the others. */
public enum Format {
    R8(GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1),
    RG8(GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2),
    RGB8(GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, 3),
    RGBA8(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4),
    SRGB8_ALPHA8(GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4),
    RGB565(GL_RGB565, GL_RGB, GL_UNSIGNED_BYTE, 3),
    RGB10_A2(GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4),
    RGBA16(GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8),
    R11G11B10F(GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT, 12),
    R16F(GL_R16F, GL_RED, GL_FLOAT, 4),
    RG16F(GL_RG16F, GL_RG, GL_FLOAT, 8),
    RGB16F(GL_RGB16F, GL_RGB, GL_FLOAT, 12),
    RGBA16F(GL_RGBA16F, GL_RGBA, GL_FLOAT, 16),
    R32F(GL_R32F, GL_RED, GL_FLOAT, 4),
    RG32F(GL_RG32F, GL_RG, GL_FLOAT, 8),
    RGBA32F(GL_RGBA32F, GL_RGBA, GL_FLOAT, 16),
    DEPTH16(GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2),
    DEPTH24(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4),
    DEPTH32(GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4),
    DEPTH32F(GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4),
    DEPTH24_STENCIL8(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4),
    DEPTH32F_STENCIL8(GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8);

    final int storage;
    final int channels;
    final int type;
    final int uploadBytes;

    Format(int storage, int channels, int type, int uploadBytes) {
        this.storage = storage;
        this.channels = channels;
        this.type = type;
        this.uploadBytes = uploadBytes;
    }

    boolean isDepth() {
        return channels == GL_DEPTH_COMPONENT || channels == GL_DEPTH_STENCIL;
    }

    boolean isFloat32() {
        return this == R32F || this == RG32F || this == RGBA32F;
    }
}
