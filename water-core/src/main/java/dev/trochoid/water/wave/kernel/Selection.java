package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.DepthDecay;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.Role;

/** The waves that a query feels: those long enough for it, as they move at its depth. */
final class Selection {
    int shapingEnd;
    int waveStart;
    int waveEnd;
    int noiseStart;
    int noiseEnd;
    Weights weights;

    private final WaveState state;
    private Weights deep = new Weights(0);
    private long revision = -1;
    private double shortest;
    private double depth;

    Selection(WaveState state) {
        this.state = state;
        this.weights = state.weights;
    }

    void select(double shortestWavelength, double metresDown) {
        if (revision == state.revision() && shortest == shortestWavelength && depth == metresDown) {
            return;
        }
        revision = state.revision();
        shortest = shortestWavelength;
        depth = metresDown;
        shapingEnd = endOfLongEnough(Role.SHAPING);
        waveStart = state.start(Role.WAVE);
        waveEnd = endOfLongEnough(Role.WAVE);
        noiseStart = state.start(Role.NOISE);
        noiseEnd = endOfLongEnough(Role.NOISE);
        if (deep.shape.length < state.weights.shape.length) {
            deep = new Weights(state.vectors.capacity());
        }
        weights = depth > 0 ? decayed() : state.weights;
    }

    private int endOfLongEnough(Role role) {
        int end = state.end(role);
        while (end > state.start(role) && state.wavelength(end - 1) < shortest) {
            end--;
        }
        return end;
    }

    private Weights decayed() {
        for (int i = 0; i < shapingEnd; i++) {
            deep.setScaled(i, state.weights, 1, 1);
        }
        for (int i = waveStart; i < noiseEnd; i++) {
            double k = FastSine.TURN / state.wavelength(i);
            float vertical = (float) DepthDecay.vertical(k, depth, state.depth(i));
            deep.setScaled(i, state.weights, vertical, (float) DepthDecay.sideways(k, depth, state.depth(i)));
        }
        return deep;
    }
}
