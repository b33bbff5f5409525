package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import java.nio.Buffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A texture that is made anew whenever what it shows has changed. */
abstract class TextureSlot implements State {
    private final Device device;
    private @Nullable Texture texture;

    TextureSlot(Device device) {
        this.device = device;
    }

    final boolean isEmpty() {
        return texture == null;
    }

    /** Fills it from a direct buffer. */
    final void replace(TextureSpec spec, Buffer texels) {
        close();
        texture = device.texture(spec);
        texture.upload(texels);
    }

    final Texture texture() {
        return Objects.requireNonNull(texture);
    }

    @Override
    public final void close() {
        if (texture != null) {
            texture.close();
            texture = null;
        }
    }
}
