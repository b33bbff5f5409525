package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.WaveInstant;

/** The cell size that keeps the mesh near the camera on the queried surface, by the rules of {@code GridPlan}. */
final class NearSpacing {
    /** Waves at least this long are held to {@link #LONG_WAVE_TOLERANCE}, however high the sea. */
    private static final double LONG_WAVE = 10;

    private static final double LONG_WAVE_TOLERANCE = 0.004;

    /** All waves together are held to this share of the significant height. */
    private static final double RELATIVE_TOLERANCE = 0.01;

    /** A sum of many waves stays within this many standard deviations over the few metres that matter. */
    private static final double DEVIATIONS = 3.5;

    /** A breaker's curvature over its wavenumber offshore; surf much lower than {@link #LOW_SURF} metres bends less. */
    private static final double BREAKER_BEND = 4;

    private static final double LOW_SURF = 0.05;

    private NearSpacing() {}

    /** Metres; infinite for flat water. It changes smoothly as the waves do, so a blend makes no level pop. */
    static double of(WaveInstant waves) {
        double tolerance = RELATIVE_TOLERANCE * waves.significantHeight();
        if (!(tolerance > 0)) {
            return Double.POSITIVE_INFINITY;
        }
        return Math.min(
                Sampling.spacingForError(curvature(waves, LONG_WAVE), LONG_WAVE_TOLERANCE),
                Sampling.spacingForError(curvature(waves, 0), tolerance));
    }

    /** The worst bend of the waves from a wavelength up; those a little shorter count in part. */
    private static double curvature(WaveInstant waves, double shortest) {
        double sum = 0;
        double squares = 0;
        double gain = 1;
        for (int i = waves.start(Role.SHAPING); i < waves.end(Role.SHAPING); i++) {
            gain += Math.abs(waves.amplitude(i));
        }
        for (int part = 0; part < 2; part++) {
            Role role = part == 0 ? Role.WAVE : Role.NOISE;
            for (int i = waves.start(role); i < waves.end(role); i++) {
                double wavenumber = 2 * Math.PI / waves.wavelength(i);
                double share = Sampling.resolvedShare(waves.wavelength(i), shortest / Sampling.FULL_SAMPLES);
                // On a slope, a sideways error is an error of height too.
                double size = Math.abs(waves.amplitude(i)) * (1 + 0.5 * Math.abs(waves.sideways(i)) * wavenumber);
                double bend = share * size * wavenumber * wavenumber * (role == Role.WAVE ? gain : 1);
                sum += bend;
                squares += bend * bend;
            }
        }
        // An FFT sea has waves of every length, and is held to the relative tolerance alone.
        for (int i = 0; shortest == 0 && i < waves.fftCount(); i++) {
            double bend = waves.fft(i).weight() * waves.fft(i).waves().curvature();
            sum += DEVIATIONS * bend;
            squares += 2 * bend * bend;
        }
        return Math.min(sum, DEVIATIONS * Math.sqrt(squares / 2)) + surfCurvature(waves);
    }

    /** A breaker's height and length both follow the depth, so its bend depends on its length offshore alone. */
    private static double surfCurvature(WaveInstant waves) {
        double amplitudes = 0;
        double slopes = 0;
        for (int i = waves.start(Role.SHORE); i < waves.end(Role.SHORE); i++) {
            amplitudes += waves.amplitude(i);
            slopes += waves.amplitude(i) * 4 * Math.PI / waves.wavelength(i);
        }
        return BREAKER_BEND * slopes / (amplitudes + LOW_SURF);
    }
}
