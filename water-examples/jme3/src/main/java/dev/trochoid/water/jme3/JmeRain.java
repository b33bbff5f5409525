package dev.trochoid.water.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.shader.VarType;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.trochoid.water.gl.material.RainTexture;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.weather.Rain;
import org.joml.Vector3dc;

/**
 * Rain on jMonkeyEngine's own PBR material: copy this class, {@link JmeUniforms} and {@link WetPbrLocator} into your game. Whatever is
 * attached to this node and wears a {@link #material} gets wet, and all that is attached gives shelter.
 */
public final class JmeRain extends Node {
    private final Rain rain;
    private final Shelter shelter;
    private final RainBlock block = new RainBlock();
    private final MaterialDef definition;
    private final JmeUniforms uniforms;
    private final Camera shelterCamera;
    private final Texture2D shelterMap;
    private final org.joml.Matrix4f shelterPose = new org.joml.Matrix4f();
    private final float[] floats = new float[16];
    private final Matrix4f pose = new Matrix4f();

    /** Draws a viewport as the engine draws shadow maps, so that no material reads the map that it is drawn into. */
    private record DepthOnly(RenderManager manager) implements SceneProcessor {
        @Override
        public void postQueue(RenderQueue queue) {
            manager.setForcedTechnique("PreShadow");
        }

        @Override
        public void postFrame(FrameBuffer out) {
            manager.setForcedTechnique(null);
        }

        @Override
        public boolean isInitialized() {
            return true;
        }

        @Override
        public void initialize(RenderManager unused, ViewPort view) {}

        @Override
        public void reshape(ViewPort view, int width, int height) {}

        @Override
        public void preFrame(float seconds) {}

        @Override
        public void cleanup() {}

        @Override
        public void setProfiler(AppProfiler profiler) {}
    }

    public JmeRain(AssetManager assets, RenderManager manager, Rain rain, Shelter shelter) {
        super("rain");
        this.rain = rain;
        this.shelter = shelter;
        assets.registerLocator("/", WetPbrLocator.class);
        definition = new Material(assets, WetPbrLocator.DEFINITION).getMaterialDef();
        definition.addMaterialParam(VarType.Float, "Porosity", 0.5f);
        uniforms = new JmeUniforms(definition, this, block);
        for (RainTexture pattern : RainTexture.values()) {
            int side = pattern.side();
            Texture2D texture =
                    new Texture2D(new Image(Image.Format.RGBA8, side, side, pattern.texels(), ColorSpace.Linear));
            texture.setWrap(Texture.WrapMode.Repeat);
            texture.setMinFilter(Texture.MinFilter.Trilinear);
            uniforms.share(VarType.Texture2D, pattern.sampler(), texture);
        }
        shelterCamera = new Camera(shelter.texels(), shelter.texels());
        shelterMap = new Texture2D(shelter.texels(), shelter.texels(), Image.Format.Depth);
        drawShelterEachFrame(manager);
    }

    private void drawShelterEachFrame(RenderManager manager) {
        shelterMap.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
        shelterMap.setMagFilter(Texture.MagFilter.Bilinear);
        shelterMap.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        uniforms.share(VarType.Texture2D, "waterShelterMap", shelterMap);
        float half = (float) shelter.size() / 2;
        shelterCamera.setParallelProjection(true);
        shelterCamera.setFrustum(0, 2 * half, -half, half, half, -half);
        FrameBuffer target = new FrameBuffer(shelter.texels(), shelter.texels(), 1);
        target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(shelterMap));
        ViewPort view = manager.createPreView("shelter", shelterCamera);
        view.setOutputFrameBuffer(target);
        view.setClearFlags(false, true, false);
        view.attachScene(this);
        view.addProcessor(new DepthOnly(manager));
    }

    /** A new {@code PBRLighting} material with one more parameter, the float {@code Porosity}, from 0 to 1. */
    public Material material() {
        return new Material(definition);
    }

    /** Call once a frame, after the rain's update, with the water's view of the camera. */
    public void update(Camera camera, WaterView view) {
        Vector3f eye = camera.getLocation();
        Vector3dc origin = view.camera().origin();
        shelter.aim(rain, origin.x() + eye.x, origin.y() + eye.y, origin.z() + eye.z)
                .viewMatrix(origin.x(), origin.y(), origin.z(), shelterPose);
        // The engine's cameras look along +Z, and GL's along -Z.
        pose.set(shelterPose.invertAffine().scale(-1, 1, -1).get(floats), false);
        shelterCamera.setFrame(pose.toTranslationVector(), pose.toRotationQuat());

        block.set(rain, shelter, origin.x(), origin.y(), origin.z());
        uniforms.update();
        view.rain().set(rain);
        // The engine gives a texture its name when it first draws with it.
        if (shelterMap.getImage().getId() > 0) {
            view.rain().setShelter(shelter, shelterMap.getImage().getId());
        }
    }
}
