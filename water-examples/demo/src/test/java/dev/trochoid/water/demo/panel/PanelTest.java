package dev.trochoid.water.demo.panel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.demo.draw.Stage;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.TargetFormat;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the panel through its pointer. */
class PanelTest {
    // Where rows lie, in pixels from the top left.
    private static final int SCENE_Y = 14;
    private static final int COPY_Y = 37;
    private static final int BEAUFORT_Y = 108;
    private static final int BAR_LEFT = 129;
    private static final int BAR_MIDDLE = 190;

    private final HeadlessContext context = HeadlessContext.open();
    private final Stage stage = new Stage(Scenes.named("waves"), 1);
    private final Panel panel = new Panel(stage);
    private final OffscreenTarget target = new OffscreenTarget(context, 1, 1, TargetFormat.DISPLAY);

    @Test
    void aClickWithinOneFrameIsNotLost() {
        frames(1);
        click(BAR_MIDDLE, BEAUFORT_Y, 0);
        assertEquals(6, force(), 0.2);
    }

    @Test
    void aDragGoesOnOutsideItsBarAndEndsOnRelease() {
        frames(1);
        panel.pointer().move(BAR_LEFT + 5, BEAUFORT_Y);
        panel.pointer().press(true);
        panel.pointer().move(700, 300);
        panel.pointer().press(false);
        frames(4);
        assertEquals(12, force(), 1e-9);
        panel.pointer().move(BAR_MIDDLE, BEAUFORT_Y);
        frames(2);
        assertEquals(12, force(), 1e-9);
    }

    @Test
    void choosingFromAListLeavesTheSliderBeneathAlone() {
        frames(1);
        click(BAR_MIDDLE, SCENE_Y, 3);
        click(BAR_MIDDLE, BEAUFORT_Y, 5);
        assertEquals(Scenes.ALL.get(3), stage.scene());
        World untouched = new World();
        stage.scene().build(untouched);
        assertEquals(untouched.sea(), stage.world().sea());
    }

    @Test
    void aHiddenPanelTakesNoClicks() {
        double before = force();
        panel.setVisible(false);
        click(BAR_MIDDLE, BEAUFORT_Y, 2);
        assertFalse(panel.isUnderPointer());
        panel.setVisible(true);
        frames(2);
        assertTrue(panel.isUnderPointer());
        assertEquals(before, force());
    }

    @Test
    void onADenseDisplayEverythingIsTwiceAsFar() {
        panel.setScale(2);
        frames(1);
        click(2 * BAR_MIDDLE, 2 * BEAUFORT_Y, 1);
        assertEquals(6, force(), 0.2);
    }

    @Test
    void theCopiedJavaCompilesAndMakesTheSameWater(@TempDir Path folder) throws Exception {
        List<String> clipboard = new ArrayList<>();
        panel.setClipboard(clipboard::add);
        stage.show(Scenes.named("ocean"));
        World world = stage.world().setMaterial(WaterMaterial.lake()).setExposure(1.5);
        stage.renderer().setQuality(Quality.HIGH);
        frames(1);
        click(BAR_MIDDLE, COPY_Y, 3);
        assertEquals(1, clipboard.size());

        WaterView view = new WaterView();
        try (WaterRenderer renderer = WaterRenderer.create()) {
            assertEquals(List.of(world.sea().waves(), world.material()), run(clipboard.get(0), folder, renderer, view));
            assertEquals(Quality.HIGH, renderer.quality());
        }
        assertEquals(world.sky(), view.sky());
        assertEquals(1.5, view.exposure());
        assertTrue(view.towardSun().equals(world.sun().direction(new Vector3f()), 1e-3f));
    }

    private static Object run(String statements, Path folder, WaterRenderer renderer, WaterView view) throws Exception {
        StringBuilder source = new StringBuilder("import org.joml.*;");
        for (String name : List.of("", "wave.", "spectrum.", "gl.", "gl.view.", "gl.material.")) {
            source.append("import dev.trochoid.water.").append(name).append("*;");
        }
        source.append("public class Pasted { public static Object run(WaterRenderer renderer, WaterView view) {")
                .append(statements)
                .append("return java.util.List.of(waves, material); } }");
        Path file = Files.writeString(folder.resolve("Pasted.java"), source);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, file.toString()));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return loader.loadClass("Pasted")
                    .getMethod("run", WaterRenderer.class, WaterView.class)
                    .invoke(null, renderer, view);
        }
    }

    private void click(int x, int y, int framesHeld) {
        panel.pointer().move(x, y);
        panel.pointer().press(true);
        frames(framesHeld);
        panel.pointer().press(false);
        frames(3);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            panel.draw(1280, 720);
        }
    }

    private double force() {
        return stage.world().sea().state().beaufortNumber();
    }

    @AfterEach
    void close() {
        target.close();
        panel.close();
        stage.close();
        context.close();
    }
}
