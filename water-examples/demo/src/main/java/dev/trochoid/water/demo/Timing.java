package dev.trochoid.water.demo;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.CannotDraw;
import dev.trochoid.water.demo.draw.Framebuffer;
import dev.trochoid.water.demo.draw.Stage;
import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.headless.Turns;
import java.util.List;
import java.util.Locale;

/**
 * Prints what the water costs in each scene at each quality: a frame's time with it, less the time without. That
 * includes all that is done for its sake: the update, floating bodies, wakes and the scene's planar reflection.
 */
final class Timing {
    private static final double FRAME_SECONDS = 1 / 60.0;

    private final Options options;
    private final Stage stage;

    Timing(Options options, Stage stage) {
        this.options = options;
        this.stage = stage;
    }

    void print() {
        List<Quality> qualities = options.isGiven("--quality") ? List.of(options.quality) : List.of(Quality.values());
        System.out.printf(
                "%s, %dx%d, samples a pixel: %d. The water's cost in ms, from medians of %d turns.%n%n",
                glGetString(GL_RENDERER), options.width, options.height, options.samples, Turns.COUNT);
        System.out.print("| Scene      | Frame without |");
        qualities.forEach(quality -> System.out.printf(" %9s |", quality.name().toLowerCase(Locale.ROOT)));
        System.out.println("\n|---|---|" + "---|".repeat(qualities.size()));
        try (Framebuffer target = Framebuffer.ofTexture(options.width, options.height, GL_RGBA8)) {
            for (Scene scene : options.scenes.isEmpty() ? Scenes.ALL : options.scenes) {
                printRow(scene, qualities, target);
            }
        }
    }

    /** One quality after another, since a change of quality remakes the renderer's textures. */
    private void printRow(Scene scene, List<Quality> qualities, Framebuffer target) {
        double[] without = new double[qualities.size()];
        StringBuilder costs = new StringBuilder();
        for (int i = 0; i < qualities.size(); i++) {
            stage.renderer().setQuality(qualities.get(i));
            stage.show(scene);
            stage.world().setTime(options.seconds);
            double[] wet = new double[Turns.COUNT];
            double[] dry = new double[Turns.COUNT];
            // The first two turns, which compile shaders and warm the JIT up, are overwritten.
            for (int turn = -2; turn < Turns.COUNT; turn++) {
                wet[Math.max(0, turn)] = Turns.millisecondsPerFrame(() -> draw(target, true));
                dry[Math.max(0, turn)] = Turns.millisecondsPerFrame(() -> draw(target, false));
            }
            without[i] = Turns.median(dry);
            costs.append(String.format(Locale.ROOT, " %9.3f |", Turns.median(wet) - without[i]));
        }
        if (glGetError() != GL_NO_ERROR) {
            throw new CannotDraw("The scene " + scene.name() + " raised a GL error, so its figures are void");
        }
        System.out.printf(Locale.ROOT, "| %-10s | %13.3f |%s%n", scene.name(), Turns.median(without), costs);
    }

    /** Time stands still without the water, so that it meets no jump in its next turn. */
    private void draw(Framebuffer target, boolean withWater) {
        if (withWater) {
            stage.world().setTime(stage.world().seconds() + FRAME_SECONDS);
        }
        stage.setWaterShown(withWater);
        target.bind();
        stage.draw(options.width, options.height, 0);
    }
}
