package dev.trochoid.water.jme3;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.font.BitmapText;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.texture.Image;
import com.jme3.texture.TextureCubeMap;
import com.jme3.util.BufferUtils;
import com.jme3.util.SkyFactory;
import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.spectrum.SeaState;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/**
 * A jMonkeyEngine game with a post, a jetty and a crate in the sea; drag to look around. Options: {@code --filters}
 * adds shadows and FXAA, {@code --msaa} multisamples, {@code --rain} shows a quay in a shower,
 * {@code --shallows} adds sand and an island, {@code --dive} starts under water there, and {@code --screenshot FILE} saves one frame and quits.
 */
public final class Harbour extends SimpleApplication {
    private final List<String> options;
    private final WaterSurface surface =
            new WaterSurface(Water.of(SeaState.beaufort(4).withSeed(7).asFft()));
    private final WaterSample sample = new WaterSample();
    private final Geometry crate = new Geometry("crate", new Box(0.8f, 0.8f, 0.8f));
    private final Vector3f normal = new Vector3f();
    private final Quaternion tilt = new Quaternion();
    private @Nullable JmeWater water;
    private @Nullable RainyQuay quay;
    private double seconds = 10;
    private int frames;

    private Harbour(List<String> options) {
        super(new FlyCamAppState());
        this.options = options;
    }

    public static void main(String[] arguments) {
        Harbour game = new Harbour(List.of(arguments));
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Trochoid in jMonkeyEngine");
        settings.setResolution(960, 540);
        settings.setResizable(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setAudioRenderer(null);
        settings.setSamples(game.options.contains("--msaa") ? 4 : 0);
        game.setSettings(settings);
        game.setShowSettings(false);
        game.start();
    }

    @Override
    public void simpleInitApp() {
        cam.setFrustumPerspective(50, (float) cam.getWidth() / cam.getHeight(), 0.5f, 1000);
        cam.setLocation(new Vector3f(0, 5, 16));
        cam.lookAt(new Vector3f(0, 1, 0), Vector3f.UNIT_Y);
        flyCam.setDragToRotate(true);
        flyCam.setMoveSpeed(10);
        DirectionalLight sun = new DirectionalLight(new Vector3f(-0.75f, -0.55f, -0.35f).normalizeLocal());
        rootNode.addLight(sun);
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.25f, 0.28f, 0.35f, 1)));
        TextureCubeMap sky = PaintedSky.paint();
        rootNode.attachChild(SkyFactory.createSky(assetManager, sky, SkyFactory.EnvMapType.CubeMap));

        water = new JmeWater(assetManager, surface, WaterMaterial.ocean());
        water.setSky(sky);
        rootNode.attachChild(water);

        addProps();
        addInterface();
        if (options.contains("--shallows") || options.contains("--dive")) {
            addShallows();
        }
        if (options.contains("--dive")) {
            cam.setLocation(new Vector3f(0, -1.2f, 5));
            cam.lookAt(new Vector3f(0, -1.2f, 0), Vector3f.UNIT_Y);
        }
        if (options.contains("--rain")) {
            quay = new RainyQuay(this, water.view(cam));
        }
        if (options.contains("--filters")) {
            DirectionalLightShadowFilter shadows = new DirectionalLightShadowFilter(assetManager, 1024, 2);
            shadows.setLight(sun);
            shadows.setShadowZExtend(60);
            shadows.setShadowIntensity(0.4f);
            FilterPostProcessor filters = new FilterPostProcessor(assetManager);
            filters.addFilter(shadows);
            filters.addFilter(new FXAAFilter());
            viewPort.addProcessor(filters);
        }
    }

    private void addProps() {
        addLit(crate, new ColorRGBA(1, 0.38f, 0, 1), 3, 0, 0);
        addLit(new Geometry("post", new Box(0.5f, 6, 0.5f)), ColorRGBA.Red, -4, -2, 0);
        addLit(new Geometry("jetty", new Box(6, 0.15f, 1.25f)), new ColorRGBA(0.64f, 0.46f, 0.26f, 1), -10.5f, 2, 0);
        Geometry glass = unlit("glass", 2, 1.5f, new ColorRGBA(0, 1, 0, 0.5f));
        glass.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        glass.setQueueBucket(RenderQueue.Bucket.Transparent);
        glass.setLocalTranslation(-1, 1.25f, 6);
        rootNode.attachChild(glass);
    }

    /** Refraction, reflections, shore foam, caustics and diving need only something in the depth buffer. */
    private void addShallows() {
        ColorRGBA sand = new ColorRGBA(0.7f, 0.6f, 0.4f, 1);
        addLit(new Geometry("bed", new Box(150, 0.5f, 150)), sand, 0, -3.2f, 0);
        Geometry island = new Geometry("island", new Sphere(48, 48, 1));
        island.setLocalScale(14, 6, 10);
        addLit(island, sand, 9, -3, -14);
    }

    private void addLit(Geometry prop, ColorRGBA colour, float x, float y, float z) {
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", colour);
        material.setColor("Ambient", colour);
        prop.setMaterial(material);
        prop.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        prop.setLocalTranslation(x, y, z);
        rootNode.attachChild(prop);
    }

    private Geometry unlit(String name, float width, float height, ColorRGBA colour) {
        Geometry quad = new Geometry(name, new Quad(width, height));
        quad.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        quad.getMaterial().setColor("Color", colour);
        return quad;
    }

    private void addInterface() {
        guiNode.attachChild(unlit("panel", 260, 32, ColorRGBA.Black).move(10, 10, 0));
        BitmapText text = new BitmapText(guiFont);
        text.setName("text");
        guiNode.attachChild(text.move(24, 37, 1));
    }

    @Override
    public void simpleUpdate(float delta) {
        seconds += options.contains("--screenshot") ? 1 / 60.0 : delta;
        surface.update(seconds);
        if (quay != null) {
            quay.update(seconds);
        }
        surface.sample(3, 0, sample);
        normal.set(sample.normal().x(), sample.normal().y(), sample.normal().z());
        crate.setLocalRotation(tilt.set(normal.z, 0, -normal.x, 1 + normal.y).normalizeLocal());
        crate.setLocalTranslation(3, sample.height() + 0.2f, 0);
        ((BitmapText) guiNode.getChild("text"))
                .setText("The crate floats at " + Math.round(100 * sample.height()) + " cm");
    }

    @Override
    public void simpleRender(RenderManager manager) {
        int screenshot = options.indexOf("--screenshot");
        if (screenshot >= 0 && ++frames == 3) {
            save(Path.of(options.get(screenshot + 1)));
            stop();
        }
    }

    private void save(Path file) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * cam.getWidth() * cam.getHeight());
        renderer.readFrameBufferWithFormat(null, pixels, Image.Format.RGBA8);
        if (GL11.glGetError() != GL11.GL_NO_ERROR) {
            throw new IllegalStateException("A frame raised a GL error");
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            JmeSystem.writeImageFile(out, "png", pixels, cam.getWidth(), cam.getHeight());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void destroy() {
        if (water != null) {
            water.close();
        }
        super.destroy();
    }
}
