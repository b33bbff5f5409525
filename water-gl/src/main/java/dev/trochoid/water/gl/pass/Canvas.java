package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A texture and the target that draws into it, made when first used and again whenever their size changes. */
final class Canvas implements State {
    private final Device device;
    private final Format format;
    private final UnaryOperator<TextureSpec> finish;
    private final boolean withDepth;
    private @Nullable Texture texture;
    private @Nullable Texture depth;
    private @Nullable Target target;

    Canvas(Device device, Format format) {
        this(device, format, UnaryOperator.identity(), false);
    }

    Canvas(Device device, Format format, UnaryOperator<TextureSpec> finish, boolean withDepth) {
        this.device = device;
        this.format = format;
        this.finish = finish;
        this.withDepth = withDepth;
    }

    Target sized(int width, int height) {
        if (target != null
                && texture().spec().width() == width
                && texture().spec().height() == height) {
            return target;
        }
        close();
        texture = device.texture(finish.apply(TextureSpec.flat(format, width, height)));
        if (withDepth) {
            depth = device.texture(TextureSpec.flat(Format.DEPTH32F, width, height));
            target = device.target(texture.image(0, 0), depth.image(0, 0));
        } else {
            target = device.target(texture);
        }
        return target;
    }

    /** The viewport's size over a divisor, rounded up. */
    Target sized(Frame frame, int divisor) {
        return sized(
                (frame.camera().width() + divisor - 1) / divisor,
                (frame.camera().height() + divisor - 1) / divisor);
    }

    Texture texture() {
        return Objects.requireNonNull(texture, "the canvas has no size yet");
    }

    Texture depth() {
        return Objects.requireNonNull(depth, "the canvas has no depth");
    }

    @Override
    public void close() {
        if (target != null) {
            target.close();
            target = null;
        }
        if (texture != null) {
            texture.close();
            texture = null;
        }
        if (depth != null) {
            depth.close();
            depth = null;
        }
    }
}
