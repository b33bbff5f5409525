package dev.trochoid.water.demo;

import dev.trochoid.water.demo.draw.CannotDraw;
import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.scene.Scenes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Opens a scene in a window or, with no display or when asked, writes a picture of it. */
public final class Main {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.exit(run(arguments));
    }

    private static int run(String[] arguments) throws IOException, InterruptedException {
        Options options;
        try {
            options = new Options(arguments);
        } catch (IllegalArgumentException e) {
            System.err.println("water-demo: " + e.getMessage() + ". See --help.");
            return MISUSED;
        }
        if (options.help) {
            System.out.print(Options.USAGE);
        } else if (options.list) {
            for (Scene scene : Scenes.ALL) {
                System.out.printf("%-10s %s%n", scene.name(), scene.description());
            }
        } else if (FirstThread.isMissing()) {
            return FirstThread.restart(arguments);
        } else {
            try {
                show(options);
            } catch (CannotDraw | UncheckedIOException e) {
                System.err.println("water-demo: " + e.getMessage());
                return FAILED;
            }
        }
        return 0;
    }

    private static void show(Options options) {
        if (options.timing) {
            Screenshot.offScreen(options, demo -> new Timing(options, demo.stage()).print());
        } else if (options.gallery != null) {
            Screenshot.writeGallery(options, options.gallery);
        } else if (options.screenshot != null) {
            Screenshot.write(options, options.screenshot);
        } else if (Window.startGlfw()) {
            try (Window window = new Window(options.width, options.height, true);
                    Demo demo = new Demo(options)) {
                new Controls(window, demo).runUntilClosed();
            }
        } else {
            System.out.println("There is no display, so here is a picture instead.");
            Screenshot.write(options, Path.of("water-demo.png"));
        }
    }
}
