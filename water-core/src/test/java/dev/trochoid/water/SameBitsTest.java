package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trochoid.water.wave.Waves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameBitsTest {
    /** Pins the bits across JVMs and machines. It changes only when the arithmetic is changed on purpose. */
    private static final int FINGERPRINT = 1_232_007_893;

    @ParameterizedTest
    @MethodSource("dev.trochoid.water.Seas#unfolded")
    void aPointsAnswerDoesNotDependOnItsBatch(Waves waves) {
        WaterSurface surface = Seas.at(waves, 77.7);
        for (double halfWidth : new double[] {200, 40_000, 1e9}) {
            for (int count : new int[] {0, 1, 7, 50, 1025}) {
                compareWithSingles(
                        surface, Seas.scatter(count + 3, 0, halfWidth, 1), Seas.scatter(count + 3, 5, halfWidth, 2));
            }
        }
    }

    private static void compareWithSingles(WaterSurface surface, double[] xs, double[] zs) {
        int to = xs.length - 1;
        float[] heights = new float[xs.length];
        float[] velocities = new float[3 * xs.length];
        float[] displacements = new float[3 * xs.length];
        WaterSample[] samples = Seas.samples(xs.length);
        surface.heights(xs, zs, 2, to, heights);
        surface.samples(xs, zs, 2, to, samples);
        surface.velocities(xs, zs, 1.5, 2, to, velocities);
        surface.displacements(xs, zs, 2, to, displacements);
        assertArrayEquals(new float[3], new float[] {heights[0], heights[1], heights[to]}, "outside the range");
        for (int i = 2; i < to; i++) {
            assertEquals(surface.height(xs[i], zs[i]), heights[i]);
            assertEquals(heights[i], samples[i].height());
            assertArrayEquals(
                    Fingerprint.floats(surface.sample(xs[i], zs[i], new WaterSample())),
                    Fingerprint.floats(samples[i]));
            assertEquals(surface.velocity(xs[i], zs[i], 1.5, new Vector3f()), vector(velocities, i));
            assertEquals(surface.displacement(xs[i], zs[i], new Vector3f()), vector(displacements, i));
        }
    }

    private static Vector3f vector(float[] floats, int index) {
        return new Vector3f(floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]);
    }

    @Test
    void offsetsFromAnOriginNameTheSamePoints() {
        WaterSurface surface = Seas.at(Seas.shaped(), 9);
        float[] xs = {0, 0.25f, -31.7f, 5000};
        float[] zs = {0, 9, 0.001f, -4000};
        float[] heights = new float[4];
        WaterSample[] samples = Seas.samples(4);
        surface.heights(1e6 + 0.1, -3e5, xs, zs, 0, 4, heights);
        surface.samples(1e6 + 0.1, -3e5, xs, zs, 0, 4, samples);
        for (int i = 0; i < 4; i++) {
            WaterSample alone = surface.sample(1e6 + 0.1 + xs[i], -3e5 + zs[i], new WaterSample());
            assertEquals(alone.height(), heights[i]);
            assertArrayEquals(Fingerprint.floats(alone), Fingerprint.floats(samples[i]));
        }
    }

    @Test
    void theHistoryOfUpdatesLeavesNoTrace() {
        List<WaterSurface> surfaces = Fingerprint.surfaces();
        for (WaterSurface surface : surfaces) {
            double now = surface.time();
            Water water = surface.water();
            for (double seconds : new double[] {now + 500, 0, now - 2, now + 1}) {
                surface.update(seconds);
                surface.velocity(3, 4, seconds > 0 ? 2.5 : 0, new Vector3f());
            }
            surface.set(Water.of(Seas.gerstner(200, 50, 1, 0.01, 360, 1)));
            surface.height(1e6, 0);
            surface.update(now);
            surface.set(water);
        }
        assertEquals(FINGERPRINT, Fingerprint.of(surfaces));
    }

    @Test
    void eightThreadsAtOnceAgreeAlsoOnceCompiled() throws InterruptedException, ExecutionException {
        List<WaterSurface> surfaces = Fingerprint.surfaces();
        Callable<Integer> task = () -> Fingerprint.of(surfaces);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<Integer> answer : threads.invokeAll(Collections.nCopies(160, task))) {
                assertEquals(FINGERPRINT, answer.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void theInterpreterAgrees() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xint", "-cp", System.getProperty("java.class.path"), Fingerprint.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertEquals(
                Integer.toString(FINGERPRINT),
                new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    }
}
