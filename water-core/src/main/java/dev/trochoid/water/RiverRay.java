package dev.trochoid.water;

import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.wave.kernel.March;
import dev.trochoid.water.wave.kernel.WaveState;

/** Casts a ray at a river. It meets the water only between the banks. */
final class RiverRay {
    /** The least step, in lanes of the river. */
    private static final double LEAST_LANES = 0.1;

    private static final double LONGEST_MARCH = 1e9;

    /** The least leap over land, as a share of the way marched. It bounds the work for a ray that runs beside a bank. */
    private static final double LEAP_GROWTH = 1e-4;

    private RiverRay() {}

    /** Leaves the answer in the ray. */
    static void cast(March ray, WaterProbe probe, River river, double maxDistance) {
        WaveState waves = probe.moment.waves;
        RiverGrid grid = river.grid();
        // Each height leaves the river's sample at its point here.
        RiverSample place = probe.moment.workspace().flow().place;
        double reach = waves.verticalReach() + 1e-3;
        boolean open = ray.enter(grid.lowestRise() - reach, grid.highestRise() + reach, maxDistance, LONGEST_MARCH);
        double entry = ray.distance;
        while (open) {
            double at = ray.distance;
            double height = probe.height(ray.x + at * ray.along.x, ray.z + at * ray.along.z)
                    - probe.water().level();
            double outside = place.distance();
            double least = LEAST_LANES * place.width() / grid.laneCount() + LEAP_GROWTH * (at - entry);
            // The surface goes on past the banks, so a crossing right at one is still bracketed.
            if (outside > least && ray.cleared() >= at - outside / ray.run()) {
                open = ray.restartAt(Math.nextUp(at + outside / ray.run()));
                continue;
            }
            ray.expect(grid.steepestSlope() + waves.steepestSlope(), least);
            open = ray.advance(ray.y + at * ray.along.y - height);
            if (!open && Double.isFinite(ray.distance)) {
                river.sample(ray.x + ray.distance * ray.along.x, ray.z + ray.distance * ray.along.z, place);
                open = !place.isInside() && ray.restartAt(Math.nextUp(ray.distance + least));
            }
        }
    }
}
