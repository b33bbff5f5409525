package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Cuts a river into ribs: close together at rapids, rocks, bends and the mouth, and farther apart elsewhere. */
final class RiverCourse {
    /** A fall from which the surface starts to break. */
    static final double RAPIDS = 0.008;

    private static final int FEWEST_LANES = 32;
    private static final int MOST_LANES = 96;
    private static final int LANES_A_RADIUS = 3;
    private static final int MOST_NODES = 2_000_000;

    /** How many times longer than wide a cell may be in calm water. */
    private static final double CALM_STRETCH = 6;

    /** Waves from the mouth are expected up to this many metres above it, and this many widths from it. */
    private static final double WAVY_RISE = 2;

    private static final double WAVY_WIDTHS = 10;

    /** Radians from one rib to the next. */
    private static final double WIDEST_TURN = 0.04;

    /** The inner bank must advance by this share of what the middle does. */
    private static final double LEAST_ADVANCE = 0.05;

    final RiverSpline spline;
    final Rib[] ribs;
    final int lanes;

    private final List<Rock> rocks;

    RiverCourse(List<RiverPoint> points, List<Rock> rocks) {
        this.rocks = rocks;
        spline = new RiverSpline(points);
        double wanted = FEWEST_LANES;
        for (Rock rock : rocks) {
            RiverPoint nearest = points.stream()
                    .min(Comparator.comparingDouble(point -> rock.clearance(point.x(), point.z())))
                    .orElseThrow();
            wanted = Math.max(wanted, LANES_A_RADIUS * nearest.width() / rock.radius());
        }
        lanes = (int) Math.min(MOST_LANES, wanted);
        ribs = cut();
    }

    private Rib[] cut() {
        List<Rib> made = new ArrayList<>(List.of(rib(0, 0, 0)));
        Rib last = made.get(0);
        for (int segment = 0; segment < spline.segments(); segment++) {
            for (double t = 0; t < 1; t = last.t()) {
                Rib next = next(last, segment, t);
                checkBend(last, next);
                made.add(next);
                last = next;
                if (made.size() * (lanes + 1) > MOST_NODES) {
                    throw last.refusal(0, "grows too long for its width", "end it there, and go on with another");
                }
            }
        }
        return made.toArray(Rib[]::new);
    }

    private Rib next(Rib last, int segment, double t) {
        double cell = last.width() / lanes;
        double metres = isCalm(last, segment, t) ? CALM_STRETCH * cell : cell;
        while (true) {
            // Equal steps to the end of the segment leave no sliver there.
            double steps = Math.ceil((1 - t) * spline.span(segment) / metres);
            Rib next = rib(segment, steps <= 1 ? 1 : t + (1 - t) / steps, 0);
            double turn = StrictMath.hypot(next.rightX() - last.rightX(), next.rightZ() - last.rightZ());
            if (metres <= cell || (turn <= WIDEST_TURN && next.fall() < RAPIDS)) {
                return rib(
                        segment, next.t(), last.along() + StrictMath.hypot(next.x() - last.x(), next.z() - last.z()));
            }
            metres = Math.max(cell, metres / 2);
        }
    }

    private boolean isCalm(Rib rib, int segment, double t) {
        boolean wavy = rib.level() - spline.level.at(spline.segments() - 1, 1) < WAVY_RISE
                && spline.remaining(segment, t) < WAVY_WIDTHS * rib.width();
        boolean calm = rib.fall() < RAPIDS && !wavy;
        for (int i = 0; calm && i < rocks.size(); i++) {
            calm = !StreamFunction.reaches(rocks.get(i), rib);
        }
        return calm;
    }

    private Rib rib(int segment, double t, double along) {
        double towardX = spline.x.slope(segment, t);
        double towardZ = spline.z.slope(segment, t);
        double pace = StrictMath.hypot(towardX, towardZ);
        double drop = Math.max(0, -spline.level.slope(segment, t));
        return new Rib(
                segment,
                t,
                along,
                spline.x.at(segment, t),
                spline.z.at(segment, t),
                -towardZ / pace,
                towardX / pace,
                spline.width.at(segment, t),
                spline.level.at(segment, t),
                drop / StrictMath.hypot(drop, pace));
    }

    private static void checkBend(Rib last, Rib next) {
        double least = LEAST_ADVANCE * (next.along() - last.along());
        for (int bank = -1; bank <= 1; bank += 2) {
            // Negated, so that the NaN of a line that stops dead and turns back is refused too.
            if (!(last.ahead(next.xAt(bank), next.zAt(bank)) > least)
                    || !(next.ahead(last.xAt(bank), last.zAt(bank)) < -least)) {
                throw last.refusal(
                        0,
                        "bends too tightly for its width of " + Check.text(Math.rint(10 * last.width()) / 10) + " m",
                        "move the points apart or narrow it, until the bend's radius is over half the width");
            }
        }
    }
}
