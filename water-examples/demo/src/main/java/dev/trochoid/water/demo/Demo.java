package dev.trochoid.water.demo;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Framebuffer;
import dev.trochoid.water.demo.draw.Stage;
import dev.trochoid.water.demo.panel.Panel;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.headless.Picture;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.BufferUtils;

/** The stage with the panel over it, in whatever GL context is current. */
final class Demo implements AutoCloseable {
    private final Stage stage;
    private final Panel panel;

    Demo(Options options) {
        stage = new Stage(options.scene, options.samples);
        stage.renderer().setQuality(options.quality);
        stage.view().setDebugView(options.debugView);
        World world = stage.world();
        world.setTime(options.seconds);
        double[] camera = options.camera;
        if (camera != null) {
            world.camera().at(camera[0], camera[1], camera[2]).toward(camera[3], camera[4]);
        }
        if (options.sun != null) {
            world.setSun(options.sun[0], options.sun[1]);
        }
        panel = new Panel(stage);
    }

    /** Draws into the bound framebuffer. */
    void draw(int width, int height) {
        stage.draw(width, height, panel.width());
        panel.draw(width, height);
    }

    /** Draws into a framebuffer of its own, and reads that. */
    Picture capture(int width, int height) {
        try (Framebuffer target = Framebuffer.ofTexture(width, height, GL_RGBA8)) {
            target.bind();
            draw(width, height);
            ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
            glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
            return Picture.of(pixels, width, height, false);
        }
    }

    /** Writes a picture and says where. */
    void save(int width, int height, Path file) {
        save(capture(width, height), file);
    }

    static void save(Picture picture, Path file) {
        picture.write(file);
        System.out.println("Wrote " + file.toAbsolutePath() + " (" + glGetString(GL_RENDERER) + ")");
    }

    Stage stage() {
        return stage;
    }

    Panel panel() {
        return panel;
    }

    @Override
    public void close() {
        panel.close();
        stage.close();
    }
}
