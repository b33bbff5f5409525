package dev.trochoid.water.weather;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How fast {@link Rain} wets a place and how fast it dries. Times are seconds, from 0.001 to 10⁹. */
public final class Drainage {
    private static final Drainage STANDARD = new Drainage(15, 120, 60, 300, 0.5);

    private final double soakSeconds;
    private final double drySeconds;
    private final double fillSeconds;
    private final double drainSeconds;
    private final double puddleLimit;

    private Drainage(double soak, double dry, double fill, double drain, double limit) {
        soakSeconds = checked("soakSeconds", soak);
        drySeconds = checked("drySeconds", dry);
        fillSeconds = checked("fillSeconds", fill);
        drainSeconds = checked("drainSeconds", drain);
        puddleLimit = Check.range("puddleLimit", limit, 0, 1, "give the share of level ground that puddles may cover");
    }

    private static double checked(String name, double seconds) {
        return Check.range(name, seconds, 0.001, 1e9, "give a duration in seconds");
    }

    /** A game's pace, some ten times that of a real street. */
    public static Drainage standard() {
        return STANDARD;
    }

    /** Sets the time that a downpour takes to soak things, by default 15, and that they take to dry, by default 120. */
    public Drainage withWetting(double soakSeconds, double drySeconds) {
        return new Drainage(soakSeconds, drySeconds, fillSeconds, drainSeconds, puddleLimit);
    }

    /** Sets the time that a downpour takes to fill puddles, by default 60, and that they take to go, by default 300. */
    public Drainage withPuddles(double fillSeconds, double drainSeconds) {
        return new Drainage(soakSeconds, drySeconds, fillSeconds, drainSeconds, puddleLimit);
    }

    /** Sets the share of level ground that a long downpour covers, from 0 to 1; by default 0.5. A good road has 0.1. */
    public Drainage withPuddleLimit(double share) {
        return new Drainage(soakSeconds, drySeconds, fillSeconds, drainSeconds, share);
    }

    /** See {@link #withWetting}. */
    public double soakSeconds() {
        return soakSeconds;
    }

    /** See {@link #withWetting}. */
    public double drySeconds() {
        return drySeconds;
    }

    /** See {@link #withPuddles}. */
    public double fillSeconds() {
        return fillSeconds;
    }

    /** See {@link #withPuddles}. */
    public double drainSeconds() {
        return drainSeconds;
    }

    /** See {@link #withPuddleLimit}. */
    public double puddleLimit() {
        return puddleLimit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Drainage that
                && soakSeconds == that.soakSeconds
                && drySeconds == that.drySeconds
                && fillSeconds == that.fillSeconds
                && drainSeconds == that.drainSeconds
                && puddleLimit == that.puddleLimit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(soakSeconds, drySeconds, fillSeconds, drainSeconds, puddleLimit);
    }

    /** The Java expression that makes it. */
    @Override
    public String toString() {
        return "Drainage.standard().withWetting(" + Check.text(soakSeconds) + ", " + Check.text(drySeconds)
                + ").withPuddles(" + Check.text(fillSeconds) + ", " + Check.text(drainSeconds) + ").withPuddleLimit("
                + Check.text(puddleLimit) + ")";
    }
}
