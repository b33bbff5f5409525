package dev.trochoid.water.place;

import static dev.trochoid.water.place.RiverSample.CHANNELS;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The nodes of a {@link River}, for building its mesh: ribs from source to mouth, each with a node at the edge of every
 * lane from the left bank to the right. Queries read the same triangles, which split each cell from node (rib, lane)
 * to node (rib + 1, lane + 1).
 */
public final class RiverGrid {
    /** The waves of the water at the mouth die out as the river rises this many significant heights above it. */
    public static final double WAVE_CLIMB = 2;

    /** Where a river overlaps a lake, it is the one that is drawn and queried until it lies this many metres lower. */
    public static final double PRECEDENCE = 0.05;

    private final Rib[] ribs;
    private final int lanes;
    private final StripTree tree;
    private final float[] values;
    private final double steepestSlope;
    private final double lowestRise;
    private final double highestRise;

    RiverGrid(RiverCourse course, double discharge, double roughness, List<Rock> rocks) {
        ribs = course.ribs;
        lanes = course.lanes;
        tree = new StripTree(ribs);
        tree.checkApart();
        values = RiverNodes.of(course, new StreamFunction(course, tree, rocks), discharge, roughness);
        double steepest = 0;
        double lowest = 0;
        double highest = 0;
        for (int at = 0; at < values.length; at += CHANNELS) {
            steepest = Math.max(
                    steepest, Math.abs(values[at + RiverSample.SLOPE_X]) + Math.abs(values[at + RiverSample.SLOPE_Z]));
            lowest = Math.min(lowest, values[at + RiverSample.RISE]);
            highest = Math.max(highest, values[at + RiverSample.RISE]);
        }
        steepestSlope = steepest;
        lowestRise = lowest;
        highestRise = highest;
    }

    /** 2 or more. */
    public int ribCount() {
        return ribs.length;
    }

    /** 32 to 96, the more the smaller the rocks. A rib has one more node than that. */
    public int laneCount() {
        return lanes;
    }

    /** The river at a node; {@code lane} runs from 0 to {@link #laneCount} inclusive. */
    public RiverSample node(int rib, int lane, RiverSample dest) {
        dest.rib = Math.min(Objects.checkIndex(rib, ribs.length), ribs.length - 2);
        dest.toNextRib = rib - dest.rib;
        dest.across = 2.0 * Objects.checkIndex(lane, lanes + 1) / lanes - 1;
        dest.squaredDistance = 0;
        return read(dest);
    }

    /** No node's surface is steeper than this. */
    public double steepestSlope() {
        return steepestSlope;
    }

    /** Metres from the mouth's level to the lowest node; 0 or less. */
    public double lowestRise() {
        return lowestRise;
    }

    /** Metres from the mouth's level to the highest node. */
    public double highestRise() {
        return highestRise;
    }

    double length() {
        return ribs[ribs.length - 1].along();
    }

    RiverSample sample(double x, double z, RiverSample dest) {
        tree.locate(x, z, dest);
        if (dest.squaredDistance < Double.POSITIVE_INFINITY) {
            return read(dest);
        }
        Arrays.fill(dest.values, Double.NaN);
        dest.x = dest.z = dest.along = dest.across = dest.width = dest.squaredDistance = Double.NaN;
        return dest;
    }

    private RiverSample read(RiverSample dest) {
        double t = dest.toNextRib;
        double position = (dest.across + 1) * lanes / 2;
        int lane = Math.min(lanes - 1, (int) position);
        double u = position - lane;
        int first = (dest.rib * (lanes + 1) + lane) * CHANNELS;
        int last = first + (lanes + 2) * CHANNELS;
        int corner = t > u ? last - CHANNELS : first + CHANNELS;
        double most = Math.max(t, u);
        double least = Math.min(t, u);
        for (int i = 0; i < CHANNELS; i++) {
            dest.values[i] =
                    (1 - most) * values[first + i] + (most - least) * values[corner + i] + least * values[last + i];
        }
        Rib a = ribs[dest.rib];
        Rib b = ribs[dest.rib + 1];
        dest.x = (1 - t) * a.xAt(dest.across) + t * b.xAt(dest.across);
        dest.z = (1 - t) * a.zAt(dest.across) + t * b.zAt(dest.across);
        dest.along = (1 - t) * a.along() + t * b.along();
        dest.width = (1 - t) * a.width() + t * b.width();
        dest.mouthLevel = ribs[ribs.length - 1].level();
        return dest;
    }
}
