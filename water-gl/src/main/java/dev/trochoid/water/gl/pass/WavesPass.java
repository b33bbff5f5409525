package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import org.jspecify.annotations.Nullable;

/** Binds the camera and a water's wave table, for every later pass that reads {@code view.glsl} or {@code waves.glsl}. */
final class WavesPass implements Pass {
    private final ViewBlock view = new ViewBlock();
    private final WavesBlock waves = new WavesBlock();
    private @Nullable Texture table;

    @Override
    public void prepare(Frame frame) {
        frame.device().bind(view.set(frame.camera(), frame.depthBits()));
    }

    @Override
    public void draw(Frame frame, Body body) {
        Device device = frame.device();
        device.bind(waves.set(body.surface(), frame.camera()));
        if (!waves.hasHarmonics()) {
            frame.features().add(Switch.NO_HARMONICS);
        }
        if (!waves.hasNoise()) {
            frame.features().add(Switch.NO_NOISE);
        }
        if (waves.needsTexture()) {
            Texture texture = tableOfAtLeast(waves.textureHeight(), device);
            texture.upload(0, 0, 0, WavesBlock.TEXTURE_WIDTH, waves.textureHeight(), waves.texels());
            device.bind("waterWaveTexture", texture);
            frame.features().add(Switch.WAVE_TEXTURE);
        }
    }

    private Texture tableOfAtLeast(int rows, Device device) {
        if (table != null && table.spec().height() >= rows) {
            return table;
        }
        if (table != null) {
            table.close();
        }
        table = device.texture(TextureSpec.flat(Format.RGBA32F, WavesBlock.TEXTURE_WIDTH, 2 * rows)
                .withSampler(Sampler.NEAREST));
        return table;
    }
}
