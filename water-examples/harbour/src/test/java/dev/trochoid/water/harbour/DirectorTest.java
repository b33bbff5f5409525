package dev.trochoid.water.harbour;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectorTest {
    private final List<String> calls = new ArrayList<>();
    private final Director.Game game = new Director.Game() {
        @Override
        public void cutTo(Shot shot) {
            calls.add(shot.name());
        }

        @Override
        public void apply(Take take) {}

        @Override
        public String describe() {
            return "";
        }

        @Override
        public void finish() {}

        @Override
        public void save(Path file) {
            calls.add(file.getFileName().toString());
        }

        @Override
        public void quit() {
            calls.add("quit");
        }
    };

    private static Options options(String line) {
        return new Options(List.of(line.split(" ")), List.of("--msaa"));
    }

    @Test
    void screenshotsFollowOneAnotherAtOneTime() {
        Director director = new Director(options("--screenshot a.png --dive --then --screenshot b.png"));
        for (int frame = 0; frame < 4; frame++) {
            director.startFrame(game, 5);
            director.endFrame(game);
        }
        assertEquals(List.of("DIVE", "a.png", "SHALLOWS", "b.png", "quit"), calls);
        assertEquals(Director.SCREENSHOT_TIME, director.harbour().surface().time(), 1e-9);
    }

    @Test
    void keysChooseShotsAndTurnExtrasOverWithoutMovingTheCamera() {
        Director director = new Director(options("--without mirror,fog"));
        director.press('5');
        director.startFrame(game, 0);
        "mHw".chars().forEach(key -> director.press((char) key));
        assertEquals(new Take(Shot.NIGHT, Set.of(Extra.FOG, Extra.SHADOWS), null), director.startFrame(game, 0));
        assertEquals(List.of("NIGHT"), calls);
    }

    @ParameterizedTest
    @CsvSource({"--div, --div", "--without sea, sea", "--size 0x5, 0x5", "--screenshot --msaa, needs a value"})
    void aBadOptionIsNamed(String line, String named) {
        String message = assertThrows(IllegalArgumentException.class, () -> options(line))
                .getMessage();
        assertTrue(message.contains(named), message);
    }
}
