package dev.trochoid.water.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.demo.world.Shower;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.weather.Rain;
import org.junit.jupiter.api.Test;

class ShowerTest {
    private final Shower shower = new Shower();
    private final World world = new World().setShower(shower);

    private Rain at(double seconds) {
        world.setTime(seconds);
        return shower.rain();
    }

    @Test
    void itPoursDriesAndPoursAgainWhenTheSceneSays() {
        assertEquals(1, at(0).wetness());
        assertEquals(0, at(20.1).intensity());
        assertTrue(at(61).wetness() == 0 && shower.rain().puddleLevel() > 0, "puddles outlast the damp");
        assertTrue(at(67).isDry());
        assertEquals(1, at(88).intensity(), 1e-9);
    }

    @Test
    void aJumpInTimeFindsTheGroundAsPlayingWouldHave() {
        for (int frame = 0; frame <= 40 * 60; frame++) {
            at(frame / 60.0);
        }
        double played = shower.rain().puddleLevel();
        assertEquals(played, at(1e9 + 40).puddleLevel(), 0.005);
        assertEquals(played, at(-60).puddleLevel(), 0.005);
    }

    @Test
    void aHeldIntensityOverridesTheScript() {
        shower.hold(0.5);
        assertEquals(0.5, at(60).intensity());
        shower.release();
        assertEquals(0, at(61).intensity());
    }
}
