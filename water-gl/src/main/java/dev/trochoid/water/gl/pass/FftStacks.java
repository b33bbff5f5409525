package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.wave.FftCascade;

/** Two textures of cascades stacked one above another, which take turns at being read and being drawn into. */
final class FftStacks implements State {
    private final Texture[] textures = new Texture[2];
    private final Target[] targets = new Target[2];
    private int latest;

    FftStacks(Device device, Format format, int cascades) {
        for (int i = 0; i < textures.length; i++) {
            textures[i] = device.texture(spec(format, cascades));
            targets[i] = device.target(textures[i]);
        }
    }

    static TextureSpec spec(Format format, int cascades) {
        int side = FftCascade.SHADING_RESOLUTION;
        return TextureSpec.flat(format, side, side * cascades).withSampler(Sampler.NEAREST);
    }

    Texture latest() {
        return textures[latest];
    }

    /** Makes the other one the latest, and returns it to be drawn into. */
    Target swap() {
        latest = 1 - latest;
        return targets[latest];
    }

    @Override
    public void close() {
        for (int i = 0; i < textures.length; i++) {
            targets[i].close();
            textures[i].close();
        }
    }
}
