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
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.utils.FirstPersonCameraController;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.trochoid.water.harbour.Director;
import dev.trochoid.water.harbour.Options;
import dev.trochoid.water.harbour.Shot;
import dev.trochoid.water.harbour.Take;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The harbour as a libGDX game: drag to look, and fly with WASD, Q and E. Beyond the {@link Options}, {@code --parts}
 * draws the water without the renderer and {@code --msaa} multisamples.
 */
public final class HarbourGame extends ScreenAdapter implements Director.Game {
    private final Director director;
    private final List<Picture> pictures = new ArrayList<>();
    private final PerspectiveCamera camera = new PerspectiveCamera(Shot.FIELD_OF_VIEW, 1, 1);
    private final PerspectiveCamera diver = new PerspectiveCamera(Shot.FIELD_OF_VIEW, 1, 1);
    private final List<PerspectiveCamera> cameras;
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch sprites = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private final FirstPersonCameraController controls = new FirstPersonCameraController(camera) {
        @Override
        public boolean keyTyped(char key) {
            director.press(key);
            return true;
        }
    };
    private String caption = "";

    private HarbourGame(Options options) {
        director = new Director(options);
        cameras = options.has("--split") ? List.of(diver, camera) : List.of(camera);
        for (PerspectiveCamera each : cameras) {
            each.near = Shot.NEAR;
            each.far = Shot.FAR;
            pictures.add(new Picture(director.harbour(), options.has("--parts")));
        }
        aim(diver, Shot.DIVE);
        Gdx.input.setInputProcessor(controls);
    }

    public static void main(String[] arguments) {
        Options options = Options.orExit(arguments, "--parts", "--msaa");
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Trochoid in libGDX");
        configuration.setWindowedMode(options.width(), options.height());
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, options.has("--msaa") ? 4 : 0);
        configuration.useVsync(!options.has("--timing"));
        configuration.disableAudio(true);
        Game game = new Game() {
            @Override
            public void create() {
                setScreen(new HarbourGame(options));
            }
        };
        new Lwjgl3Application(game, configuration);
    }

    @Override
    public void cutTo(Shot shot) {
        aim(camera, shot);
    }

    private static void aim(PerspectiveCamera camera, Shot shot) {
        camera.position.set(Picture.vector(shot.eye()));
        camera.up.set(Vector3.Y);
        camera.direction.set(Picture.vector(shot.target())).sub(camera.position).nor();
    }

    @Override
    public void apply(Take take) {
        pictures.forEach(picture -> picture.apply(take));
        caption = director.caption();
    }

    @Override
    public void resize(int width, int height) {
        if (width > 0 && height > 0) {
            int pixels = Math.max(1, Gdx.graphics.getBackBufferWidth() / cameras.size());
            for (PerspectiveCamera each : cameras) {
                each.viewportWidth = pixels;
                each.viewportHeight = Gdx.graphics.getBackBufferHeight();
                each.update();
            }
            sprites.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
            shapes.setProjectionMatrix(sprites.getProjectionMatrix());
        }
    }

    @Override
    public void render(float delta) {
        Take take = director.startFrame(this, delta);
        controls.update(delta);
        ScreenUtils.clear(Color.MAGENTA, true);
        for (int i = 0; i < cameras.size(); i++) {
            pictures.get(i).render(cameras.get(i), i * (int) camera.viewportWidth, take);
        }
        HdpiUtils.glViewport(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.BLACK);
        shapes.rect(0, 0, Gdx.graphics.getWidth(), Director.CAPTION_HEIGHT);
        shapes.end();
        sprites.begin();
        font.draw(sprites, caption, 8, 17);
        sprites.end();
        director.endFrame(this);
    }

    @Override
    public String describe() {
        return Gdx.gl.glGetString(GL20.GL_RENDERER) + ", " + Gdx.graphics.getBackBufferWidth() + "x"
                + Gdx.graphics.getBackBufferHeight();
    }

    @Override
    public void finish() {
        Gdx.gl.glFinish();
    }

    @Override
    public void save(Path file) {
        Pixmap pixels = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        // Blending leaves the window's alpha below 1, which a PNG would show.
        for (int alpha = 3; alpha < pixels.getPixels().limit(); alpha += 4) {
            pixels.getPixels().put(alpha, (byte) 255);
        }
        PixmapIO.writePNG(Gdx.files.absolute(file.toString()), pixels, 1, true);
        pixels.dispose();
    }

    @Override
    public void quit() {
        if (Gdx.gl.glGetError() != GL20.GL_NO_ERROR) {
            throw new IllegalStateException("A frame raised a GL error");
        }
        Gdx.app.exit();
    }

    @Override
    public void hide() {
        pictures.forEach(Picture::dispose);
        List.of(shapes, sprites, font).forEach(Disposable::dispose);
    }
}
