package dev.trochoid.water.demo.world;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;

/**
 * A sea state and the way it is made into waves.
 *
 * @param gerstnerCount the number of Gerstner waves, or 0 for the FFT
 */
public record Sea(SeaState state, int gerstnerCount) {
    public static Sea fft(SeaState state) {
        return new Sea(state, 0);
    }

    public static Sea gerstner(SeaState state, int count) {
        return new Sea(state, count);
    }

    public Waves waves() {
        return gerstnerCount == 0 ? state.asFft() : state.asGerstner(gerstnerCount);
    }

    /** The Java expression that makes its waves. */
    @Override
    public String toString() {
        return state + (gerstnerCount == 0 ? ".asFft()" : ".asGerstner(" + gerstnerCount + ")");
    }
}
