package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

/**
 * What a texture is made of. The factories give one level, read through {@link Sampler#LINEAR}.
 *
 * @param layers of an array or a volume; 6 for a cube and otherwise 1
 * @param levels mip levels, at least 1
 */
public record TextureSpec(Shape shape, Format format, int width, int height, int layers, int levels, Sampler sampler) {
    /** The kinds of texture. */
    public enum Shape {
        FLAT(GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, GL_SAMPLER_2D),
        ARRAY(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_2D_ARRAY),
        VOLUME(GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, GL_SAMPLER_3D),
        CUBE(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, GL_SAMPLER_CUBE);

        final int target;
        final int binding;
        final int uniformType;

        Shape(int target, int binding, int uniformType) {
            this.target = target;
            this.binding = binding;
            this.uniformType = uniformType;
        }

        boolean isStack() {
            return this == ARRAY || this == VOLUME;
        }

        int face(int layer) {
            return this == CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
        }
    }

    public static TextureSpec flat(Format format, int width, int height) {
        return new TextureSpec(Shape.FLAT, format, width, height, 1, 1, Sampler.LINEAR);
    }

    public static TextureSpec array(Format format, int width, int height, int layers) {
        return new TextureSpec(Shape.ARRAY, format, width, height, layers, 1, Sampler.LINEAR);
    }

    public static TextureSpec volume(Format format, int width, int height, int depth) {
        return new TextureSpec(Shape.VOLUME, format, width, height, depth, 1, Sampler.LINEAR);
    }

    /** With every level down to one texel. */
    public TextureSpec withMipmaps() {
        return withLevels(Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height)));
    }

    public TextureSpec withLevels(int count) {
        return new TextureSpec(shape, format, width, height, layers, count, sampler);
    }

    public TextureSpec withSampler(Sampler reading) {
        return new TextureSpec(shape, format, width, height, layers, levels, reading);
    }
}
