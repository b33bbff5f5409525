package dev.trochoid.water.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.Picture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DemoTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;

    private final HeadlessContext context = HeadlessContext.open();
    private final Demo demo = new Demo(new Options("--quality", "low"));

    List<String> scenes() {
        return Scenes.names();
    }

    @Test
    void scenesHaveNamesOfTheirOwn() {
        assertEquals(Scenes.ALL.size(), Set.copyOf(Scenes.names()).size());
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSceneIsLitAndMoves(String name) {
        World world = show(name);
        Picture before = demo.capture(WIDTH, HEIGHT);
        world.setTime(world.seconds() + 1);
        double brightness = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            brightness += before.get(i % WIDTH, i / WIDTH, 1) / (WIDTH * HEIGHT);
        }
        assertTrue(brightness > 0.1 && brightness < 0.8, "mean green " + brightness);
        assertTrue(demo.capture(WIDTH, HEIGHT).worstDifference(before) > 0.03);
    }

    /** The demo's own geometry, the query and the drawn water must all agree on where the surface is. */
    @Test
    void aMarkerShowsJustAboveTheQueriedHeightAndNotJustBelow() {
        World world = show("waves");
        double x = 1e6;
        double z = -1e6;
        world.setTime(30 * 86_400);
        float height = world.surface().height(x, z);
        world.camera().at(x, height + 3, z).toward(0, -90);
        double[] lift = {0.04};
        Shape marker = new Shape().paint(Finish.of(1, 0, 0).glowing(5)).ball(new Vector3f(), 1, 4);
        world.add((surface, painter) -> painter.draw(
                marker, new Matrix4d().translation(x, height + lift[0], z).scale(0.07, 0.005, 0.07)));
        // In a debug view water is opaque, whatever its material.
        demo.stage().view().setDebugView(DebugView.FOAM);
        assertTrue(centreIsRed());
        lift[0] = -0.04;
        assertFalse(centreIsRed());
    }

    private boolean centreIsRed() {
        Picture picture = demo.capture(WIDTH, HEIGHT);
        return picture.get(WIDTH / 2, HEIGHT / 2, 0) > 0.5 + picture.get(WIDTH / 2, HEIGHT / 2, 1);
    }

    @Test
    void thePanelComesAndGoesWithoutATrace() {
        show("nyquist");
        Picture plain = demo.capture(400, 100);
        demo.panel().setVisible(true);
        assertTrue(demo.capture(400, 100).meanDifference(plain) > 0.05);
        demo.capture(1, 1);
        demo.panel().setVisible(false);
        assertEquals(0, demo.capture(400, 100).worstDifference(plain), 0.005);
    }

    @Test
    void aRunOfFramesPassesTimeAndFliesTheCamera(@TempDir Path folder) {
        World world = show("waves");
        world.camera().at(0, 5, 0).toward(0, 0);
        double start = world.seconds();
        Options options = new Options("--frames 3 --fly 60,0,20,0 --size 32x18 --screenshot a.png".split(" "));
        Screenshot.writeRun(demo, options, folder.resolve("a.b.png"));
        world.setRunning(false);
        assertTrue(Files.exists(folder.resolve("a.b-0000.png")) && Files.exists(folder.resolve("a.b-0002.png")));
        assertEquals(start + 0.05, world.seconds(), 1e-6);
        assertEquals(0, world.camera().position().distance(3, 6, 0), 1e-5);
    }

    private World show(String scene) {
        demo.panel().setVisible(false);
        demo.stage().view().setDebugView(DebugView.NONE);
        demo.stage().show(Scenes.named(scene));
        return demo.stage().world();
    }

    @AfterEach
    void noGlError() {
        assertEquals(GL_NO_ERROR, glGetError());
    }

    @AfterAll
    void close() {
        demo.close();
        context.close();
    }
}
