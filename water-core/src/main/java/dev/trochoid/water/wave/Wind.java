package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;

/**
 * The wind 10 m above the water.
 *
 * @param speed m/s, 0 to 1,000
 * @param degrees where it blows to: 0 is +X, 90 is +Z
 */
public record Wind(double speed, double degrees) {
    /** No wind. */
    public static final Wind CALM = new Wind(0, 0);

    /** Refuses a speed out of range, and brings the direction into 0 to 360. */
    public Wind {
        speed = Check.range("wind speed", speed, 0, 1000, "give metres a second");
        degrees = Check.degrees("wind direction", degrees);
    }

    /** The velocity along X, in m/s. */
    public double x() {
        return speed * StrictMath.cos(Math.toRadians(degrees));
    }

    /** The velocity along Z, in m/s. */
    public double z() {
        return speed * StrictMath.sin(Math.toRadians(degrees));
    }
}
