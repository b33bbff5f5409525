package dev.trochoid.water.place;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CurrentTest {
    @Test
    void aBlendPassesFromTheVelocityAtItsStart() {
        UniformCurrent turning = Current.uniform(2, 0).withBlend(4, 90, 100, 10);
        assertVelocity(2, 0, turning, 0, 0, 99);
        assertVelocity(1, 2, turning, 0, 0, 105);
        assertVelocity(0, 4, turning, 1e9, 0, 111);
        assertVelocity(1, 2, turning.withBlend(0, 0, 105, 1), 0, 0, 105);
        assertVelocity(-1, 0, turning.withBlend(1, 180, 105, 0), 0, 0, 105);
    }

    @Test
    void aSliderThatBlendsEveryFrameGetsThere() {
        UniformCurrent current = Current.uniform(0, 0);
        for (int frame = 0; frame < 1200; frame++) {
            current = current.withBlend(3, 0, frame / 60.0, 1);
        }
        assertVelocity(3, 0, current, 0, 0, 20);
    }

    @Test
    void aMapIsBilinearAndItsEdgeGoesOn() {
        float[] velocities = {0, 0, 1, 0, 2, 0, 0, 4, 1, 4, 2, 8};
        FlowMap map = FlowMap.ofGrid(velocities, 3, 2, 2).withCorner(1e6, -10);
        velocities[2] = 50;
        assertVelocity(1, 0, map, 1e6 + 2, -10, 0);
        assertVelocity(1.5, 3, map, 1e6 + 3, -9, 0);
        assertVelocity(2, 8, map, 1e7, 500, 0);
        assertFalse(map.velocity(Double.NaN, 0, 0, new Vector3f()).isFinite());
    }

    @Test
    void currentsAreValues() {
        assertEquals(Current.NONE, Current.uniform(0, 200));
        assertEquals(FlowMap.ofGrid(new float[8], 2, 2, 1), FlowMap.ofGrid(new float[8], 2, 2, 1));
        assertNotEquals(FlowMap.ofGrid(new float[16], 2, 4, 1), FlowMap.ofGrid(new float[16], 4, 2, 1));
    }

    @Test
    void refusesBadNumbers() {
        assertRefusesEach("speed", speed -> Current.uniform(speed, 0), -1, 101);
        assertRefusesEach("durationSeconds", seconds -> Current.uniform(1, 0).withBlend(1, 0, 0, seconds), -1);
        assertRefusesEach("spacing", spacing -> FlowMap.ofGrid(new float[8], 2, 2, spacing), 0);
        assertRefusesEach(
                "velocities[7]", v -> FlowMap.ofGrid(new float[] {0, 0, 0, 0, 0, 0, 0, (float) v}, 2, 2, 1), 255);
        assertRefused("columns", () -> FlowMap.ofGrid(new float[8], 1, 2, 1));
        assertRefused("velocities.length", () -> FlowMap.ofGrid(new float[8], 3, 2, 1));
        assertRefused("rows", () -> FlowMap.ofGrid(new float[8], 4, 1, 1));
    }

    private static void assertVelocity(double x, double z, Current current, double atX, double atZ, double seconds) {
        assertEquals(0, current.velocity(atX, atZ, seconds, new Vector3f()).distance((float) x, 0, (float) z), 1e-5);
    }
}
