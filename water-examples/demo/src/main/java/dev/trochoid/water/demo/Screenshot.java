package dev.trochoid.water.demo;

import dev.trochoid.water.demo.draw.CannotDraw;
import dev.trochoid.water.headless.HeadlessContext;
import java.nio.file.Path;
import org.lwjgl.system.Platform;

/** Writes one frame to a file without showing a window. */
final class Screenshot {
    private Screenshot() {}

    /** Linux has EGL, which needs no display; the others have none, but can always open a hidden window. */
    static void write(Options options, Path file) {
        if (Platform.get() == Platform.LINUX) {
            HeadlessContext context = openHeadless();
            try (context) {
                writeInContext(options, file);
            }
        } else if (Window.startGlfw()) {
            Window hidden = new Window(1, 1, false);
            try (hidden) {
                writeInContext(options, file);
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

    private static void writeInContext(Options options, Path file) {
        try (Demo demo = new Demo(options)) {
            demo.panel().setVisible(options.panel);
            demo.save(options.width, options.height, file);
        }
    }
}
