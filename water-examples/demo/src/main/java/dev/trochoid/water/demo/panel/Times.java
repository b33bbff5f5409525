package dev.trochoid.water.demo.panel;

import java.util.LinkedHashMap;
import java.util.Map;

/** Frame and pass times, averaged over half a second so that they can be read. */
final class Times {
    private static final long NANOS_SHOWN = 500_000_000;

    private final Map<String, Double> sums = new LinkedHashMap<>();
    private final Map<String, Double> means = new LinkedHashMap<>();
    private long start;
    private int frames = -1;

    void addFrame(long nanos, Map<String, Double> gpuMilliseconds) {
        if (++frames == 0) {
            start = nanos;
            return;
        }
        gpuMilliseconds.forEach((pass, time) -> sums.merge(pass, time, Double::sum));
        if (nanos - start >= NANOS_SHOWN) {
            means.clear();
            means.put("Whole frame", (nanos - start) / 1e6 / frames);
            sums.forEach((pass, sum) -> means.put("GPU " + pass, sum / frames));
            sums.clear();
            start = nanos;
            frames = 0;
        }
    }

    Map<String, Double> milliseconds() {
        return means;
    }
}
