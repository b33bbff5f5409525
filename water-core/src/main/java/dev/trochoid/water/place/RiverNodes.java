package dev.trochoid.water.place;

import static dev.trochoid.water.math.Dispersion.GRAVITY;
import static dev.trochoid.water.place.RiverSample.*;

import dev.trochoid.water.math.Seeds;
import dev.trochoid.water.place.StreamFunction.Obstacle;
import java.util.List;

/** Works out the current, and the surface that it raises, at each node of a river. */
final class RiverNodes {
    /** Metres that stand for no rock in sight. */
    private static final double CLEAR = 1e4;

    /** A fall at which the whole surface is broken. */
    private static final double CASCADE = 0.09;

    /** Seconds in which foam thins by 1/e. */
    private static final double FOAM_LIFE = 2.2;

    /** Standing waves from bank to bank; their crests are as far apart downstream. */
    private static final double LUMPS_ACROSS = 7;

    private final Rib[] ribs;
    private final int lanes;
    private final double discharge;
    private final float[] values;

    private RiverNodes(RiverCourse course, double discharge) {
        ribs = course.ribs;
        lanes = course.lanes;
        this.discharge = discharge;
        values = new float[ribs.length * (lanes + 1) * CHANNELS];
    }

    /** {@link RiverSample#CHANNELS} floats a node, rib by rib. */
    static float[] of(RiverCourse course, StreamFunction stream, double discharge, double roughness) {
        RiverNodes nodes = new RiverNodes(course, discharge);
        Rib[] ribs = course.ribs;
        double[] depths = MeanDepths.of(course, discharge, roughness);
        double widthsPassed = 0;
        for (int i = 0; i < ribs.length; i++) {
            widthsPassed += nodes.stepBefore(i) / ribs[i].width();
            List<Obstacle> near = stream.near(ribs[i]);
            for (int lane = 0; lane <= course.lanes; lane++) {
                nodes.putCurrent(i, lane, depths[i], near);
                nodes.putSurface(i, lane, depths[i], widthsPassed, near);
            }
        }
        nodes.putSlopes();
        return nodes.values;
    }

    private double stepBefore(int rib) {
        return rib == 0 ? 0 : ribs[rib].along() - ribs[rib - 1].along();
    }

    private void putCurrent(int i, int lane, double meanDepth, List<Obstacle> near) {
        Rib rib = ribs[i];
        double across = across(lane);
        double x = rib.xAt(across);
        double z = rib.zAt(across);
        double clearance = CLEAR;
        double outX = 0;
        double outZ = 0;
        for (Obstacle obstacle : near) {
            Rock rock = obstacle.rock();
            double gap = rock.clearance(x, z);
            if (gap < clearance) {
                clearance = gap;
                outX = (x - rock.x()) / Math.max(1e-9, gap + rock.radius());
                outZ = (z - rock.z()) / Math.max(1e-9, gap + rock.radius());
            }
        }
        // The gradient of `across`, which is square to the lane.
        double laneX = laneX(i, across);
        double laneZ = laneZ(i, across);
        double scale = 2 / (rib.width() * (laneX * rib.rightZ() - laneZ * rib.rightX()));
        double perX = -laneZ * scale;
        double perZ = laneX * scale;

        // A node in a rock takes the current at its edge, so that reading between nodes stays right just outside.
        double step = 0.01 * rib.width() / lanes;
        double shift = Math.max(0, 2 * step - clearance);
        x += shift * outX;
        z += shift * outZ;
        double there = Math.max(-1, Math.min(1, across + shift * (outX * perX + outZ * perZ)));
        double scaled = discharge / (2 * step * meanDepth * StreamFunction.depthShare(there));
        double currentX = scaled
                * (StreamFunction.share(x, z + step, there + step * perZ, rib.width(), near)
                        - StreamFunction.share(x, z - step, there - step * perZ, rib.width(), near));
        double currentZ = scaled
                * (StreamFunction.share(x - step, z, there - step * perX, rib.width(), near)
                        - StreamFunction.share(x + step, z, there + step * perX, rib.width(), near));
        // It also pushes outward, or whatever strayed in would stay.
        double push = Math.min(0.5, 0.3 * shift * lanes / rib.width()) * discharge / (rib.width() * meanDepth);
        int at = at(i, lane);
        values[at + CURRENT_X] = (float) (currentX + push * outX);
        values[at + CURRENT_Z] = (float) (currentZ + push * outZ);
        values[at + DEPTH] = (float) (meanDepth * StreamFunction.depthShare(across));
        values[at + CLEARANCE] = (float) clearance;
    }

