package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.CameraInputController;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.spectrum.SeaState;
import java.util.List;
import org.joml.Vector3f;

/**
 * A libGDX game with a post, a jetty and a crate in the sea; drag to look around. Options: {@code --parts} draws the
 * water without the renderer, {@code --msaa} multisamples, {@code --shallows} adds sand and an island,
 * {@code --dive} starts under water there, and {@code --screenshot FILE} saves one frame and quits.
 */
public final class Harbour extends ScreenAdapter {
    private static final Vector3 TOWARD_SUN = new Vector3(0.75f, 0.55f, 0.35f).nor();
    private static final long ATTRIBUTES = Usage.Position | Usage.Normal;

    private final List<String> options;
    private final Array<Disposable> owned = new Array<>();
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final Environment environment = new Environment();
    private final Array<ModelInstance> opaque = new Array<>();
    private final WaterSample sample = new WaterSample();
    private final Vector3 normal = new Vector3();
    private final Quaternion tilt = new Quaternion();
    private final WaterSurface surface;

    private final ModelBatch models = own(new ModelBatch());
    private final ShapeRenderer shapes = own(new ShapeRenderer());
    private final SpriteBatch sprites = own(new SpriteBatch());
    private final BitmapFont font = own(new BitmapFont());
    private final Skybox sky = own(new Skybox(TOWARD_SUN));
    private final ModelInstance crate = box(Color.ORANGE, 1.6f, 1.6f, 1.6f, 3, 0, 0);
    private final ModelInstance glass = box(new Color(0, 1, 0, 0.5f), 2, 1.5f, 0.05f, 0, 2, 6);
    private final Runnable drawWater;
    private double seconds = 10;

    private Harbour(List<String> options) {
        this.options = options;
        camera.fieldOfView = 50;
        camera.near = 0.5f;
        camera.far = 1000;
        camera.position.set(0, 5, 16);
        camera.lookAt(0, 1, 0);
        Gdx.input.setInputProcessor(new CameraInputController(camera));
        DirectionalLight sun = new DirectionalLight().set(Color.WHITE, new Vector3(TOWARD_SUN).scl(-1));
        environment.add(sun).set(ColorAttribute.createAmbientLight(0.45f, 0.48f, 0.55f, 1));
        opaque.add(crate, box(Color.RED, 1, 12, 1, -4, -2, 0), box(Color.TAN, 12, 0.3f, 2.5f, -10.5f, 2, 0));
        glass.materials.first().set(new BlendingAttribute(0.5f));

        if (options.contains("--shallows") || options.contains("--dive")) {
            addShallows();
        }
        if (options.contains("--dive")) {
            camera.position.set(0, -1.2f, 5);
            camera.direction.set(0, 0, -1);
            camera.up.set(Vector3.Y);
        }
        SeaState sea = SeaState.beaufort(4).withSeed(7);
        if (options.contains("--parts")) {
            surface = new WaterSurface(Water.of(sea.asGerstner(48)));
            PartsWater water = own(new PartsWater(surface, WaterMaterial.ocean()));
            WaterView view =
                    new WaterView().setSun(new Vector3f(TOWARD_SUN.x, TOWARD_SUN.y, TOWARD_SUN.z), new Vector3f(1));
            drawWater = () -> water.render(camera, view, sky.cubemap);
        } else {
            surface = new WaterSurface(Water.of(sea.asFft()));
            GdxWater water = own(new GdxWater(surface, WaterMaterial.ocean()));
            water.setSun(sun);
            water.setSky(sky.cubemap);
            drawWater = () -> water.render(camera);
        }
    }

    public static void main(String[] arguments) {
        List<String> options = List.of(arguments);
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Trochoid in libGDX");
        configuration.setWindowedMode(960, 540);
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 16, 0, options.contains("--msaa") ? 4 : 0);
        configuration.disableAudio(true);
        Game game = new Game() {
            @Override
            public void create() {
                setScreen(new Harbour(options));
            }
        };
        new Lwjgl3Application(game, configuration);
    }

    /** Refraction, reflections, shore foam, caustics and diving need only something in the depth buffer. */
    private void addShallows() {
        Color sand = new Color(0.85f, 0.8f, 0.66f, 1);
        Material material = new Material(ColorAttribute.createDiffuse(sand));
        Model ball = own(new ModelBuilder().createSphere(2, 2, 2, 48, 48, material, ATTRIBUTES));
        ModelInstance island = new ModelInstance(ball, 9, -3, -14);
        island.transform.scale(14, 6, 10);
        opaque.add(box(sand, 300, 1, 300, 0, -3.2f, 0), island);
    }

    private <T extends Disposable> T own(T thing) {
        owned.add(thing);
        return thing;
    }

    private ModelInstance box(Color colour, float width, float height, float depth, float x, float y, float z) {
        Material material = new Material(ColorAttribute.createDiffuse(colour));
        Model model = own(new ModelBuilder().createBox(width, height, depth, material, ATTRIBUTES));
        return new ModelInstance(model, x, y, z);
    }

    @Override
    public void resize(int width, int height) {
        if (width > 0 && height > 0) {
            camera.viewportWidth = width;
            camera.viewportHeight = height;
            camera.update();
            sprites.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
            shapes.setProjectionMatrix(sprites.getProjectionMatrix());
        }
    }

    @Override
    public void render(float delta) {
        int screenshot = options.indexOf("--screenshot");
        seconds += screenshot < 0 ? delta : 1 / 60.0;
        surface.update(seconds);
        surface.sample(3, 0, sample);
        normal.set(sample.normal().x(), sample.normal().y(), sample.normal().z());
        crate.transform.set(tilt.setFromCross(Vector3.Y, normal)).setTranslation(3, sample.height() + 0.2f, 0);

        ScreenUtils.clear(Color.MAGENTA, true);
        sky.render(camera);
        models.begin(camera);
        models.render(opaque, environment);
        models.end();
        drawWater.run();
        models.begin(camera);
        models.render(glass);
        models.end();
        drawInterface();

        if (screenshot >= 0 && Gdx.graphics.getFrameId() == 2) {
            save(options.get(screenshot + 1));
        }
    }

    private void drawInterface() {
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.BLACK);
        shapes.rect(10, 10, 260, 32);
        shapes.end();
        sprites.begin();
        font.draw(sprites, "The crate floats at " + Math.round(100 * sample.height()) + " cm", 24, 32);
        sprites.end();
    }

    private static void save(String file) {
        Pixmap pixels = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        PixmapIO.writePNG(Gdx.files.absolute(file), pixels, 1, true);
        pixels.dispose();
        if (Gdx.gl.glGetError() != GL20.GL_NO_ERROR) {
            throw new IllegalStateException("A frame raised a GL error");
        }
        Gdx.app.exit();
    }

    @Override
    public void hide() {
        owned.forEach(Disposable::dispose);
    }
}
