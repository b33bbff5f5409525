package dev.trochoid.water.headless;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageWrite;

/** Pixels read back from GL: RGBA, where 1 is full, with row 0 at the bottom. */
public final class Picture {
    private static final int JPEG_QUALITY = 86;

    private final int width;
    private final int height;
    private final float[] rgba;

    private Picture(int width, int height) {
        this.width = width;
        this.height = height;
        rgba = new float[4 * width * height];
    }

    /** Reads the corner of the bound read framebuffer, which holds floats or else bytes. */
    public static Picture read(GlCalls gl, int width, int height, boolean floats) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height * (floats ? Float.BYTES : 1));
        gl.glReadPixels(0, 0, width, height, GL_RGBA, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
        return of(pixels, width, height, floats);
    }

    /** Takes RGBA floats or bytes as {@code glReadPixels} gives them. */
    public static Picture of(ByteBuffer pixels, int width, int height, boolean floats) {
        Picture picture = new Picture(width, height);
        for (int i = 0; i < picture.rgba.length; i++) {
            picture.rgba[i] = floats ? pixels.getFloat() : Byte.toUnsignedInt(pixels.get()) / 255f;
        }
        return picture;
    }

    /** Pictures of one size in a row, the first at the left. */
    public static Picture sideBySide(List<Picture> pictures) {
        int each = pictures.get(0).width;
        Picture row = new Picture(each * pictures.size(), pictures.get(0).height);
        for (int i = 0; i < pictures.size(); i++) {
            for (int y = 0; y < row.height; y++) {
                System.arraycopy(
                        pictures.get(i).rgba, 4 * y * each, row.rgba, 4 * (y * row.width + i * each), 4 * each);
            }
        }
        return row;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** One channel of a pixel: 0 is red, 3 is alpha. */
    public float get(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel];
    }

    /** A rectangle of this picture. */
    public Picture crop(int x, int y, int cropWidth, int cropHeight) {
        Picture part = new Picture(cropWidth, cropHeight);
        for (int row = 0; row < cropHeight; row++) {
            System.arraycopy(rgba, 4 * ((y + row) * width + x), part.rgba, 4 * row * cropWidth, 4 * cropWidth);
        }
        return part;
    }

    /** This picture of linear light, as an sRGB display would be sent it. */
    public Picture encodedForDisplay() {
        Picture encoded = new Picture(width, height);
        for (int i = 0; i < rgba.length; i++) {
            double light = Math.max(0, Math.min(1, rgba[i]));
            double value = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
            encoded.rgba[i] = i % 4 == 3 ? rgba[i] : (float) value;
        }
        return encoded;
    }

    /** The greatest difference from a picture of the same size in any pixel's red, green or blue. */
    public double worstDifference(Picture other) {
        return differences(other).max().orElse(0);
    }

    /** The mean difference from a picture of the same size over red, green and blue. */
    public double meanDifference(Picture other) {
        return differences(other).average().orElse(0);
    }

    private DoubleStream differences(Picture other) {
        if (other.width != width || other.height != height) {
            throw new IllegalArgumentException("The pictures differ in size: crop the larger");
        }
        return IntStream.range(0, rgba.length)
                .filter(i -> i % 4 != 3)
                .mapToDouble(i -> Math.abs(rgba[i] - other.rgba[i]));
    }

    /** Writes the colours in 8 bits without alpha, as PNG or, to a name that ends in .jpg, as JPEG. Missing folders are made. */
    public void write(Path file) {
        ByteBuffer rgb = BufferUtils.createByteBuffer(3 * width * height);
        for (int y = height - 1; y >= 0; y--) {
            for (int i = 0; i < 3 * width; i++) {
                rgb.put((byte) Math.round(255 * Math.max(0, Math.min(1, get(i / 3, y, i % 3)))));
            }
        }
        Path absolute = file.toAbsolutePath();
        try {
            Files.createDirectories(absolute.resolveSibling(""));
            String name = absolute.toString();
            boolean written = name.endsWith(".jpg")
                    ? STBImageWrite.stbi_write_jpg(name, width, height, 3, rgb.flip(), JPEG_QUALITY)
                    : STBImageWrite.stbi_write_png(name, width, height, 3, rgb.flip(), 3 * width);
            if (!written) {
                throw new IOException("the path is a folder or is not writable");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + absolute + ": " + e.getMessage(), e);
        }
    }
}