    private void putSurface(int i, int lane, double meanDepth, double widthsPassed, List<Obstacle> near) {
        Rib rib = ribs[i];
        int at = at(i, lane);
        double across = across(lane);
        double meanSpeed = discharge / (rib.width() * meanDepth);
        double vigour = smooth(0.4, 2.2, meanSpeed);
        double rapids = vigour * smooth(RiverCourse.RAPIDS, CASCADE, rib.fall());
        double offBank = 1 - across * across * across * across;

        double down = LUMPS_ACROSS * widthsPassed;
        double aside = LUMPS_ACROSS * across / 2;
        double lump = 0.65 * noise(1.3 * down + 0.4 * aside, 0.8 * aside - 0.3 * down, 1)
                + 0.3 * noise(1.7 * down, 1.3 * aside, 2);
        double tallest =
                Math.min(0.035 * rib.width(), Math.min(0.7 * meanDepth, meanSpeed * meanSpeed / (2 * GRAVITY)));
        double rise = rib.level() - ribs[ribs.length - 1].level() + Math.sqrt(rapids) * offBank * tallest * lump;
        double white = rapids * (0.12 + 0.88 * smooth(-0.1, 0.35, lump)) * (0.5 + 0.5 * offBank);

        double x = rib.xAt(across);
        double z = rib.zAt(across);
        for (Obstacle obstacle : near) {
            Rock rock = obstacle.rock();
            double collar = 1 - smooth(0, 1.2, rock.clearance(x, z) / rock.radius());
            double behind = ((x - rock.x()) * obstacle.downX() + (z - rock.z()) * obstacle.downZ()) / rock.radius();
            // Water piles up in front of a rock and drops behind it.
            rise -= 0.6 * Math.min(tallest, 0.4 * rock.radius()) * collar * Math.max(-1, Math.min(1, behind));
            white = Math.max(
                    white,
                    (0.25 + 0.65 * vigour)
                            * smooth(0.1, 0.8, meanSpeed)
                            * Math.max(Math.sqrt(obstacle.wake(x, z)), 0.7 * collar * collar));
        }
        if (i > 0) {
            int before = at(i - 1, lane);
            double spread = Math.min(0.3, 2 * stepBefore(i) / rib.width());
            double carried = (1 - 2 * spread) * values[before + WHITE]
                    + spread
                            * (values[at(i - 1, Math.max(0, lane - 1)) + WHITE]
                                    + values[at(i - 1, Math.min(lanes, lane + 1)) + WHITE]);
            // Thick foam bursts at once, and the last of it drifts a long way.
            double thinning = stepBefore(i) * (0.3 + 9 * carried) / (FOAM_LIFE * meanSpeed + 1e-9);
            white = Math.max(white, carried / (1 + thinning));
        }
        values[at + RISE] = (float) rise;
        values[at + WHITE] = (float) white;
    }

    private void putSlopes() {
        for (int i = 0; i < ribs.length; i++) {
            Rib rib = ribs[i];
            for (int lane = 0; lane <= lanes; lane++) {
                int left = Math.max(0, lane - 1);
                int right = Math.min(lanes, lane + 1);
                double sideways = (rise(i, right) - rise(i, left)) * lanes / ((right - left) * rib.width());
                double laneX = laneX(i, across(lane));
                double laneZ = laneZ(i, across(lane));
                double onLane = rise(Math.min(ribs.length - 1, i + 1), lane) - rise(Math.max(0, i - 1), lane);
                double downstream = (onLane - sideways * (laneX * rib.rightX() + laneZ * rib.rightZ()))
                        / (laneX * rib.rightZ() - laneZ * rib.rightX());
                values[at(i, lane) + SLOPE_X] = (float) (sideways * rib.rightX() + downstream * rib.rightZ());
                values[at(i, lane) + SLOPE_Z] = (float) (sideways * rib.rightZ() - downstream * rib.rightX());
            }
        }
    }

    private double rise(int rib, int lane) {
        return values[at(rib, lane) + RISE];
    }

    /** The way along a lane from the rib before to the rib after. */
    private double laneX(int rib, double across) {
        return ribs[Math.min(ribs.length - 1, rib + 1)].xAt(across) - ribs[Math.max(0, rib - 1)].xAt(across);
    }

    private double laneZ(int rib, double across) {
        return ribs[Math.min(ribs.length - 1, rib + 1)].zAt(across) - ribs[Math.max(0, rib - 1)].zAt(across);
    }

    private double across(int lane) {
        return 2.0 * lane / lanes - 1;
    }

    private int at(int rib, int lane) {
        return (rib * (lanes + 1) + lane) * CHANNELS;
    }

    private static double smooth(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    /** Smooth value noise within ±1, with a feature for each unit. */
    private static double noise(double u, double v, long seed) {
        double column = Math.floor(u);
        double row = Math.floor(v);
        double sum = 0;
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 2; j++) {
                double weight = smooth(1 - i, i, u - column) * smooth(1 - j, j, v - row);
                sum += weight * (2 * Seeds.unit(Seeds.mix(seed, (long) column + i), (long) row + j) - 1);
            }
        }
        return sum;
    }
}
