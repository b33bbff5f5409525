package dev.trochoid.water.wave;

import dev.trochoid.water.math.FastSine;

/**
 * One plane wave, the form that sine, Gerstner and noise waves all come down to. With θ = k·(d·p) − ωt + phase, it
 * moves the rest point p by (d.x·sideways·cos θ, amplitude·sin θ, d.z·sideways·cos θ).
 *
 * @param role what that motion is used for
 * @param wavelength metres
 * @param degrees the direction d: 0 is +X, 90 is +Z
 * @param angularFrequency ω in radians a second, at standard gravity
 * @param phase radians
 * @param amplitude metres; for {@link Role#SHAPING}, a share of the other waves' size
 * @param sideways metres
 * @param depth metres of water under it; infinite when deep
 */
public record Harmonic(
        Role role,
        double wavelength,
        double degrees,
        double angularFrequency,
        double phase,
        double amplitude,
        double sideways,
        double depth) {

    /** k, in radians a metre. */
    public double wavenumber() {
        return FastSine.TURN / wavelength;
    }

    /** The X part of the unit direction. */
    public double directionX() {
        return StrictMath.cos(Math.toRadians(degrees));
    }

    /** The Z part of the unit direction. */
    public double directionZ() {
        return StrictMath.sin(Math.toRadians(degrees));
    }

    /** Whether it changes the height of the surface by itself. */
    boolean lifts() {
        return role != Role.SHAPING && amplitude > 0;
    }

    Harmonic withSidewaysScaled(double factor) {
        return new Harmonic(role, wavelength, degrees, angularFrequency, phase, amplitude, sideways * factor, depth);
    }
}
