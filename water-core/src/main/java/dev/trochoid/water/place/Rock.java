package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;

/**
 * A round obstacle that stands out of a {@link River}. Overlap several for a pier or an island.
 *
 * @param x world metres, within ±10⁹
 * @param z likewise
 * @param radius at the waterline, 0.01 to 5,000 m
 */
public record Rock(double x, double z, double radius) {
    /** Refuses numbers out of range. */
    public Rock {
        x = RiverPoint.checkPlace("x", x);
        z = RiverPoint.checkPlace("z", z);
        radius = Check.range("radius", radius, 0.01, 5000, "give metres at the waterline");
    }

    /** Metres from its edge; negative inside it. */
    double clearance(double fromX, double fromZ) {
        return Math.sqrt((fromX - x) * (fromX - x) + (fromZ - z) * (fromZ - z)) - radius;
    }
}
