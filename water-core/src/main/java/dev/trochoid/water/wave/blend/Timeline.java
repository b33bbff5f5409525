package dev.trochoid.water.wave.blend;

import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Waves over time: an immutable chain of fades, newest first, that shares its tail with the timelines it grew from.
 *
 * <p>No more than two sets of waves are ever on the water. So a blend that interrupts another begins with a relay: a
 * fade that takes the two sets down to one, while the height already heads for the new goal. A relay that is under way
 * is left to finish, or a slider that blends every frame would never get anywhere.
 */
@SuppressWarnings("ReferenceEquality") // Links are found by identity.
public final class Timeline {
    private static final double FOREVER_AGO = Double.NEGATIVE_INFINITY;

    private final @Nullable Timeline earlier;
    final Step step;
    private final double gravity;
    final Fade during;
    final Fade after;
    private final int mostTracks;
    private final int mostSeas;

    /**
     * One link of the chain.
     *
     * @param source the waves whose pattern it ends on
     * @param leaving the waves whose pattern it takes off the water
     * @param relay null if it ends on {@code source} exactly
     */
    record Step(
            Waves source,
            Waves leaving,
            double start,
            double end,
            @Nullable Relay relay) {}

    /** The variance of height and the wind that a relay ends on. */
    record Relay(double energy, double windX, double windZ) {}

    private Timeline(@Nullable Timeline earlier, Step step, double gravity, Fade during, Fade after) {
        this.earlier = earlier;
        this.step = step;
        this.gravity = gravity;
        this.during = during;
        this.after = after;
        this.mostTracks = Math.max(during.tracks().size(), earlier == null ? 0 : earlier.mostTracks);
        this.mostSeas = Math.max(during.tiledTracks().size(), earlier == null ? 0 : earlier.mostSeas);
    }

    /** The same waves at all times. */
    public static Timeline of(Waves waves, double gravity) {
        return holding(waves, Mix.of(waves, gravity), gravity);
    }

    static Timeline holding(Waves source, Mix held, double gravity) {
        Fade steady = Fade.steady(held);
        return new Timeline(null, new Step(source, source, FOREVER_AGO, FOREVER_AGO, null), gravity, steady, steady);
    }

    /** The waves that the last blend ends on. */
    public Waves latest() {
        return step.source;
    }

    public double gravity() {
        return gravity;
    }

    /** The most tracks in any of its fades. */
    public int mostTracks() {
        return mostTracks;
    }

    /** The most FFT seas in any of its fades. */
    public int mostSeas() {
        return mostSeas;
    }

    /** Builds the tables of the FFT seas that blends bring after a time, so that no update has to. */
    public void buildSeasAfter(double seconds) {
        for (Timeline link = this; link.earlier != null && link.step.end >= seconds; link = link.earlier) {
            link.during.tiledTracks().forEach(track -> track.layer().cascades());
        }
    }

    /** The fade in force at a time. */
    public Fade at(double seconds) {
        Timeline link = linkAt(seconds);
        return seconds < link.step.end ? link.during : link.after;
    }

    /** Replaces all that comes after {@code start} by a blend that has reached {@code goal} at {@code end}. */
    public Timeline withBlend(Waves goal, double start, double end) {
        Timeline base = linkAt(start);
        while (base.earlier != null && base.step.start == start && base.step.end > start) {
            base = base.earlier;
        }
        double handover = start;
        if (base.step.end > start && end > start) {
            double halfway = (start + end) / 2;
            handover = Math.min(base.step.end, halfway);
            if (base.step.relay == null || base.step.end > halfway) {
                base = base.withRelay(goal, start, handover, (handover - start) / (end - start));
            }
        }
        return base.then(new Step(goal, base.step.source, handover, end, null));
    }

    /** Forgets what no answer at or after a time depends on, nor any blend that starts then or later. */
    public Timeline withoutFadesBefore(double seconds) {
        Timeline first = linkAt(Math.nextDown(seconds));
        boolean finished = first.step.end <= seconds;
        if (first.earlier == null) {
            return this;
        }
        Timeline kept = finished
                ? holding(first.step.source, first.after.to, gravity)
                : holding(first.step.leaving, first.during.from, gravity);
        for (Timeline link : linksAfter(finished ? first : first.earlier)) {
            kept = new Timeline(kept, link.step, gravity, link.during, link.after);
        }
        return kept;
    }

    /** The same blends under another gravity. */
    public Timeline withGravity(double value) {
        Timeline root = linkAt(FOREVER_AGO);
        Waves source = root.step.source;
        Timeline replayed = root.after.to.equals(Mix.of(source, gravity))
                ? of(source, value)
                : holding(source, root.after.to.withPace(Math.sqrt(value / gravity)), value);
        for (Timeline link : linksAfter(root)) {
            replayed = replayed.then(link.step);
        }
        return replayed;
    }

    private Timeline withRelay(Waves goal, double start, double end, double shareOfBlend) {
        Mix now = during.frozen(start);
        double ideal = Fade.mix(now.energy(), energy(goal), shareOfBlend);
        // A pattern is never raised far past its own height, so a calm one cannot carry a high sea across.
        boolean tooCalm = energy(step.source) < Math.min(energy(step.leaving), Math.min(ideal, now.energy()) / 2);
        Waves carrier = tooCalm ? step.leaving : step.source;
        Relay relay = new Relay(
                Math.min(ideal, Math.max(now.energy(), energy(carrier))),
                Fade.mix(now.windX(), goal.wind().x(), shareOfBlend),
                Fade.mix(now.windZ(), goal.wind().z(), shareOfBlend));
        return then(new Step(carrier, tooCalm ? step.source : step.leaving, start, end, relay));
    }

    private static double energy(Waves waves) {
        double deviation = waves.significantHeight() / 4;
        return deviation * deviation;
    }

    Timeline then(Step next) {
        Relay relay = next.relay;
        Mix goal = Mix.of(next.source, gravity);
        if (relay != null) {
            goal = goal.withEnergy(relay.energy).withWind(relay.windX, relay.windZ);
        }
        if (next.start == next.end) {
            Fade steady = Fade.steady(goal);
            return new Timeline(this, next, gravity, steady, steady);
        }
        Fade fade = new Fade(at(next.start).frozen(next.start), goal, next.start, next.end, relay == null);
        return new Timeline(this, next, gravity, fade, Fade.steady(relay == null ? goal : fade.frozen(next.end)));
    }

    private Timeline linkAt(double seconds) {
        Timeline link = this;
        while (link.earlier != null && link.step.start > seconds) {
            link = link.earlier;
        }
        return link;
    }

    /** Oldest first. */
    List<Timeline> linksAfter(@Nullable Timeline last) {
        List<Timeline> links = new ArrayList<>();
        for (Timeline link = this; link != null && link != last; link = link.earlier) {
            links.add(link);
        }
        Collections.reverse(links);
        return links;
    }

    private List<Step> steps() {
        return linksAfter(null).stream().map(link -> link.step).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timeline timeline
                && gravity == timeline.gravity
                && steps().equals(timeline.steps())
                && at(FOREVER_AGO).to.equals(timeline.at(FOREVER_AGO).to);
    }

    @Override
    public int hashCode() {
        return Objects.hash(gravity, step);
    }
}
