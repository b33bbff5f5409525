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
import dev.trochoid.water.gl.view.DebugView;

/** Binds what light.glsl reads, apart from the sky. */
final class LightPass implements Pass {
    private final LightBlock light = new LightBlock();
    private final MaterialBlock material = new MaterialBlock();

    LightPass(Device device) {
        Texture foam = device.texture(TextureSpec.flat(Format.RGBA8, Patterns.FOAM_SIDE, Patterns.FOAM_SIDE)
                .withMipmaps()
                .withSampler(Sampler.LINEAR_REPEAT));
        foam.upload(Patterns.foam());
        foam.generateMipmaps();
        device.bind("waterFoamPattern", foam);
    }

    @Override
    public void prepare(Frame frame) {
        frame.device().bind(light.set(frame.view(), !frame.isLinearOutput()));
    }

    @Override
    public void draw(Frame frame, Body body) {
        frame.device().bind(material.set(body.material()));
        if (frame.view().debugView() != DebugView.NONE) {
            frame.features().add(Feature.DEBUG_VIEW);
        }
    }
}
