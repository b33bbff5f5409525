package dev.trochoid.water.harbour;

import java.util.ArrayList;
import java.util.List;

/** Times frames with water and without in turn, so that a drift of the clock rate touches both alike. */
final class Stopwatch {
    /** The properties are those of the other timings, so that one switch shortens them all. */
    private static final int TURNS = Math.max(1, Integer.getInteger("turns", 7));

    private static final double SECONDS = TURNS * Double.parseDouble(System.getProperty("turnSeconds", "0.5"));

    private final List<Double> wet = new ArrayList<>();
    private final List<Double> dry = new ArrayList<>();
    private long started;
    private double spent;

    /** Whether the coming frame has water. */
    boolean isWet() {
        return wet.size() == dry.size();
    }

    void start() {
        started = System.nanoTime();
    }

    /** Ends a frame, and says whether there have been enough. */
    boolean stop() {
        double seconds = (System.nanoTime() - started) / 1e9;
        // The first pair compiles shaders.
        spent += dry.isEmpty() ? 0 : seconds;
        (isWet() ? wet : dry).add(1000 * seconds);
        return isWet() && wet.size() >= 2 * TURNS && spent >= SECONDS;
    }

    double wetMilliseconds() {
        return medianOfLaterHalf(wet);
    }

    double dryMilliseconds() {
        return medianOfLaterHalf(dry);
    }

    /** The earlier half warms the JIT up. */
    private static double medianOfLaterHalf(List<Double> times) {
        List<Double> later = times.stream().skip(times.size() / 2).sorted().toList();
        return later.get(later.size() / 2);
    }
}
