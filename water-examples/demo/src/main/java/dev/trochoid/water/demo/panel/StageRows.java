package dev.trochoid.water.demo.panel;

import dev.trochoid.water.demo.draw.Stage;
import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.Shower;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** The panel's contents, from top to bottom. */
final class StageRows {
    private final Stage stage;
    private Consumer<String> clipboard = text -> {};
    private final Times times = new Times();
    private String copied = "";

    StageRows(Stage stage) {
        this.stage = stage;
    }

    void setClipboard(Consumer<String> value) {
        clipboard = value;
    }

    void addTo(Form form) {
        times.addFrame(System.nanoTime(), stage.renderer().gpuMilliseconds());
        form.choice("Scene", stage.scene().name(), Scenes.ALL, Scene::name, stage::show);
        String java = JavaSnippet.of(stage.world(), stage.renderer().quality());
        form.button(java.equals(copied) ? "Copied" : "Copy as Java", () -> {
            copied = java;
            clipboard.accept(java);
            System.out.println(java);
        });
        Shower shower = stage.world().shower();
        if (shower != null) {
            form.section("Rain", true, () -> WorldRows.rain(form, shower));
        }
        form.section("Waves", true, () -> WorldRows.waves(form, stage.world()));
        form.section("Sun and sky", true, () -> WorldRows.light(form, stage.world()));
        form.section("Material", false, () -> WorldRows.material(form, stage.world()));
        // Timer queries are not free, so they run only while their section shows.
        stage.renderer().setTiming(false);
        form.section("Renderer", true, () -> renderer(form));
        form.section("Keys", false, () -> keys(form));
        form.note(stage.scene().description() + ".");
    }

    private void renderer(Form form) {
        WaterRenderer renderer = stage.renderer();
        WaterView view = stage.view();
        form.choice(
                "Quality",
                words(renderer.quality()),
                List.of(Quality.values()),
                StageRows::words,
                renderer::setQuality);
        form.choice(
                "Debug view",
                words(view.debugView()),
                List.of(DebugView.values()),
                StageRows::words,
                view::setDebugView);
        renderer.setTiming(true);
        for (Map.Entry<String, Double> time : times.milliseconds().entrySet()) {
            form.reading(time.getKey(), String.format(Locale.ROOT, "%.2f ms", time.getValue()));
        }
    }

    private static void keys(Form form) {
        form.reading("Drag, arrows", "look");
        form.reading("W A S D, wheel", "fly");
        form.reading("Q E", "down, up");
        form.reading("Shift", "faster");
        form.reading("Space", "pause");
        form.reading("1 to 9, R", "scene, reset it");
        form.reading("H", "hide the panel");
        form.reading("P", "save a picture");
        form.reading("Esc", "quit");
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
