package dev.trochoid.water.wave;

import java.util.List;

/** An immutable description of waves: one layer, or a sum of layers. */
public sealed interface Waves permits SineWave, GerstnerWave, NoiseWaves, SeaWaves, FftWaves, WaveSum {
    /** The most waves in one sum. An octave of noise counts as one. */
    int MAX_COUNT = 2048;

    /**
     * The sum of some waves; of none, flat water.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_COUNT} waves or {@link FftWaves#MAX_IN_A_SUM} FFT
     *     seas, or if the {@link GerstnerWave}s among them would visibly fold over themselves
     */
    static Waves of(Waves... parts) {
        return of(List.of(parts));
    }

    /** As {@link #of(Waves...)}. */
    static Waves of(List<? extends Waves> parts) {
        return WaveSum.of(parts);
    }

    /** The layers that this adds up, none of them a sum. */
    default List<Waves> layers() {
        return List.of(this);
    }

    /** The plane waves that this comes down to. */
    List<Harmonic> harmonics();

    /** The wind that raised these waves; in a sum, the strongest. Calm for waves made by hand. */
    default Wind wind() {
        return Wind.CALM;
    }

    /** Four standard deviations of the height, in metres. */
    default double significantHeight() {
        double variance = 0;
        for (Harmonic harmonic : harmonics()) {
            variance += harmonic.lifts() ? 0.5 * harmonic.amplitude() * harmonic.amplitude() : 0;
        }
        return 4 * Math.sqrt(variance);
    }

    /** The shortest wavelength that moves the surface, in metres; infinite for flat water. */
    default double shortestWavelength() {
        return harmonics().stream()
                .filter(Harmonic::lifts)
                .mapToDouble(Harmonic::wavelength)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
