package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.HostTarget;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.HostScene;

/** Binds what the host has said of its scene, and switches on the shading that reads it. */
final class ScenePass implements Pass {
    private final SceneBlock block;
    private final Texture shadowMap;

    ScenePass(Device device, SceneBlock block) {
        this.block = block;
        shadowMap = device.hostTexture(Sampler.DEPTH_COMPARE);
    }

    /** Whether an effect is on, and there may be a scene for it to act on. */
    static boolean wants(Frame frame, Effect effect) {
        return frame.view().scene().isOn(effect)
                && (frame.device().host().hasDepth() || frame.view().sceneDepthTexture() != 0)
                && !frame.scene().emptiness().isCertain();
    }

    /** Binds the scene's colour and depth, for {@code scene/spot.glsl}. */
    static void read(Frame frame) {
        frame.scene().bindSolids();
        frame.features().add(Switch.SCENE);
        if (frame.samples() > 1) {
            frame.features().add(Switch.MULTISAMPLED);
        }
        if (frame.depthBits() == Short.SIZE) {
            frame.features().add(Switch.COARSE_DEPTH);
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        Device device = frame.device();
        HostTarget host = device.host();
        HostScene scene = frame.view().scene();
        device.bind(block.set(frame.view(), host.x(), host.y()));
        if (wants(frame, Effect.REFRACTION) || wants(frame, Effect.CONTACT_FOAM)) {
            read(frame);
            frame.features().add(Switch.SEE_THROUGH);
        }
        if (scene.shadowTexture() != 0) {
            device.bind("waterShadowMap", device.point(shadowMap, "shadow map", scene.shadowTexture()));
            addToScene(frame, Switch.SHADOW_MAP);
        }
        if (block.hasDryVolumes()) {
            addToScene(frame, Switch.DRY_VOLUMES);
        }
        if (!scene.lights().isEmpty()) {
            addToScene(frame, Switch.LAMPS);
        }
    }

    /** These switches mean nothing to a shader without {@link Switch#SCENE}. */
    static void addToScene(Frame frame, Switch feature) {
        frame.features().add(Switch.SCENE);
        frame.features().add(feature);
    }
}
