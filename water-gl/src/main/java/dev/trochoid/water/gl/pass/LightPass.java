package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.material.Patterns;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import java.nio.ByteBuffer;

/** Binds the light, the material and the wind, and the generated patterns. */
final class LightPass implements Pass {
    private final LightBlock light = new LightBlock();
    private final MaterialBlock material = new MaterialBlock();
    private final WindBlock wind = new WindBlock();

    LightPass(Device device) {
        device.bind("waterFoamPattern", pattern(device, Format.RGBA8, Patterns.FOAM_SIDE, Patterns.foam()));
        device.bind("waterRipplePattern", pattern(device, Format.RG8, Patterns.RIPPLE_SIDE, Patterns.ripples()));
    }

    static Texture pattern(Device device, Format format, int side, ByteBuffer texels) {
        Texture texture = device.texture(
                TextureSpec.flat(format, side, side).withMipmaps().withSampler(Sampler.LINEAR_REPEAT));
        texture.upload(texels);
        texture.generateMipmaps();
        return texture;
    }

    @Override
    public void prepare(Frame frame) {
        frame.device().bind(light.set(frame.view(), !frame.isLinearOutput()));
    }

    @Override
    public void draw(Frame frame, Body body) {
        frame.device().bind(material.set(body.material()));
        frame.device().bind(wind.set(body.surface(), frame.camera()));
        if (frame.quality() == Quality.LOW) {
            frame.features().add(Feature.PLAIN_LIGHT);
        }
        if (frame.view().debugView() != DebugView.NONE) {
            frame.features().add(Feature.DEBUG_VIEW);
        }
    }
}
