package dev.trochoid.water.place;

import java.util.ArrayList;
import java.util.List;

/**
 * A river's stream function: the share of its discharge that passes to the left of a point. It is 0 on one bank, 1 on
 * the other and constant round each rock, so its curl is a current that loses no water and crosses neither.
 */
final class StreamFunction {
    /** In radii, how far a rock is felt. */
    private static final double REACH = 7;

    /** How much shallower and slower the water is at the banks than in the middle. */
    private static final double SHELVING = 0.85;

    private static final double BANK_DRAG = 0.55;
    private static final double LEAST_OPENING = 0.1;
    private static final double WAKE_DRAG = 3;

    /** A rock in the water. {@code share} is the stream function round it, and (downX, downZ) points downstream. */
    record Obstacle(Rock rock, double share, double downX, double downZ) {
        /** From 1 just behind it to 0 outside its wake. */
        double wake(double x, double z) {
            double behind = ((x - rock.x()) * downX + (z - rock.z()) * downZ) / rock.radius();
            double aside = ((x - rock.x()) * downZ - (z - rock.z()) * downX) / rock.radius();
            double lengthways = (behind - 1) / (behind < 1 ? 1.5 : REACH - 1.5);
            double inside = Math.max(0, 1 - lengthways * lengthways - aside * aside / 2);
            return inside * inside * inside;
        }
    }

    private final List<Obstacle> obstacles = new ArrayList<>();

    StreamFunction(RiverCourse course, StripTree tree, List<Rock> rocks) {
        List<Wet> wet = new ArrayList<>();
        RiverSample place = new RiverSample();
        for (Rock rock : rocks) {
            tree.locate(rock.x(), rock.z(), place);
            if (place.distance() < rock.radius()) {
                Rib rib = course.ribs[place.rib];
                double sideways = (rock.x() - rib.x()) * rib.rightX() + (rock.z() - rib.z()) * rib.rightZ();
                wet.add(new Wet(rock, rib, 2 * sideways / rib.width()));
            }
        }
        while (!wet.isEmpty()) {
            addGroup(takeGroup(wet));
        }
    }

    private record Wet(Rock rock, Rib rib, double across) {
        double edge(int side) {
            return Math.max(-1, Math.min(1, across + side * 2 * rock.radius() / rib.width()));
        }

        /** A gap narrower than this would carry a jet, so the water goes round both. */
        boolean adjoins(Wet other) {
            double gap = rock.clearance(other.rock.x(), other.rock.z()) - other.rock.radius();
            return gap < 0.7 * Math.min(rock.radius(), other.rock.radius());
        }
    }

    private static List<Wet> takeGroup(List<Wet> left) {
        List<Wet> group = new ArrayList<>(List.of(left.remove(left.size() - 1)));
        for (int i = 0; i < group.size(); i++) {
            Wet member = group.get(i);
            left.stream().filter(member::adjoins).forEach(group::add);
            left.removeIf(member::adjoins);
        }
        return group;
    }

    /** The water divides in proportion to what each side could carry. */
    private void addGroup(List<Wet> group) {
        double left =
                openShare(group.stream().mapToDouble(wet -> wet.edge(-1)).min().orElseThrow());
        double right = 1
                - openShare(group.stream().mapToDouble(wet -> wet.edge(1)).max().orElseThrow());
        if (left + right < LEAST_OPENING) {
            throw group.get(0).rib.refusal(0, "is dammed by rocks", "leave a gap for a tenth of the flow or more");
        }
        for (Wet wet : group) {
            obstacles.add(new Obstacle(wet.rock, left / (left + right), wet.rib.rightZ(), -wet.rib.rightX()));
        }
    }

    static boolean reaches(Rock rock, Rib rib) {
        double reach = REACH * rock.radius();
        return Math.abs(rib.ahead(rock.x(), rock.z())) < reach + rib.width() / 5
                && rock.clearance(rib.x(), rib.z()) < reach + rib.width() / 2;
    }

    /** The obstacles that the water on a rib can feel. */
    List<Obstacle> near(Rib rib) {
        return obstacles.stream()
                .filter(obstacle -> reaches(obstacle.rock, rib))
                .toList();
    }

    /** The depth at a place from -1 to 1 across, over the mean depth. */
    static double depthShare(double across) {
        return (1 - SHELVING * across * across * across * across) / (1 - SHELVING / 5);
    }

    /** The stream function of a river without rocks. */
    static double openShare(double across) {
        return 0.5 + 0.5 * carried(across) / carried(1);
    }

    /** The integral from the middle of depth times speed, (1 − SHELVING·v⁴)(1 − BANK_DRAG·v²). */
    private static double carried(double v) {
        double v2 = v * v;
        return v * (1 - v2 * (BANK_DRAG / 3 + v2 * (SHELVING / 5 - v2 * SHELVING * BANK_DRAG / 7)));
    }

    /**
     * A weighted mean of the open river's share and each rock's. The weight R²/(r² − R²) gives exactly the potential
     * flow round a lone cylinder; it is faded out at the banks and far off, and raised in the wake, which slows there.
     */
    static double share(double x, double z, double across, double width, List<Obstacle> near) {
        double toBank = Math.max(0, (1 - Math.abs(across)) * width / 2);
        double sum = openShare(across);
        double weights = 1;
        for (Obstacle obstacle : near) {
            double radius = obstacle.rock.radius();
            double gap = Math.max(1e-9, obstacle.rock.clearance(x, z) / radius);
            double fade = Math.max(0, 1 - gap * gap / ((REACH - 1) * (REACH - 1)));
            double offBank = toBank / (toBank + gap * radius);
            double weight =
                    (fade * fade / (gap * (gap + 2)) + WAKE_DRAG * obstacle.wake(x, z)) * offBank * (2 - offBank);
            sum += weight * obstacle.share;
            weights += weight;
        }
        return sum / weights;
    }
}
