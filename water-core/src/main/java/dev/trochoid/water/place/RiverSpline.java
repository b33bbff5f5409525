package dev.trochoid.water.place;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Cubics through a river's points, by the distance along the straight lines between them. Level and width never
 * overshoot (Fritsch and Butland), so the river never climbs.
 */
final class RiverSpline {
    /** Metres. Nearer points have no direction between them. */
    private static final double NEAREST = 0.01;

    private final List<RiverPoint> points;
    private final double[] knots;
    final Curve x;
    final Curve z;
    final Curve level;
    final Curve width;

    /** A cubic Hermite spline on the knots. */
    final class Curve {
        private final double[] values;
        private final double[] slopes;

        private Curve(ToDoubleFunction<RiverPoint> value, boolean monotone) {
            values = points.stream().mapToDouble(value).toArray();
            int last = values.length - 1;
            slopes = new double[values.length];
            for (int i = 1; i < last; i++) {
                double before = secant(i - 1);
                double after = secant(i);
                double share = span(i) / (span(i - 1) + span(i));
                if (monotone) {
                    double weight = (1 + share) / 3;
                    slopes[i] = before * after > 0 ? 1 / (weight / before + (1 - weight) / after) : 0;
                } else {
                    slopes[i] = share * before + (1 - share) * after;
                }
            }
            // The middle line leaves its ends without bending.
            boolean straight = monotone || last == 1;
            slopes[0] = straight ? secant(0) : 1.5 * secant(0) - 0.5 * slopes[1];
            slopes[last] = straight ? secant(last - 1) : 1.5 * secant(last - 1) - 0.5 * slopes[last - 1];
        }

        private double secant(int i) {
            return (values[i + 1] - values[i]) / span(i);
        }

        double at(int i, double t) {
            double s = 1 - t;
            return values[i]
                    + (values[i + 1] - values[i]) * t * t * (1 + 2 * s)
                    + span(i) * s * t * (s * slopes[i] - t * slopes[i + 1]);
        }

        double slope(int i, double t) {
            double s = 1 - t;
            return 6 * s * t * secant(i) + s * (1 - 3 * t) * slopes[i] + t * (1 - 3 * s) * slopes[i + 1];
        }
    }

    RiverSpline(List<RiverPoint> points) {
        this.points = points;
        knots = new double[points.size()];
        for (int i = 1; i < knots.length; i++) {
            RiverPoint from = points.get(i - 1);
            RiverPoint to = points.get(i);
            double step = StrictMath.hypot(to.x() - from.x(), to.z() - from.z());
            if (step < NEAREST) {
                throw refusal(i, to.x(), to.z(), "repeats a point", "leave it out; a waterfall needs some length too");
            }
            if (to.level() > from.level()) {
                throw refusal(i, to.x(), to.z(), "climbs", "list the points from source to mouth, none above the last");
            }
            knots[i] = knots[i - 1] + step;
        }
        x = new Curve(RiverPoint::x, false);
        z = new Curve(RiverPoint::z, false);
        level = new Curve(RiverPoint::level, true);
        width = new Curve(RiverPoint::width, true);
    }

    static IllegalArgumentException refusal(int point, double x, double z, String fault, String cure) {
        return new IllegalArgumentException(String.format(
                Locale.ROOT, "the river %s at (%.1f, %.1f), near points[%d]: %s", fault, x, z, point, cure));
    }

    int segments() {
        return knots.length - 1;
    }

    double span(int segment) {
        return knots[segment + 1] - knots[segment];
    }

    /** Roughly the metres from a place to the mouth. */
    double remaining(int segment, double t) {
        return knots[segments()] - knots[segment] - t * span(segment);
    }

    /** The depth at a place, where {@code natural} stands in for each point that was given none. */
    double depth(int segment, double t, double natural) {
        double from = points.get(segment).depth();
        double to = points.get(segment + 1).depth();
        double share = t * t * (3 - 2 * t);
        return (1 - share) * (from > 0 ? from : natural) + share * (to > 0 ? to : natural);
    }
}
