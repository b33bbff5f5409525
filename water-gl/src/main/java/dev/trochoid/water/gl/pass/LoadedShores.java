package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.mesh.Shores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GPU's copy of the outlines of one company of waters. */
final class LoadedShores implements State {
    private final Device device;
    private final Shores shores = new Shores();
    private @Nullable Texture texture;

    LoadedShores(Device device) {
        this.device = device;
    }

    /** Binds the texture of these waters' outlines. */
    Shores bind(List<Water> waters) {
        if (shores.set(waters) || texture == null) {
            close();
            texture = device.texture(TextureSpec.flat(Format.RGBA32F, Shores.TEXTURE_WIDTH, shores.textureHeight())
                    .withSampler(Sampler.NEAREST));
            texture.upload(shores.texels());
        }
        device.bind("waterOutlines", texture);
        return shores;
    }

    @Override
    public void close() {
        if (texture != null) {
            texture.close();
            texture = null;
        }
    }
}
