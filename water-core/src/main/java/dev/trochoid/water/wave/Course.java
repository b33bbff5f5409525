package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.FastSine;

/** How a wave travels: all that the kinds of wave share, checked in one place. */
record Course(double wavelength, double degrees, double phase, double speedScale, double depth) {
    static final double SHORTEST = 0.001;
    static final double LONGEST = 100_000;

    static Course of(String name, double wavelength) {
        return new Course(Check.range(name, wavelength, SHORTEST, LONGEST, "give metres"), 0, 0, 1, Dispersion.DEEP);
    }

    Course toward(double direction) {
        return new Course(wavelength, Check.degrees("direction", direction), phase, speedScale, depth);
    }

    Course withPhase(double radians) {
        double checked = Check.range("phase", radians, -1e9, 1e9, "give radians");
        return new Course(wavelength, degrees, checked, speedScale, depth);
    }

    Course withSpeedScale(double scale) {
        double checked = Check.range("speedScale", scale, 0, 1000, "1 is natural; turn the wave round to reverse it");
        return new Course(wavelength, degrees, phase, checked, depth);
    }

    Course withDepth(double metres) {
        return new Course(wavelength, degrees, phase, speedScale, Dispersion.checkDepth(metres));
    }

    static double checkAmplitude(double metres) {
        return Check.range("amplitude", metres, 0, 10_000, "give metres from the mean level to a crest");
    }

    double wavenumber() {
        return FastSine.TURN / wavelength;
    }

    double angularFrequency(double wavenumber) {
        return speedScale * Dispersion.angularFrequency(wavenumber, depth);
    }

    Harmonic wave(double amplitude, double sideways) {
        return new Harmonic(
                Role.WAVE, wavelength, degrees, angularFrequency(wavenumber()), phase, amplitude, sideways, depth);
    }
}
