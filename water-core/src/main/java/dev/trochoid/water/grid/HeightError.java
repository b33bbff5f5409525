package dev.trochoid.water.grid;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.wave.DirectionalSpectrum;
import dev.trochoid.water.wave.FftWaves;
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

    private static final double DEVIATIONS = 5;

    /** The ratio of wavelengths within which a spectrum's waves count as one band. */
    private static final double BAND_RATIO = 1.1;

    /**
     * Waves of one length; sizes are metres.
     *
     * @param random whether it is many waves with the variance of one of this amplitude, which can rise above it
     */
    private record Band(double wavelength, double amplitude, double sideways, boolean random) {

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
        List<Band> shapeable = bandsOf(harmonics, Role.WAVE);
        bands.addAll(shapeable);
        bands.addAll(bandsOf(harmonics, Role.NOISE));
        for (Waves layer : waves.layers()) {
            if (layer instanceof FftWaves sea) {
                addBands(sea);
            }
        }
        double compression = Math.min(STEEPEST, peak(bands, band -> band.sideways * band.wavenumber()));
        slope = peak(bands, band -> band.amplitude * band.wavenumber()) / Math.sqrt(1 - compression * compression);
        List<Band> shaping = bandsOf(harmonics, Role.SHAPING);
        bands.subList(0, shapeable.size()).replaceAll(band -> shaped(band, shaping));
    }

    private static List<Band> bandsOf(List<Harmonic> harmonics, Role role) {
        return harmonics.stream()
                .filter(harmonic -> harmonic.role() == role)
                .map(harmonic -> new Band(harmonic.wavelength(), harmonic.amplitude(), harmonic.sideways(), false))
                .toList();
    }

    private void addBands(FftWaves sea) {
        DirectionalSpectrum spectrum = sea.spectrum();
        double variance = sea.significantHeight() * sea.significantHeight() / 16;
        double wavelength = sea.shortestWavelength();
        double longer = variance == 0 ? 0 : shareLongerThan(spectrum, wavelength);
        // The bound is for a spectrum of the user's own that never comes down to 0.
        for (; longer > 0 && wavelength < 1e6; wavelength *= BAND_RATIO) {
            double left = shareLongerThan(spectrum, wavelength * BAND_RATIO);
            double amplitude = Math.sqrt(2 * variance * Math.max(0, longer - left));
            bands.add(new Band(wavelength, amplitude, sea.choppiness() * amplitude, true));
            longer = left;
        }
    }

    private static double shareLongerThan(DirectionalSpectrum spectrum, double wavelength) {
        return spectrum.shareBelow(Dispersion.angularFrequency(2 * Math.PI / wavelength, spectrum.depth()));
    }

    /**
     * A band as tall and as curved as noise can make it. With a gain G and a jitter W the wave is G·f(p + W), and each
     * of the noise's sinusoids adds to its second derivative through G, G′, G″, W′ and W″.
     */
    private static Band shaped(Band band, List<Band> shaping) {
        double gain = 1 + peak(shaping, Band::amplitude);
        double curving = 1
                + peak(shaping, noise -> {
                    double ratio = band.wavelength / noise.wavelength;
                    double modulated = noise.amplitude * (1 + ratio) * (1 + ratio);
                    double jittered = noise.sideways * noise.wavenumber() * (2 + ratio);
                    // The noise runs every way, so half of these squares falls along any one line.
                    return Math.sqrt((modulated * modulated + jittered * jittered) / 2);
                });
        double wavelength = band.wavelength / Math.sqrt(Math.max(1, curving / gain));
        return new Band(wavelength, gain * band.amplitude, gain * band.sideways, false);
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
            sum += band.random ? value * DEVIATIONS / Math.sqrt(2) : value;
            squares += value * value;
        }
        return Math.min(sum, DEVIATIONS * Math.sqrt(squares / 2));
    }
}
