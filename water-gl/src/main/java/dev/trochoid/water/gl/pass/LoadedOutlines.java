package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.mesh.OutlineTable;
import java.util.List;

/** The GPU's copy of the outlines of one company of waters. */
final class LoadedOutlines extends TextureSlot {
    private final OutlineTable outlines = new OutlineTable();

    LoadedOutlines(Device device) {
        super(device);
    }

    /** Loads these waters' outlines, unless it has them. */
    OutlineTable holding(List<Water> waters) {
        if (outlines.set(waters) || isEmpty()) {
            replace(
                    TextureSpec.flat(Format.RGBA32F, OutlineTable.TEXTURE_WIDTH, outlines.textureHeight())
                            .withSampler(Sampler.NEAREST),
                    outlines.texels());
        }
        return outlines;
    }
}
