package dev.trochoid.water.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SeedsTest {
    /** Saved games and network peers depend on these bits. */
    @Test
    void isSplitMix64Twice() {
        long once = new SplittableRandom(7).nextLong();
        assertEquals(new SplittableRandom(once + 3).nextLong(), Seeds.mix(7, 3));
    }

    @Test
    void nearbySeedsAndKeysNeverCollide() {
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < 10_000; i++) {
            assertTrue(seen.add(Seeds.mix(i / 100 - 50, i % 100 - 50)));
        }
    }

    @Test
    void neighbouringKeysFillTheUnitSquareEvenly() {
        int[] counts = new int[100];
        for (int key = 0; key < 100_000; key += 2) {
            counts[10 * (int) (10 * Seeds.unit(0, key)) + (int) (10 * Seeds.unit(0, key + 1))]++;
        }
        for (int count : counts) {
            assertEquals(500, count, 4 * Math.sqrt(500));
        }
    }
}
