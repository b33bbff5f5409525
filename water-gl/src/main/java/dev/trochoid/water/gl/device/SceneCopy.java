package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.model.Buffers;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The colour or the depth of the host's target as a texture whose texels line up with {@code gl_FragCoord}. It has the
 * target's format and the viewport's place, as a blit that resolves samples demands, so it reads as what was written.
 */
public final class SceneCopy implements AutoCloseable {
    private final Device device;
    private final boolean depth;
    private final Texture given;
    private final ByteBuffer texel = Buffers.ofBytes(Float.BYTES);
    private @Nullable Texture copy;
    private @Nullable Target target;

    private SceneCopy(Device device, boolean depth) {
        this.device = device;
        this.depth = depth;
        given = new Texture(device, TextureSpec.Shape.FLAT, depth ? Sampler.NEAREST : Sampler.LINEAR);
    }

    public static SceneCopy ofColour(Device device) {
        return new SceneCopy(device, false);
    }

    public static SceneCopy ofDepth(Device device) {
        return new SceneCopy(device, true);
    }

    /**
     * The scene as it is now.
     *
     * @param hostsTexture the host's own copy, or 0
     * @param ifMissing the value of the one texel that stands for a buffer that the target lacks
     */
    public Texture take(int hostsTexture, float ifMissing) {
        HostTarget host = device.host();
        if (hostsTexture != 0 && !host.drawsInto(hostsTexture, depth)) {
            return given.pointAt(depth ? "depthTexture" : "colourTexture", hostsTexture);
        }
        Format format = depth ? host.depthFormat() : host.colourFormat();
        if (format == null) {
            Texture one = sized(Format.R32F, 1, 1);
            one.upload(texel.putFloat(0, ifMissing));
            return one;
        }
        Texture texture = sized(format, host.x() + host.width(), host.y() + host.height());
        if (target == null) {
            target = device.target(texture);
        }
        host.copyTo(target, depth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
        return texture;
    }

    private Texture sized(Format format, int width, int height) {
        if (copy == null
                || copy.spec().format() != format
                || copy.spec().width() != width
                || copy.spec().height() != height) {
            close();
            copy = device.texture(TextureSpec.flat(format, width, height));
        }
        return copy;
    }

    @Override
    public void close() {
        if (target != null) {
            target.close();
            target = null;
        }
        if (copy != null) {
            copy.close();
            copy = null;
        }
    }
}
