package dev.trochoid.water.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FastSineTest {
    @Test
    void isGoodToTwoMillionths() {
        for (int i = -50_000; i <= 50_000; i++) {
            float turns = i / 100_000f;
            assertEquals(Math.sin(2 * Math.PI * turns), FastSine.sin(turns), 2.5e-6);
            assertEquals(Math.cos(2 * Math.PI * turns), FastSine.cos(turns), 2.5e-6);
            assertEquals(Math.sin(2 * Math.PI * turns), FastSine.roughSin(turns), 7e-3);
            assertEquals(Math.cos(2 * Math.PI * turns), FastSine.roughCos(turns), 1.5e-3);
        }
    }

    @Test
    void roundsAsRintDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            float value = Math.scalb(random.nextFloat(-1, 1), random.nextInt(23));
            assertEquals(Math.rint(value), FastSine.round(value), 0);
        }
    }

    @Test
    void reducesWithoutLosingTheFraction() {
        assertEquals(-0.25, FastSine.reduce(1e12 + 0.75));
        assertEquals(0.125, FastSine.reduce(-1e12 + 0.125));
    }
}
