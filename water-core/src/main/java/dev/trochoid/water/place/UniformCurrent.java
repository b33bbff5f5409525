package dev.trochoid.water.place;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A current that is the same everywhere, and may change with time. Made by {@link Current#uniform}. */
public final class UniformCurrent implements Current {
    private record Velocity(double x, double z) {}

    private final Velocity from;
    private final Velocity to;
    private final double start;
    private final double duration;

    private UniformCurrent(Velocity from, Velocity to, double start, double duration) {
        this.from = from;
        this.to = to;
        this.start = start;
        this.duration = duration;
    }

    static UniformCurrent of(double speed, double degrees) {
        Check.range("speed", speed, 0, FASTEST, "give metres a second; turn it round to reverse it");
        double radians = Math.toRadians(Check.degrees("direction", degrees));
        Velocity velocity = new Velocity(speed * StrictMath.cos(radians) + 0.0, speed * StrictMath.sin(radians) + 0.0);
        return new UniformCurrent(velocity, velocity, 0, 0);
    }

    /**
     * Passes smoothly from whatever the velocity is at a start time to another. Before the start it keeps that first
     * velocity, so a slider may call this every frame and nothing piles up.
     *
     * @param startSeconds on the surface's clock, within ±10¹⁰
     * @param durationSeconds from 0, which switches at once
     */
    public UniformCurrent withBlend(
            double metresPerSecond, double degrees, double startSeconds, double durationSeconds) {
        double share = shareAt(Check.range("startSeconds", startSeconds, -1e10, 1e10, "give seconds"));
        return new UniformCurrent(
                new Velocity(from.x + share * (to.x - from.x), from.z + share * (to.z - from.z)),
                of(metresPerSecond, degrees).to,
                startSeconds + 0.0,
                Check.range("durationSeconds", durationSeconds, 0, 1e10, "give seconds; 0 switches at once"));
    }

    @Override
    public Vector3f velocity(double x, double z, double seconds, Vector3f dest) {
        double share = shareAt(seconds);
        return dest.set((float) (from.x + share * (to.x - from.x)), 0, (float) (from.z + share * (to.z - from.z)));
    }

    /** Linear, since an eased blend that is begun anew every frame would never get going. */
    private double shareAt(double seconds) {
        return seconds >= start + duration ? 1 : seconds <= start ? 0 : (seconds - start) / duration;
    }

    void write(ByteWriter out) {
        out.numbers(from.x, from.z, to.x, to.z, start, duration);
    }

    static UniformCurrent read(ByteReader in) {
        return new UniformCurrent(
                readVelocity(in),
                readVelocity(in),
                in.number("a current's start", -1e10, 1e10),
                in.number("a current's duration", 0, 1e10));
    }

    /** A blend's rounding can pass the limit by a hair. */
    private static Velocity readVelocity(ByteReader in) {
        double most = FASTEST + 1e-9;
        return new Velocity(in.number("a current", -most, most), in.number("a current", -most, most));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UniformCurrent that
                && from.equals(that.from)
                && to.equals(that.to)
                && start == that.start
                && duration == that.duration;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, to, start, duration);
    }

    @Override
    public String toString() {
        return "UniformCurrent["
                + (from.equals(to) ? to : from + " to " + to + " from " + start + " s over " + duration + " s") + "]";
    }
}
