package dev.trochoid.water;

import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.wave.kernel.March;
import dev.trochoid.water.wave.kernel.WaveState;

/** One thread's workspace for casting a ray at a river. It meets the water only between the banks. */
final class RiverRay {
    /** The least step, in lanes of the river. */
    private static final double LEAST_LANES = 0.1;

    private static final double LONGEST_MARCH = 1e9;

    /** The least leap over land, as a share of the way marched. It bounds the work for a ray that runs beside a bank. */
    private static final double LEAP_GROWTH = 1e-4;

    private final RiverSample place = new RiverSample();

    /** Leaves the answer in the ray. */
    void cast(March ray, WaterProbe probe, River river, double maxDistance) {
        WaveState waves = probe.moment.waves;
        RiverGrid grid = river.grid();
        double reach = waves.verticalReach() + 1e-3;
        boolean open = ray.enter(grid.lowestRise() - reach, grid.highestRise() + reach, maxDistance, LONGEST_MARCH);
        double entry = ray.distance;
        while (open) {
            double at = ray.distance;
            double outside = sample(ray, river).distance();
            double least = LEAST_LANES * place.width() / grid.laneCount() + LEAP_GROWTH * (at - entry);
            // The surface goes on past the banks, so a crossing right at one is still bracketed.
            if (outside > least && ray.cleared() >= at - outside / ray.run()) {
                open = ray.restartAt(Math.nextUp(at + outside / ray.run()));
                continue;
            }
            ray.expect(grid.steepestSlope() + waves.steepestSlope(), least);
            double height = probe.height(ray.x + at * ray.alongX, ray.z + at * ray.alongZ)
                    - probe.water().level();
            open = ray.advance(ray.y + at * ray.alongY - height);
            if (!open && Double.isFinite(ray.distance) && !sample(ray, river).isInside()) {
                open = ray.restartAt(Math.nextUp(ray.distance + least));
            }
        }
    }

    private RiverSample sample(March ray, River river) {
        return river.sample(ray.x + ray.distance * ray.alongX, ray.z + ray.distance * ray.alongZ, place);
    }
}
