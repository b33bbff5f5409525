package dev.trochoid.water.gl.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Executable;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** {@code -Dtrochoid.seeds=50} searches further. */
class PublicApiTest {
    private static final int SEEDS = Integer.getInteger("trochoid.seeds", 1);
    private static final int ROUNDS = 25;

    @Test
    void everyCallRefusesClearlyOrAnswersFinitely() {
        Map<Executable, String> faults = new LinkedHashMap<>();
        Set<Executable> answered = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Monkey monkey = new Monkey(seed, faults, answered);
            assertTimeoutPreemptively(
                    Duration.ofMinutes(2),
                    () -> {
                        for (int round = 0; round < ROUNDS; round++) {
                            monkey.callEverything();
                        }
                    },
                    () -> "A hang in " + monkey.present.get());
        }
        assertEquals("", String.join("\n", faults.values()));
        int calls = PublicApi.CALLS.size();
        assertTrue(answered.size() > 0.85 * calls, "only " + answered.size() + " of " + calls + " calls ever answered");
    }
}
