package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gerstner waves given by their heights, as a spectrum gives them. They are never refused for folding: their
 * sideways motion is eased until they do not, and their heights are kept.
 */
public final class SeaWaves implements Waves {
    private final List<SineWave> components;
    private final double choppiness;
    private final Wind wind;

    private SeaWaves(List<SineWave> components, double choppiness, Wind wind) {
        this.components = components;
        this.choppiness = choppiness;
        this.wind = wind;
    }

    /** A sea of up to {@link Waves#MAX_COUNT} waves. */
    public static SeaWaves of(List<SineWave> components) {
        WaveSum.checkCount(components.size());
        return new SeaWaves(List.copyOf(components), 1, Wind.CALM);
    }

    /** Sideways motion as a multiple of amplitude, 0 (round crests) to 4; 1, the default, moves water in circles. */
    public SeaWaves withChoppiness(double value) {
        return new SeaWaves(components, Check.range("choppiness", value, 0, 4, "1 is natural"), wind);
    }

    /** The wind that raised this sea; calm by default. */
    public SeaWaves withWind(Wind value) {
        return new SeaWaves(components, choppiness, Objects.requireNonNull(value, "wind"));
    }

    @Override
    public Wind wind() {
        return wind;
    }

    @Override
    public List<Harmonic> harmonics() {
        return Easing.ease(uneased(), List.of());
    }

    /** As they were given. */
    public List<SineWave> components() {
        return components;
    }

    /** As it was asked for, before any easing. */
    public double choppiness() {
        return choppiness;
    }

    List<Harmonic> uneased() {
        return components.stream().map(wave -> wave.choppy(choppiness)).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeaWaves sea
                && choppiness == sea.choppiness
                && wind.equals(sea.wind)
                && components.equals(sea.components);
    }

    @Override
    public int hashCode() {
        return Objects.hash(components, choppiness, wind);
    }

    @Override
    public String toString() {
        return "SeaWaves[" + components.size() + " waves, choppiness=" + choppiness + ", " + wind + "]";
    }
}
