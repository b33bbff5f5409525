package dev.trochoid.water.gl.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The direct light under a {@link Sky}: the sun, reddened by the air and dimmed by cloud, or at night the moon. Light
 * the host's scene with it, and scene, sky and water match at any hour. Nothing here allocates after construction.
 *
 * <pre>{@code
 * daylight.set(sky, towardSun);
 * view.setSky(sky).setSun(towardSun, daylight.colour());
 * hostLight.set(daylight.direction(), daylight.colour());
 * }</pre>
 *
 * <p>The model is as an adapted eye sees it: dusk and night are darker than noon by a few stops, not by twenty.
 */
public final class Daylight {
    /** Koschmieder's constant: contrast falls to 2 % over the visibility. */
    private static final double OPTICAL_DEPTH_AT_VISIBILITY = 3.912;

    // Per kilometre, as in sky/atmosphere.glsl.
    private static final Vector3fc RAYLEIGH = new Vector3f(5.8e-3f, 13.5e-3f, 33.1e-3f);
    private static final Vector3fc OZONE = new Vector3f(1.3e-3f, 1.88e-3f, 0.085e-3f);
    private static final double EARTH_RADIUS = 6360;
    private static final double AIR_HEIGHT = 8;
    private static final double HAZE_HEIGHT = 0.15;

    /** Sunlight above the air, balanced so that it is white at the sea on a summer's afternoon. */
    private static final Vector3fc SUN = new Vector3f(2.95f, 3.1f, 3.4f);

    /** Moonlight is yellowish, but looks blue to the night eye. */
    private static final Vector3fc MOON = new Vector3f(0.1f, 0.16f, 0.28f);

    private final Vector3f direction = new Vector3f(0, 1, 0);
    private final Vector3f colour = new Vector3f();
    private final Vector3f sunPower = new Vector3f();
    private final Vector3f moonPower = new Vector3f();
    private double extinction;
    private double unclouded;
    private boolean night;

    /** Darkness, until {@link #set}. */
    public Daylight() {}

    /** Takes a sky and the direction to the sun, of any length above 0. */
    public Daylight set(Sky sky, Vector3fc towardSun) {
        double rise = Checks.unitTowardSun(towardSun, direction).y;
        double adaptation = 1 + 1.1 * (1 - smooth(0, 0.35, rise)) + 9 * (1 - smooth(-0.12, 0.02, rise));
        SUN.mul((float) (sky.brightness() * adaptation), sunPower);
        MOON.mul((float) (sky.brightness() * (1 - smooth(-0.16, -0.06, rise))), moonPower);
        extinction = OPTICAL_DEPTH_AT_VISIBILITY / sky.visibility();
        unclouded = 1 - smooth(0.6, 0.92, sky.cloudCover());
        night = rise < -0.09;
        if (night) {
            direction.negate();
        }
        // The disc sinks behind the horizon, and the moon's light comes up gently once the afterglow has gone.
        double shown = night ? smooth(0.09, 0.16, -rise) : smooth(-0.005, 0.005, rise);
        airTransmittance(Math.max(direction.y, 0), colour)
                .mul(night ? moonPower : sunPower)
                .mul((float) (unclouded * shown));
        return this;
    }

    /** The twin of {@code waterAirTransmittance} at sea level. */
    private Vector3f airTransmittance(double rise, Vector3f dest) {
        double air = column(AIR_HEIGHT, rise);
        double haze = aerosol() * column(HAZE_HEIGHT, rise);
        double ozone = 15 / Math.sqrt(rise * rise + 0.006);
        for (int i = 0; i < 3; i++) {
            dest.setComponent(i, (float) Math.exp(-(RAYLEIGH.get(i) * air + haze + OZONE.get(i) * ozone)));
        }
        return dest;
    }

    private static double column(double scaleHeight, double rise) {
        double x = Math.sqrt(0.5 * EARTH_RADIUS / scaleHeight);
        double y = x * rise;
        return scaleHeight * 1.7725 * x / (1.128 * y + Math.sqrt(1 + 0.415 * y * y));
    }

    private static double smooth(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    /** The unit direction to the sun or, at night, to the moon. */
    public Vector3fc direction() {
        return direction;
    }

    /** The linear colour of a white matt surface that faces the light. About 2.5 by day at a brightness of 1. */
    public Vector3fc colour() {
        return colour;
    }

    /** Whether the light is the moon's: from the sun 5° below the horizon. */
    public boolean isNight() {
        return night;
    }

    /** The sun's colour above the air. */
    public Vector3fc sunAboveAir() {
        return sunPower;
    }

    /** The moon's colour above the air; black by day. */
    public Vector3fc moonAboveAir() {
        return moonPower;
    }

    /** The share of the direct light that the clouds let through, 0 to 1. */
    public double unclouded() {
        return unclouded;
    }

    /** The share of green light that the air takes out per metre at sea level. */
    public double extinction() {
        return extinction;
    }

    /** The haze's part of that, per kilometre. Thick fog lies low, so the sky above counts only so much of it. */
    public double aerosol() {
        return Math.max(0.002, Math.min(0.6, 1000 * extinction - RAYLEIGH.y()));
    }
}
