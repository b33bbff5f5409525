package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;

/** What is made of a {@link WaveSet} before it is timed. */
public enum WaterSet {
    OPEN("the standard waves"),
    BLENDING("the same, blending into Beaufort 6 as 64"),
    SEABED("the same round an island"),
    LAKE("the same in a lake of 2,000 corners, with a flow map"),
    TIDE("the same with a uniform current"),
    FFT("FFT sea, Beaufort 6"),
    FFT_BLENDING("the same, blending into Beaufort 8"),
    FFT_SEABED("the same round an island"),
    SHORT_RIVER("river of 160 m, under 8 waves"),
    LONG_RIVER("river of 8 km, under 8 waves");

    final String title;

    WaterSet(String title) {
        this.title = title;
    }

    /** FFT seas and rivers bring their own waves. Blends last for as long as any benchmark runs. */
    Water water(Waves waves) {
        return switch (this) {
            case OPEN -> Water.of(waves);
            case BLENDING -> Water.of(waves).withBlend(SeaState.beaufort(6).asGerstner(64), -1e7, 2e7);
            case SEABED -> Water.of(waves).withSeabed(Places.island(257));
            case LAKE ->
                Water.of(waves).withOutline(Outline.polygon(Places.shore(2000))).withCurrent(Places.eddies(512));
            case TIDE -> Water.of(waves).withCurrent(Current.uniform(1, 40));
            case FFT -> Water.of(SeaState.beaufort(6).asFft());
            case FFT_BLENDING -> FFT.water(waves).withBlend(SeaState.beaufort(8).asFft(), -1e7, 2e7);
            case FFT_SEABED -> FFT.water(waves).withSeabed(Places.island(257));
            case SHORT_RIVER, LONG_RIVER ->
                Water.of(SeaState.beaufort(2).asGerstner(8)).withRiver(Places.river(this == SHORT_RIVER ? 5 : 200));
        };
    }
}
