package dev.trochoid.water.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.TextureCubeMap;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * All the glue between jMonkeyEngine and the water: copy this class into your game. Make it on the render thread and
 * attach it to the scene. It is a marker that draws the water when its turn comes: after the opaque bucket and the sky,
 * first in the transparent bucket. The first directional light that reaches it is the sun.
 */
public final class JmeWater extends Geometry implements AutoCloseable {
    private final WaterRenderer renderer = WaterRenderer.create();
    private final Map<Camera, WaterView> views = new WeakHashMap<>();
    private final float[] viewMatrix = new float[16];
    private final float[] projectionMatrix = new float[16];
    private final Vector3f towardSun = new Vector3f();
    private final Vector3f sunColour = new Vector3f();
    private @Nullable TextureCubeMap skyTexture;
    private Sky sky = Sky.fair();

    public JmeWater(AssetManager assets, WaterSurface surface, WaterMaterial look) {
        super("water", new Quad(0, 0));
        renderer.add(surface, look);
        setMaterial(new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md") {
            @Override
            public void render(Geometry marker, LightList lights, RenderManager manager) {
                // A forced technique is a pass for shadows or normals, not the picture.
                if (manager.getForcedTechnique() == null) {
                    draw(manager);
                }
            }
        });
        setQueueBucket(RenderQueue.Bucket.Transparent);
        setShadowMode(RenderQueue.ShadowMode.Off);
        setCullHint(CullHint.Never);
        // The bucket is drawn from far to near.
        setLocalTranslation(0, -1e7f, 0);
    }

    /** Reflects the cube map that was given to {@code SkyFactory}, in place of the built-in sky. */
    public void setSky(TextureCubeMap texture) {
        skyTexture = texture;
    }

    /** For quality, timing and more waters. */
    public WaterRenderer renderer() {
        return renderer;
    }

    /** A camera's view, for fog, exposure and a shifting origin. */
    public WaterView view(Camera camera) {
        return views.computeIfAbsent(camera, unseen -> new WaterView());
    }

    private void draw(RenderManager manager) {
        Camera camera = manager.getCurrentCamera();
        camera.getViewMatrix().get(viewMatrix, false);
        camera.getProjectionMatrix().get(projectionMatrix, false);
        WaterView view = view(camera).setCamera(viewMatrix, projectionMatrix);
        takeSun(view);
        takeSky(view, manager.getRenderer().isLinearizeSrgbImages());
        renderer.render(view);
        renderer.renderRain(view);
    }

    private void takeSun(WaterView view) {
        LightList lights = getWorldLightList();
        for (int i = 0; i < lights.size(); i++) {
            if (lights.get(i) instanceof DirectionalLight sun) {
                ColorRGBA colour = sun.getColor();
                towardSun
                        .set(sun.getDirection().x, sun.getDirection().y, sun.getDirection().z)
                        .negate();
                view.setSun(towardSun, sunColour.set(colour.r, colour.g, colour.b));
                return;
            }
        }
    }

    private void takeSky(WaterView view, boolean gammaCorrected) {
        // The engine gives a texture its name when it first draws with it.
        int name = skyTexture == null ? 0 : skyTexture.getImage().getId();
        if (name > 0) {
            if (name != sky.cubeMapTexture()) {
                // SkyFactory looks a cube map up by the opposite of the direction.
                sky = (gammaCorrected ? Sky.cubeMap(name) : Sky.displayEncodedCubeMap(name))
                        .withCubeAxes(new Matrix3f().scaling(-1));
            }
            view.setSky(sky);
        }
    }

    /** Call on the render thread, before the context goes. */
    @Override
    public void close() {
        removeFromParent();
        renderer.close();
    }
}
