package dev.trochoid.water.gl.model;

import dev.trochoid.water.math.Check;
import java.util.Objects;

/**
 * Plans the steps that bring foam up to a time. A frame takes one. A first frame or a jump replays the last seconds, so
 * that it has its foam at once.
 *
 * <pre>{@code
 * for (int step = 0, steps = clock.advance(seconds); step < steps; step++) {
 *     simulate(clock.time(step), clock.elapsed(step));
 * }
 * }</pre>
 */
public final class FoamClock {
    /** Longer steps would leave a crest's trail as a row of spots. */
    private static final double LONGEST_STEP = 0.25;

    private static final int MOST_STEPS = 28;

    /** Each step of a replay is this much longer than the next: older foam is fainter, and can be coarser. */
    private static final double GROWTH = 1.07;

    private static final double LAST_REPLAYED_STEP = 0.11;

    private double now = Double.NaN;
    private double interval;
    private int steps;
    private boolean replaying;

    /** A clock whose first {@link #advance} replays. */
    public FoamClock() {}

    /** Moves to a time in seconds and returns the number of steps to take: 0 if it is there already. */
    public int advance(double seconds) {
        interval = Check.finite("seconds", seconds, "give the surface's time") - now;
        now = seconds;
        replaying = !(interval >= 0 && interval <= MOST_STEPS * LONGEST_STEP);
        steps = replaying ? MOST_STEPS : (int) Math.ceil(interval / LONGEST_STEP);
        return steps;
    }

    /** Forgets the past, as when the waves are others: the next {@link #advance} replays. */
    public void reset() {
        now = Double.NaN;
        steps = 0;
    }

    /** The time of a step, in seconds. The last is exactly that given to {@link #advance}. */
    public double time(int step) {
        int left = steps - 1 - Objects.checkIndex(step, steps);
        return now
                - (replaying
                        ? LAST_REPLAYED_STEP * (Math.pow(GROWTH, left) - 1) / (GROWTH - 1)
                        : left * interval / steps);
    }

    /** Seconds from the step before; infinite at the start of a replay, so that no earlier foam is left. */
    public double elapsed(int step) {
        Objects.checkIndex(step, steps);
        if (!replaying) {
            return interval / steps;
        }
        return step == 0 ? Double.POSITIVE_INFINITY : time(step) - time(step - 1);
    }
}
