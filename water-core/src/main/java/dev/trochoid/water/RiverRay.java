package dev.trochoid.water;

import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.wave.WaveInstant;
import dev.trochoid.water.wave.kernel.Rays;

/** One thread's workspace for casting a ray at a river. It meets the water only between the banks. */
final class RiverRay {
    /** The least step, in lanes of the river and as a share of the way marched. */
    private static final double LEAST_LANES = 0.1;

    private static final double STEP_GROWTH = 1e-4;
    private static final double LONGEST_MARCH = 1e9;
    private static final int HALVINGS = 30;

    /** Waves are taken to be no steeper than this. */
    private static final double WAVE_SLOPE = 1;

    private final WaveInstant waves;
    private final RiverSample place = new RiverSample();
    private double x;
    private double y;
    private double z;
    private double alongX;
    private double alongY;
    private double alongZ;

    RiverRay(WaveInstant waves) {
        this.waves = waves;
    }

    /** Takes the ray that was put in a slot, whose origin is measured from the level. */
    RiverRay aim(Rays rays, int slot, double level) {
        x = rays.origin(slot, 0);
        y = rays.origin(slot, 1) + level;
        z = rays.origin(slot, 2);
        alongX = rays.along(slot, 0);
        alongY = rays.along(slot, 1);
        alongZ = rays.along(slot, 2);
        return this;
    }

    /** Metres to the first crossing: infinite for a miss, NaN for no ray at all. */
    double cast(WaterProbe probe, River river, double maxDistance) {
        if (!Double.isFinite(x + y + z + alongX + alongY + alongZ)) {
            return Double.NaN;
        }
        double reach = waves.verticalReach() + 1e-3;
        double base = probe.water().level() - y;
        double toTop = (base + river.grid().highestRise() + reach) / alongY;
        double toBottom = (base + river.grid().lowestRise() - reach) / alongY;
        double entry = Math.max(0, Math.min(toTop, toBottom));
        double exit = Math.min(Math.min(maxDistance, LONGEST_MARCH), Math.max(toTop, toBottom));
        double level = Math.sqrt(alongX * alongX + alongZ * alongZ);
        double closing = Math.abs(alongY)
                + level * (river.grid().steepestSlope() + (waves.verticalReach() > 0 ? WAVE_SLOPE : 0));
        double near = entry;
        double nearGap = Double.NaN;
        for (double at = entry; at <= exit; ) {
            river.sample(x + at * alongX, z + at * alongZ, place);
            double least = LEAST_LANES * place.width() / river.grid().laneCount() + STEP_GROWTH * (at - entry);
            double outside = place.distance();
            // The surface goes on past the banks, so a crossing right at one is still bracketed.
            double gap = gap(probe, at);
            if (gap * nearGap <= 0) {
                double hit = narrow(probe, near, nearGap, at);
                if (river.sample(x + hit * alongX, z + hit * alongZ, place).isInside()) {
                    return hit;
                }
            }
            near = at;
            nearGap = gap;
            double next = Math.min(exit, at + Math.max(least, outside > 0 ? outside / level : Math.abs(gap) / closing));
            at = next > at ? next : Double.POSITIVE_INFINITY;
        }
        return Double.POSITIVE_INFINITY;
    }

    private double narrow(WaterProbe probe, double from, double fromGap, double to) {
        double near = from;
        double far = to;
        for (int i = 0; i < HALVINGS && far - near > 1e-5; i++) {
            double middle = (near + far) / 2;
            if (gap(probe, middle) * fromGap > 0) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return (near + far) / 2;
    }

    private double gap(WaterProbe probe, double distance) {
        return y + distance * alongY - probe.height(x + distance * alongX, z + distance * alongZ);
    }
}
