package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.mesh.Shores;
import java.util.List;

/** The GPU's copy of the outlines of one company of waters. */
final class LoadedShores extends TextureSlot {
    private final Shores shores = new Shores();

    LoadedShores(Device device) {
        super(device);
    }

    /** Loads these waters' outlines, unless it has them. */
    Shores holding(List<Water> waters) {
        if (shores.set(waters) || isEmpty()) {
            replace(
                    TextureSpec.flat(Format.RGBA32F, Shores.TEXTURE_WIDTH, shores.textureHeight())
                            .withSampler(Sampler.NEAREST),
                    shores.texels());
        }
        return shores;
    }
}
