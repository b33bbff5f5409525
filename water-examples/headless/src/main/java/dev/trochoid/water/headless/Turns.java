package dev.trochoid.water.headless;

import static org.lwjgl.opengl.GL11C.*;

import java.util.Arrays;

/**
 * Times frames on desktop GL. Let the rivals take turns, so that a drift of the clock rate touches them alike, and give
 * the median of each one's turns. The properties {@code turns} and {@code turnSeconds} change the defaults.
 */
public final class Turns {
    /** Turns for each rival. */
    public static final int COUNT = Math.max(1, Integer.getInteger("turns", 7));

    private static final double SECONDS = Double.parseDouble(System.getProperty("turnSeconds", "0.5"));

    private Turns() {}

    /** One turn. */
    public static double millisecondsPerFrame(Runnable frame) {
        glFinish();
        long start = System.nanoTime();
        int count = 0;
        do {
            // Batches that double keep a fast GPU busy, and end a slow one's turn after a single frame.
            for (int i = Math.max(1, count); i > 0; i--) {
                frame.run();
                glFlush();
                count++;
            }
            glFinish();
        } while (System.nanoTime() - start < SECONDS * 1e9 / 2);
        return (System.nanoTime() - start) / 1e6 / count;
    }

    public static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
