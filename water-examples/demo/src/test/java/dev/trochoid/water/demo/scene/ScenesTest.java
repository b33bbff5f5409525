package dev.trochoid.water.demo.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.World;
import java.util.Objects;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ScenesTest {
    private final World world = new World();

    @Test
    void noCrestOfTheStormCoversTheLens() {
        Scenes.named("storm").build(world);
        for (int second = 0; second < 200; second++) {
            world.setTime(second);
            Vector3dc eye = world.camera().position();
            assertTrue(eye.y() > world.surface().height(eye.x(), eye.z()) + 1, "at " + second + " s");
        }
    }

    @Test
    void logsRideDownTheRiverBetweenItsBanks() {
        Scenes.named("river").build(world);
        WaterSurface river = world.patches().get(1).surface();
        Fleet logs = Objects.requireNonNull(world.fleet());
        double lowest = Double.MAX_VALUE;
        for (int step = 0; step < 1000; step++) {
            world.setTime(0.05 * step);
            logs.catchUp(world);
            for (Fleet.Member log : logs.members()) {
                Vector3dc at = log.body().position();
                assertTrue(river.contains(at.x(), at.z()), () -> "aground at " + at);
                assertEquals(river.height(at.x(), at.z()), at.y(), 0.6);
            }
            lowest = Math.min(lowest, logs.members().get(0).body().position().y());
        }
        assertTrue(lowest < 1, "from the lake, the first log got down to " + lowest + " m");
    }
}
