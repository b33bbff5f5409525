package dev.trochoid.water.demo;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.view.DebugView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @Test
    void aGalleryNeedsAFolder() {
        assertEquals(Path.of("docs/gallery"), new Options("--gallery", "docs/gallery").gallery);
        assertThrows(IllegalArgumentException.class, () -> new Options("--gallery"));
    }

    @Test
    void readsEachOption() {
        Options options = new Options(("--scene storm --time -2.5e1 --size 64x48 --screenshot a/B.PNG --samples 2"
                        + " --camera 1,2,-3,90,-.5 --debug detail-levels")
                .split(" "));
        assertEquals("storm", options.scene.name());
        assertEquals(-25, options.seconds);
        assertEquals(List.of(64, 48, 2), List.of(options.width, options.height, options.samples));
        assertEquals(Path.of("a/B.PNG"), options.screenshot);
        assertArrayEquals(new double[] {1, 2, -3, 90, -0.5}, options.camera);
        assertEquals(DebugView.DETAIL_LEVELS, options.debugView);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--scene atlantis",
                "--scene",
                "--scene --list",
                "--time NaN",
                "--time 1e10",
                "--time 1,5",
                "--time 3f",
                "--size 0x10",
                "--size 100",
                "--size 9000x9",
                "--size 99999999999x1",
                "--size 1x2x",
                "--samples 3",
                "--frames 0",
                "--frames 5",
                "--fly 1,2",
                "--screenshot pom.xml",
                "--camera 1,2,3",
                "--sun 1,",
                "--quality best",
                "--verbose",
                "ocean"
            })
    void refusesAndNamesTheOption(String line) {
        String[] arguments = line.split(" ");
        String message = assertThrows(IllegalArgumentException.class, () -> new Options(arguments))
                .getMessage();
        assertTrue(message.contains(arguments[0]), message);
    }

    @Test
    void aRestartForMacOsPutsTheFlagBeforeTheClassAndKeepsTheArguments() {
        List<String> command = FirstThread.command("--screenshot", "my sea.png");
        assertEquals("-XstartOnFirstThread", command.get(1));
        assertEquals(
                List.of(Main.class.getName(), "--screenshot", "my sea.png"),
                command.subList(command.size() - 3, command.size()));
    }
}
