package dev.trochoid.water.grid;

import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How far the flat triangles of a square grid can lie from the true surface. */
final class HeightError {
    private static final int HALVINGS = 48;

    /** The sea is eased to this compression, and steeper hand-made waves reach it only at their very crests. */
    private static final double STEEPEST = 0.95;

    /** Waves of one length; sizes are metres. */
    private record Band(double wavelength, double amplitude, double sideways) {
        double wavenumber() {
            return 2 * Math.PI / wavelength;
        }

        /**
         * The share of its size that a grid misses. A chord sags by at most k²r²/2 of the amplitude, where r is half
         * its length, and the longest chord is a cell's diagonal.
         */
        double missed(double spacing) {
            double sag = wavenumber() * wavenumber() * spacing * spacing / 4;
            return 1 - Sampling.resolvedShare(wavelength, spacing) * (1 - Math.min(1, sag));
        }
    }

    private final List<Band> bands = new ArrayList<>();

    /** The steepest slope, which turns an error sideways into one of height. */
    private final double slope;

    HeightError(Waves waves) {
        List<Harmonic> harmonics = waves.harmonics();
        List<Band> shaping = harmonics.stream()
                .filter(harmonic -> harmonic.role() == Role.SHAPING)
                .map(harmonic -> new Band(harmonic.wavelength(), harmonic.amplitude(), harmonic.sideways()))
                .toList();
        for (Harmonic harmonic : harmonics) {
            Band band = new Band(harmonic.wavelength(), harmonic.amplitude(), harmonic.sideways());
            if (harmonic.role() != Role.SHAPING) {
                bands.add(harmonic.role() == Role.WAVE ? shaped(band, shaping) : band);
            }
        }
        double compression = Math.min(STEEPEST, peak(bands, band -> band.sideways * band.wavenumber()));
        slope = peak(bands, band -> band.amplitude * band.wavenumber()) / Math.sqrt(1 - compression * compression);
    }

    /**
     * A band at its largest and shortest under noise. Modulation and jitter give a wave side bands, so its curvature
     * is that of the carrier, plus a cross term, plus the noise's own.
     */
    private static Band shaped(Band band, List<Band> shaping) {
        double k = band.wavenumber();
        double gain = 1 + peak(shaping, Band::amplitude);
        double carrier = k * (1 + peak(shaping, noise -> noise.sideways * noise.wavenumber()));
        double cross = 2 * carrier * peak(shaping, noise -> noise.amplitude * noise.wavenumber()) / gain;
        double own = peak(
                shaping,
                noise -> (noise.amplitude / gain + k * noise.sideways) * noise.wavenumber() * noise.wavenumber());
        double wavelength = band.wavelength * k / Math.sqrt(carrier * carrier + cross + own);
        return new Band(wavelength, gain * band.amplitude, gain * band.sideways);
    }

    /** Metres; it never falls as the spacing grows. */
    double at(double spacing) {
        return peak(bands, band -> {
            double tilted = slope * band.sideways;
            return Math.sqrt(band.amplitude * band.amplitude + tilted * tilted) * band.missed(spacing);
        });
    }

    /** The widest spacing up to {@code limit} whose error is within a tolerance. */
    double widestSpacing(double tolerance, double limit) {
        if (at(limit) <= tolerance) {
            return limit;
        }
        double fits = limit;
        while (fits > Double.MIN_NORMAL && at(fits) > tolerance) {
            fits /= 2;
        }
        double step = fits;
        for (int i = 0; i < HALVINGS; i++) {
            step /= 2;
            fits += at(fits + step) <= tolerance ? step : 0;
        }
        return fits;
    }

    /** The most that sinusoids add up to: all their crests at once or, if that is less, five standard deviations. */
    private static double peak(List<Band> bands, ToDoubleFunction<Band> size) {
        double sum = 0;
        double squares = 0;
        for (Band band : bands) {
            double value = size.applyAsDouble(band);
            sum += value;
            squares += value * value;
        }
        return Math.min(sum, 5 * Math.sqrt(squares / 2));
    }
}
