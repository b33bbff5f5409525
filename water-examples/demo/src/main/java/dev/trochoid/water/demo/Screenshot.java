package dev.trochoid.water.demo;

import dev.trochoid.water.demo.draw.CannotDraw;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.headless.HeadlessContext;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.lwjgl.system.Platform;

/** Writes pictures to files without showing a window. */
final class Screenshot {
    private static final double FRAME_SECONDS = 1.0 / 60;

    private Screenshot() {}

    static void write(Options options, Path file) {
        if (options.frames == 1) {
            offScreen(options, demo -> demo.save(options.width, options.height, file));
        } else {
            offScreen(options, demo -> writeRun(demo, options, file));
        }
    }

    /** Consecutive frames, with the time running and the camera flying. */
    static void writeRun(Demo demo, Options options, Path file) {
        World world = demo.stage().world();
        world.setRunning(true);
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        double[] flight = options.flight;
        for (int frame = 0; frame < options.frames; frame++) {
            String name = String.format(Locale.ROOT, "%s-%04d.png", stem, frame);
            demo.save(options.width, options.height, file.resolveSibling(name));
            world.camera().move(FRAME_SECONDS * flight[0], FRAME_SECONDS * flight[1], FRAME_SECONDS * flight[2]);
            world.camera().turn(FRAME_SECONDS * flight[3], 0);
            world.advance(FRAME_SECONDS);
        }
    }

    static void writeGallery(Options options, Path folder) {
        offScreen(options, demo -> new Gallery(demo, folder, options.width, options.height).write());
    }

    /** Linux has EGL, which needs no display; the others have none, but can always open a hidden window. */
    static void offScreen(Options options, Consumer<Demo> work) {
        if (Platform.get() == Platform.LINUX) {
            HeadlessContext context = openHeadless();
            try (context) {
                inContext(options, work);
            }
        } else if (Window.startGlfw()) {
            Window hidden = new Window(1, 1, false);
            try (hidden) {
                inContext(options, work);
            }
        } else {
            throw new CannotDraw("GLFW cannot start, so there is no OpenGL: run this from a desktop session");
        }
    }

    private static HeadlessContext openHeadless() {
        try {
            return HeadlessContext.open();
        } catch (IllegalStateException e) {
            throw new CannotDraw("No OpenGL 3.3 without a display. " + e.getMessage());
        } catch (LinkageError e) {
            throw new CannotDraw("Cannot load EGL (" + e.getMessage() + "): on Debian, install libegl1");
        }
    }

    private static void inContext(Options options, Consumer<Demo> work) {
        try (Demo demo = new Demo(options)) {
            demo.panel().setVisible(options.panel);
            work.accept(demo);
        }
    }
}
