package dev.trochoid.water.jme3;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.font.BitmapText;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import dev.trochoid.water.harbour.Director;
import dev.trochoid.water.harbour.Extra;
import dev.trochoid.water.harbour.Hour;
import dev.trochoid.water.harbour.Options;
import dev.trochoid.water.harbour.Shot;
import dev.trochoid.water.harbour.Take;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/**
 * The harbour as a jMonkeyEngine game: drag to look, and fly with WASD, Q and Z. Beyond the {@link Options}, {@code
 * --filters} adds FXAA, {@code --msaa} multisamples, and {@code --rain} looks out from a quay in a shower.
 */
public final class HarbourGame extends SimpleApplication implements Director.Game {
    private final Options options;
    private final Director director;
    private final Geometry panel = new Geometry("panel", new Quad(1, Director.CAPTION_HEIGHT));
    private final Geometry vectors = new Geometry("motion vectors", new Quad(1, 1));
    private @Nullable Picture picture;
    private @Nullable RainyQuay quay;

    private HarbourGame(Options options) {
        super(new FlyCamAppState());
        this.options = options;
        director = new Director(options);
    }

    public static void main(String[] arguments) {
        Options options = Options.orExit(arguments, "--filters", "--msaa", "--rain");
        Logger.getLogger("").setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Trochoid in jMonkeyEngine");
        settings.setResolution(options.width(), options.height());
        settings.setResizable(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setAudioRenderer(null);
        settings.setSamples(options.has("--msaa") ? 4 : 0);
        settings.setVSync(!options.has("--timing"));
        HarbourGame game = new HarbourGame(options);
        game.setSettings(settings);
        game.setShowSettings(false);
        game.start();
    }

    @Override
    public void simpleInitApp() {
        float share = options.has("--split") ? 0.5f : 1;
        cam.setViewPort(1 - share, 1, 0, 1);
        cam.setFrustumPerspective(Shot.FIELD_OF_VIEW, share * cam.getWidth() / cam.getHeight(), Shot.NEAR, Shot.FAR);
        flyCam.setDragToRotate(true);
        flyCam.setMoveSpeed(10);
        List<ViewPort> ports = share < 1 ? List.of(viewPort, addDiver()) : List.of(viewPort);
        picture = new Picture(this, director.harbour(), ports);
        if (options.has("--rain")) {
            quay = new RainyQuay(this, picture.panes.get(0).water().view());
        }
        if (options.has("--filters")) {
            for (ViewPort port : ports) {
                FilterPostProcessor filters = new FilterPostProcessor(assetManager);
                filters.addFilter(new FXAAFilter());
                port.addProcessor(filters);
            }
        }
        addInterface();
    }

    private ViewPort addDiver() {
        Camera diver = cam.clone();
        diver.setViewPort(0, 0.5f, 0, 1);
        diver.setLocation(Picture.vector(Shot.DIVE.eye()));
        diver.lookAt(Picture.vector(Shot.DIVE.target()), Vector3f.UNIT_Y);
        ViewPort port = renderManager.createMainView("diver", diver);
        port.setClearFlags(true, true, true);
        port.attachScene(rootNode);
        return port;
    }

    private void addInterface() {
        vectors.setMaterial(new Material(assetManager, "dev/trochoid/water/jme3/Motion.j3md"));
        vectors.getMaterial().setFloat("Gain", Shot.MOTION_GAIN);
        panel.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        panel.getMaterial().setColor("Color", ColorRGBA.Black);
        BitmapText text = new BitmapText(guiFont);
        text.setName("text");
        guiNode.attachChild(vectors);
        guiNode.attachChild(panel.move(0, 0, 1));
        guiNode.attachChild(text.move(8, Director.CAPTION_HEIGHT, 2));
        inputManager.addRawInputListener(new RawInputListenerAdapter() {
            @Override
            public void onKeyEvent(KeyInputEvent event) {
                if (event.isPressed()) {
                    director.press(event.getKeyChar());
                }
            }
        });
    }

    private Picture picture() {
        return Objects.requireNonNull(picture, "simpleInitApp makes it");
    }

    @Override
    public void cutTo(Shot shot) {
        cam.setLocation(quay != null ? RainyQuay.EYE : Picture.vector(shot.eye()));
        cam.lookAt(quay != null ? RainyQuay.TARGET : Picture.vector(shot.target()), Vector3f.UNIT_Y);
    }

    @Override
    public void apply(Take take) {
        picture().apply(take, quay != null ? Hour.OVERCAST : take.shot().hour());
        if (quay != null) {
            quay.probeSky();
        }
        ((BitmapText) guiNode.getChild("text")).setText(director.caption());
    }

    @Override
    public void simpleUpdate(float delta) {
        Take take = director.startFrame(this, delta);
        picture().update(take);
        if (quay != null) {
            quay.update(director.harbour().surface().time());
        }
        boolean showsMotion = take.shot() == Shot.MOTION && take.has(Extra.WATER);
        vectors.setCullHint(showsMotion ? Spatial.CullHint.Never : Spatial.CullHint.Always);
        vectors.getMaterial()
                .setTexture("Vectors", picture().panes.get(0).motion().texture());
        panel.setLocalScale(cam.getWidth(), 1, 1);
    }

    @Override
    public void simpleRender(RenderManager manager) {
        director.endFrame(this);
    }

    @Override
    public String describe() {
        return GL11.glGetString(GL11.GL_RENDERER) + ", " + cam.getWidth() + "x" + cam.getHeight();
    }

    @Override
    public void finish() {
        GL11.glFinish();
    }

    @Override
    public void save(Path file) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * cam.getWidth() * cam.getHeight());
        renderer.readFrameBufferWithFormat(null, pixels, Image.Format.RGBA8);
        try (OutputStream out = Files.newOutputStream(file)) {
            JmeSystem.writeImageFile(out, "png", pixels, cam.getWidth(), cam.getHeight());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void quit() {
        if (GL11.glGetError() != GL11.GL_NO_ERROR) {
            throw new IllegalStateException("A frame raised a GL error");
        }
        stop();
    }

    /** The engine would show a dialog and end with the status 0. */
    @Override
    public void handleError(String message, Throwable cause) {
        Logger.getLogger("").log(Level.SEVERE, message, cause);
        System.exit(1);
    }

    @Override
    public void destroy() {
        if (picture != null) {
            picture.panes.forEach(pane -> pane.water().close());
        }
        super.destroy();
    }
}
