package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import org.joml.Vector3f;

/**
 * A current that is the same everywhere, and passes evenly from one velocity to another. Usually made by {@link
 * Current#uniform}.
 *
 * @param fromX m/s along X until the start, within ±{@link #MAX_SPEED} like the next three
 * @param fromZ m/s along Z until the start
 * @param toX m/s along X from the end on
 * @param toZ m/s along Z from the end on
 * @param startSeconds on the surface's clock, within ±10¹⁰
 * @param durationSeconds from 0, which switches at once, to 10¹⁰
 */
public record UniformCurrent(
        double fromX, double fromZ, double toX, double toZ, double startSeconds, double durationSeconds)
        implements Current {
    /** Refuses numbers out of range. */
    public UniformCurrent {
        fromX = checkVelocity("fromX", fromX);
        fromZ = checkVelocity("fromZ", fromZ);
        toX = checkVelocity("toX", toX);
        toZ = checkVelocity("toZ", toZ);
        startSeconds = checkStart(startSeconds);
        durationSeconds = Check.range("durationSeconds", durationSeconds, 0, 1e10, "give seconds; 0 switches at once");
    }

    static UniformCurrent of(double speed, double degrees) {
        Check.range("speed", speed, 0, MAX_SPEED, "give metres a second; turn it round to reverse it");
        double radians = Math.toRadians(Check.degrees("direction", degrees));
        double x = speed * StrictMath.cos(radians);
        double z = speed * StrictMath.sin(radians);
        return new UniformCurrent(x, z, x, z, 0, 0);
    }

    /**
     * Passes smoothly from whatever the velocity is at a start time to another. Before the start it keeps that first
     * velocity, so a slider may call this every frame and nothing piles up.
     *
     * @param metresPerSecond 0 to {@link #MAX_SPEED}
     * @param degrees where it flows to: 0 is +X, 90 is +Z
     * @param startSeconds on the surface's clock, within ±10¹⁰
     * @param durationSeconds from 0, which switches at once, to 10¹⁰
     */
    public UniformCurrent withBlend(
            double metresPerSecond, double degrees, double startSeconds, double durationSeconds) {
        double share = shareAt(checkStart(startSeconds));
        UniformCurrent goal = of(metresPerSecond, degrees);
        return new UniformCurrent(
                mix(fromX, toX, share), mix(fromZ, toZ, share), goal.toX, goal.toZ, startSeconds, durationSeconds);
    }

    @Override
    public Vector3f velocity(double x, double z, double seconds, Vector3f dest) {
        double share = shareAt(seconds);
        return dest.set((float) mix(fromX, toX, share), 0, (float) mix(fromZ, toZ, share));
    }

    /** Linear, since an eased blend that is begun anew every frame would never get going. */
    private double shareAt(double seconds) {
        double end = startSeconds + durationSeconds;
        return seconds >= end ? 1 : seconds <= startSeconds ? 0 : (seconds - startSeconds) / durationSeconds;
    }

    /** Rounding could pass the limit by a hair. */
    private static double mix(double from, double to, double share) {
        return Math.max(-MAX_SPEED, Math.min(MAX_SPEED, from + share * (to - from)));
    }

    private static double checkVelocity(String name, double value) {
        return Check.range(name, value, -MAX_SPEED, MAX_SPEED, "give metres a second");
    }

    private static double checkStart(double seconds) {
        return Check.range("startSeconds", seconds, -1e10, 1e10, "give seconds");
    }
}
