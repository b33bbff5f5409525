package dev.trochoid.water.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.renderer.queue.TransparentComparator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.TextureCubeMap;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.Sightline;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The glue between jMonkeyEngine and the water: copy this class into your game. Make it on the render thread and attach
 * it to the scene. It is a marker in the transparent bucket, which draws the water when its turn comes. The lights that
 * reach it light the water.
 */
public final class JmeWater extends Geometry implements AutoCloseable {
    /** Work to do after the opaque geometry and just before the water. It may change the frame buffer and camera. */
    public interface Step {
        void beforeWater(RenderManager manager, ViewPort viewPort, WaterView view);
    }

    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView();
    private final Sightline sightline = new Sightline();
    private final ViewPort viewPort;
    private final WaterHandle handle;
    private final List<Step> steps = new ArrayList<>();
    private final List<PointLight> lamps =
            Stream.generate(PointLight::new).limit(HostScene.MAX_LIGHTS).toList();
    private final float[] viewMatrix = new float[16];
    private final float[] projectionMatrix = new float[16];
    private final Vector3d world = new Vector3d();
    private final Vector3f towardSun = new Vector3f();
    private final Vector3f colour = new Vector3f();
    private final Vector3f ambient = new Vector3f();
    private @Nullable TextureCubeMap skyTexture;
    private Sky sky = Sky.fair();

    /** The water of one viewport, whose transparent bucket it sorts from now on. */
    public JmeWater(AssetManager assets, ViewPort viewPort, WaterSurface surface, WaterMaterial look) {
        super("water", new Quad(0, 0));
        this.viewPort = viewPort;
        handle = renderer.add(surface, look);
        setMaterial(new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md") {
            @Override
            public void render(Geometry marker, LightList lights, RenderManager manager) {
                // A forced technique is a pass for shadows or normals, not the picture.
                if (manager.getForcedTechnique() == null && isSeenBy(manager.getCurrentCamera())) {
                    draw(manager);
                }
            }
        });
        setQueueBucket(RenderQueue.Bucket.Transparent);
        setShadowMode(RenderQueue.ShadowMode.Off);
        setCullHint(CullHint.Never);
        viewPort.getQueue().setGeometryComparator(RenderQueue.Bucket.Transparent, new TransparentComparator() {
            @Override
            public void setCamera(Camera camera) {
                super.setCamera(camera);
                updateView();
            }

            @Override
            public int compare(Geometry one, Geometry other) {
                int order = Integer.compare(turn(one), turn(other));
                return order != 0 ? order : super.compare(one, other);
            }
        });
    }

    /** What lies beyond the surface comes first, then the water, then what is on the camera's side. */
    private int turn(Geometry transparent) {
        return transparent instanceof JmeWater ? 0 : sightline(transparent).isBeyondSurface() ? -1 : 1;
    }

    /** The answer holds until the next. */
    Sightline sightline(Spatial thing) {
        Vector3d place = inWorld(thing.getWorldBound().getCenter());
        return sightline.set(view, handle.surface(), place.x, place.y, place.z);
    }

    /** The engine's coordinates start from the view's origin. */
    private Vector3d inWorld(com.jme3.math.Vector3f place) {
        return world.set(view.camera().origin()).add(place.x, place.y, place.z);
    }

    @SuppressWarnings("ReferenceEquality") // This very camera.
    boolean isSeenBy(Camera camera) {
        return camera == viewPort.getCamera();
    }

    /** Reflects the cube map that was given to {@code SkyFactory}, in place of the built-in sky. */
    public void setSky(TextureCubeMap texture) {
        skyTexture = texture;
    }

    /** The steps of each frame, to add to and remove from. */
    public List<Step> steps() {
        return steps;
    }

    /** For quality, timing and more waters. */
    public WaterRenderer renderer() {
        return renderer;
    }

    /** For dry volumes, effects, fog, exposure and a shifting origin. */
    public WaterView view() {
        return view;
    }

    /** For wakes and another material. */
    public WaterHandle handle() {
        return handle;
    }

    Vector3fc ambient() {
        return ambient;
    }

    /** Brings the view up to date with the camera and the lights. */
    WaterView updateView() {
        viewPort.getCamera().getViewMatrix().get(viewMatrix, false);
        viewPort.getCamera().getProjectionMatrix().get(projectionMatrix, false);
        takeLights(getWorldLightList());
        return view.setCamera(viewMatrix, projectionMatrix);
    }

    private void draw(RenderManager manager) {
        FrameBuffer target = manager.getRenderer().getCurrentFrameBuffer();
        takeSky(manager.getRenderer().isLinearizeSrgbImages());
        view.scene().clearShadowMap().clearPlanarReflection().setMotionTarget(0);
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).beforeWater(manager, viewPort, view);
            manager.getRenderer().setFrameBuffer(target);
            manager.setCamera(viewPort.getCamera(), false);
        }
        renderer.render(view);
        renderer.renderRain(view);
    }

    private void takeLights(LightList lights) {
        boolean sunless = true;
        int lit = 0;
        ambient.zero();
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.get(i);
            ColorRGBA given = light.isEnabled() ? light.getColor() : ColorRGBA.Black;
            colour.set(given.r, given.g, given.b);
            if (light instanceof AmbientLight) {
                ambient.add(colour);
            } else if (light instanceof DirectionalLight sun && sunless) {
                com.jme3.math.Vector3f down = sun.getDirection();
                view.setSun(towardSun.set(down.x, down.y, down.z).negate(), colour);
                sunless = false;
            } else if (light instanceof com.jme3.light.PointLight point
                    && point.getRadius() > 0
                    && lit < lamps.size()) {
                // The engine's light is (1 - d / r) / (1 + d² / r), which is near r / 2d² over the middle of its reach.
                Vector3d at = inWorld(point.getPosition());
                PointLight lamp = lamps.get(lit++).setPosition(at.x, at.y, at.z);
                view.scene()
                        .add(lamp.setColour(colour.mul(point.getRadius() / 2)).setRange(point.getRadius()));
            }
        }
        for (int i = lit; i < lamps.size(); i++) {
            view.scene().remove(lamps.get(i));
        }
    }

    private void takeSky(boolean gammaCorrected) {
        // The engine gives a texture its name when it first draws with it.
        int name = skyTexture == null ? 0 : skyTexture.getImage().getId();
        if (name > 0 && name != sky.cubeMapTexture()) {
            // SkyFactory looks a cube map up by the opposite of the direction.
            sky = (gammaCorrected ? Sky.cubeMap(name) : Sky.displayEncodedCubeMap(name))
                    .withCubeAxes(new Matrix3f().scaling(-1));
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
