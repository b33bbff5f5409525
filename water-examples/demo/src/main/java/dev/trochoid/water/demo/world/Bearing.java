package dev.trochoid.water.demo.world;

import org.joml.Vector3f;

/**
 * A direction, measured as the waves' are.
 *
 * @param degrees 0 is +X, 90 is +Z
 * @param elevation degrees above the horizon
 */
public record Bearing(double degrees, double elevation) {
    /** Its unit vector. */
    public Vector3f direction(Vector3f dest) {
        double level = Math.cos(Math.toRadians(elevation));
        return dest.set(
                level * Math.cos(Math.toRadians(degrees)),
                Math.sin(Math.toRadians(elevation)),
                level * Math.sin(Math.toRadians(degrees)));
    }
}
