package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.material.WaterTexture;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;

/** Binds the light, the material and the wind, and the generated patterns. */
final class LightPass implements Pass {
    private final LightBlock light = new LightBlock();
    private final MaterialBlock material = new MaterialBlock();
    private final WindBlock wind = new WindBlock();
    private boolean painted;

    /** The patterns take a while to paint, which the driver can spend on the programs that are expected. */
    @Override
    public void anticipate(Frame frame, Body body) {
        paintPatterns(frame.device());
    }

    private void paintPatterns(Device device) {
        if (!painted) {
            device.bind("waterFoamPattern", pattern(device, WaterTexture.FOAM));
            device.bind("waterRipplePattern", pattern(device, WaterTexture.RIPPLES));
            painted = true;
        }
    }

    static Texture pattern(Device device, WaterTexture pattern) {
        Format format =
                switch (pattern.channels()) {
                    case 1 -> Format.R8;
                    case 2 -> Format.RG8;
                    default -> Format.RGBA8;
                };
        Texture texture = device.texture(TextureSpec.flat(format, pattern.side(), pattern.side())
                .withMipmaps()
                .withSampler(Sampler.LINEAR_REPEAT));
        texture.upload(pattern.texels());
        texture.generateMipmaps();
        return texture;
    }

    @Override
    public void prepare(Frame frame) {
        frame.device().bind(light.set(frame.view(), !frame.isLinearOutput()));
    }

    @Override
    public void draw(Frame frame, Body body) {
        paintPatterns(frame.device());
        frame.device().bind(material.set(body.material()));
        frame.device().bind(wind.set(body.surface(), frame.camera()));
        if (frame.quality() == Quality.LOW) {
            frame.features().add(Switch.PLAIN_LIGHT);
        }
        if (frame.view().debugView() != DebugView.NONE) {
            frame.features().add(Switch.DEBUG_VIEW);
        }
    }
}
