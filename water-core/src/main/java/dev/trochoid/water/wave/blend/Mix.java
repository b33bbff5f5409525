package dev.trochoid.water.wave.blend;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is on the water at one end of a fade.
 *
 * @param harmonics with their frequencies at the water's own gravity
 * @param tiled the FFT seas
 */
record Mix(List<Harmonic> harmonics, List<Tiled> tiled, double windX, double windZ) {
    /** A layer with the square of its weight. */
    record Tiled(FftWaves layer, double power) {}

    static Mix of(Waves waves, double gravity) {
        List<Harmonic> harmonics = Stream.concat(waves.harmonics().stream(), Surf.of(waves).stream())
                .filter(wave -> wave.amplitude() > 0 || wave.sideways() > 0)
                .toList();
        List<Tiled> tiled = waves.layers().stream()
                .filter(layer -> layer instanceof FftWaves && layer.significantHeight() > 0)
                .map(layer -> new Tiled((FftWaves) layer, 1))
                .toList();
        return new Mix(harmonics, tiled, waves.wind().x(), waves.wind().z())
                .withPace(Math.sqrt(gravity / Dispersion.GRAVITY));
    }

    /** A harmonic with the same role and wave vector. */
    static Harmonic alike(Harmonic wave, double angularFrequency, double phase, double amplitude, double sideways) {
        return new Harmonic(
                wave.role(),
                wave.wavelength(),
                wave.degrees(),
                angularFrequency,
                phase,
                amplitude,
                sideways,
                wave.depth());
    }

    /** The variance of the height, in m². */
    double energy() {
        double energy = 0;
        for (Harmonic wave : harmonics) {
            energy += wave.role() == Role.SHAPING || wave.role() == Role.SHORE
                    ? 0
                    : wave.amplitude() * wave.amplitude() / 2;
        }
        for (Tiled part : tiled) {
            double deviation = part.layer().significantHeight() / 4;
            energy += part.power() * deviation * deviation;
        }
        return energy;
    }

    /** The same pattern, higher or lower. */
    Mix withEnergy(double wanted) {
        double own = energy();
        double power = own > 0 ? wanted / own : 1;
        double scale = Math.sqrt(power);
        List<Harmonic> scaled = harmonics.stream()
                .map(wave -> wave.role() == Role.SHAPING
                        ? wave
                        : alike(
                                wave,
                                wave.angularFrequency(),
                                wave.phase(),
                                scale * wave.amplitude(),
                                scale * wave.sideways()))
                .toList();
        List<Tiled> weighted = tiled.stream()
                .map(part -> new Tiled(part.layer(), power * part.power()))
                .toList();
        return new Mix(scaled, weighted, windX, windZ);
    }

    /** The same harmonics, running faster by a factor. */
    Mix withPace(double pace) {
        List<Harmonic> paced = harmonics.stream()
                .map(wave ->
                        alike(wave, pace * wave.angularFrequency(), wave.phase(), wave.amplitude(), wave.sideways()))
                .toList();
        return new Mix(paced, tiled, windX, windZ);
    }

    Mix withWind(double x, double z) {
        return new Mix(harmonics, tiled, x, z);
    }
}
