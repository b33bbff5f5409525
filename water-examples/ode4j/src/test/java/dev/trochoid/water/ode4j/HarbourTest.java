package dev.trochoid.water.ode4j;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HarbourTest {
    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240})
    void aBargeDisplacesItsCargoToo(int rate) {
        try (Harbour harbour = new Harbour(Water.of(Waves.of()))) {
            Harbour.Box barge = harbour.addBox(6, 1, 3, 2000);
            harbour.addBox(1, 1, 1, 1500).body().setPosition(0.5, 1.5, 0.1);
            for (int tick = 0; tick < 20 * rate; tick++) {
                harbour.tick(1.0 / rate);
            }
            assertEquals(3500, 1025 * barge.forces().submergedVolume(), 0.005 * 3500);
        }
    }

    @Test
    void theEngineMovesARaftAsFloatingBodyDoes() {
        Water water = Water.of(SeaState.beaufort(5).asGerstner(16));
        WaterSurface surface = new WaterSurface(water);
        FloatingBody own = new FloatingBody(Hull.box(3, 0.6, 2), 1200);
        try (Harbour harbour = new Harbour(water)) {
            Harbour.Box raft = harbour.addBox(3, 0.6, 2, 1200);
            for (int tick = 0; tick < 600; tick++) {
                harbour.tick(1 / 60.0);
                surface.update(harbour.seconds());
                own.step(surface, 1 / 60.0);
                assertEquals(own.position().y(), raft.body().getPosition().get1(), 0.01);
                assertEquals(own.orientation().z(), raft.body().getQuaternion().get3(), 0.01);
            }
        }
    }
}
