package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Times named stretches of the GPU's work without waiting for it: results are collected frames later. It uses time
 * stamps, which unlike elapsed-time queries may lie inside the host's own measurements.
 */
public final class GpuTimer extends Resource {
    private static final int CAPACITY = 1024;

    private static final class Total {
        long running;
        boolean seen;
        long latest;
    }

    private final int[] queries = new int[CAPACITY];
    private final @Nullable Total[] ended = new Total[CAPACITY];
    private final Map<String, Total> totals = new LinkedHashMap<>();
    private final long[] answer = new long[1];
    private Total[] all = {};
    private long issued;
    private long collected;
    private long previousStamp;
    private @Nullable Total current;
    private boolean recording;

    GpuTimer(Device device) {
        super(device);
    }

    /** Collects what is ready and starts a frame. While the GPU is far behind, frames go untimed. */
    public void startFrame() {
        if (queries[0] == 0) {
            gl.genQueries(queries);
        }
        device.bindings.queryBuffer.set(0);
        while (collected < issued && result(collected, GL_QUERY_RESULT_AVAILABLE) != 0) {
            collect(result(collected, GL_QUERY_RESULT), ended[(int) (collected % CAPACITY)]);
            collected++;
        }
        recording = device.capabilities().timers() && issued - collected < CAPACITY / 2;
        current = null;
    }

    private long result(long stamp, int name) {
        gl.getQueryObjectui64v(queries[(int) (stamp % CAPACITY)], name, answer);
        return answer[0];
    }

    /** A stamp that ends no stretch starts a frame, so the one before is whole. */
    private void collect(long nanoseconds, @Nullable Total total) {
        if (total != null) {
            total.running += nanoseconds - previousStamp;
            total.seen = true;
        } else {
            for (Total each : all) {
                each.latest = each.seen ? each.running : each.latest;
                each.running = 0;
                each.seen = false;
            }
        }
        previousStamp = nanoseconds;
    }

    /** Ends the stretch under way and starts one of this name. Stretches of one name in a frame add up. */
    public void start(String name) {
        Total total = totals.get(name);
        if (total == null) {
            total = new Total();
            totals.put(name, total);
            all = totals.values().toArray(new Total[0]);
        }
        stamp();
        current = total;
    }

    /** Ends the last stretch of a frame. */
    public void endFrame() {
        stamp();
        recording = false;
    }

    private void stamp() {
        if (recording && issued - collected < CAPACITY) {
            int slot = (int) (issued++ % CAPACITY);
            ended[slot] = current;
            gl.queryCounter(queries[slot], GL_TIMESTAMP);
        }
    }

    /** Milliseconds by name, in order of first use, each from the latest whole frame in which it ran. */
    public Map<String, Double> milliseconds() {
        Map<String, Double> times = new LinkedHashMap<>();
        if (device.capabilities().timers()) {
            totals.forEach((name, total) -> times.put(name, total.latest / 1e6));
        }
        return times;
    }

    @Override
    void delete() {
        gl.deleteQueries(queries);
    }
}
