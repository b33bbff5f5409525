package dev.trochoid.water.place;

import org.joml.Vector3f;

/** A flow along the surface, which carries floating things, ripples and foam. The waves stay as they are. Immutable. */
public sealed interface Current permits UniformCurrent, FlowMap {
    /** The fastest current, in m/s. */
    double MAX_SPEED = 100;

    /** Still water. */
    Current NONE = uniform(0, 0);

    /**
     * The same flow everywhere.
     *
     * @param metresPerSecond 0 to {@link #MAX_SPEED}; a tide runs at 1
     * @param degrees where it flows to: 0 is +X, 90 is +Z
     */
    static UniformCurrent uniform(double metresPerSecond, double degrees) {
        return UniformCurrent.of(metresPerSecond, degrees);
    }

    /** The velocity in m/s at a world point and a time. Its Y is 0. Allocates nothing. */
    Vector3f velocity(double x, double z, double seconds, Vector3f dest);
}
