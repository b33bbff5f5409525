package dev.trochoid.water.peer;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.lwjgl.LwjglGL;
import com.jme3.renderer.lwjgl.LwjglGLExt;
import com.jme3.renderer.lwjgl.LwjglGLFboGL3;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Sphere;
import com.jme3.system.NanoTimer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.water.WaterFilter;
import dev.trochoid.water.gl.view.WaterView;

/** An island drawn by jMonkeyEngine into RGBA8 colour and 24-bit depth, on the current context. */
final class PeerScene {
    static final float FRAME_SECONDS = 1 / 60f;

    private static final Vector3f SUNLIGHT = new Vector3f(0.35f, -0.5f, 0.8f).normalizeLocal();

    private final AssetManager assets = new DesktopAssetManager(true);
    private final Node root = new Node("root");
    private final GLRenderer renderer = new GLRenderer(new LwjglGL(), new LwjglGLExt(), new LwjglGLFboGL3());
    private final RenderManager manager;
    private final Camera camera;
    private final FrameBuffer target;
    private final ViewPort plain;
    private final ViewPort filtered;

    PeerScene(int width, int height) {
        renderer.initialize();
        manager = new RenderManager(renderer);
        manager.setTimer(new NanoTimer());
        camera = new Camera(width, height);
        camera.setFrustumPerspective(60, (float) width / height, 0.1f, 5000);
        camera.setLocation(new Vector3f(0, 6, 30));
        camera.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
        target = new FrameBuffer(width, height, 1);
        target.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        target.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth24));

        root.attachChild(island());
        root.addLight(new DirectionalLight(SUNLIGHT));
        root.addLight(new AmbientLight(ColorRGBA.Gray));
        root.updateGeometricState();

        plain = viewPort(target);
        filtered = viewPort(target);
        FilterPostProcessor filters = new FilterPostProcessor(assets);
        filters.addFilter(new WaterFilter(root, SUNLIGHT));
        filtered.addProcessor(filters);
    }

    private Geometry island() {
        Material sand = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        ColorRGBA colour = new ColorRGBA(0.8f, 0.7f, 0.5f, 1);
        sand.setBoolean("UseMaterialColors", true);
        sand.setColor("Diffuse", colour);
        sand.setColor("Ambient", colour);
        Geometry island = new Geometry("island", new Sphere(32, 32, 1));
        island.setMaterial(sand);
        island.setLocalScale(20, 8, 20);
        island.setLocalTranslation(-10, -4, -5);
        return island;
    }

    private ViewPort viewPort(FrameBuffer output) {
        ViewPort port = new ViewPort("peer", camera.clone());
        port.setClearFlags(true, true, false);
        port.setBackgroundColor(new ColorRGBA(0.6f, 0.75f, 0.95f, 1));
        port.setOutputFrameBuffer(output);
        port.attachScene(root);
        return port;
    }

    /** Leaves the target bound. */
    void drawWithoutWater() {
        manager.renderViewPort(plain, FRAME_SECONDS);
    }

    void drawWithWaterFilter() {
        manager.renderViewPort(filtered, FRAME_SECONDS);
    }

    WaterView view() {
        float[] view = new float[16];
        float[] projection = new float[16];
        camera.getViewMatrix().get(view, false);
        camera.getProjectionMatrix().get(projection, false);
        return new WaterView().setCamera(view, projection);
    }

    /** A view that hands in the scene as textures. They are drawn once, as a host that has them pays nothing more. */
    WaterView viewWithSceneTextures() {
        Texture2D colour = new Texture2D(target.getWidth(), target.getHeight(), Image.Format.RGBA8);
        Texture2D depth = new Texture2D(target.getWidth(), target.getHeight(), Image.Format.Depth24);
        FrameBuffer textures = new FrameBuffer(target.getWidth(), target.getHeight(), 1);
        textures.addColorTarget(FrameBufferTarget.newTarget(colour));
        textures.setDepthTarget(FrameBufferTarget.newTarget(depth));
        manager.renderViewPort(viewPort(textures), FRAME_SECONDS);
        return view().setSceneTextures(
                        colour.getImage().getId(), depth.getImage().getId());
    }
}
