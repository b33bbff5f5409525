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

    private WaveState state;
    private Weights deep = new Weights(0);
    private long revision = -1;
    private double shortest;
    private double depth;

    Selection(WaveState state) {
        this.state = state;
        this.weights = state.weights;
    }

    void bind(WaveState other) {
        state = other;
        revision = -1;
    }

    void select(double shortestWavelength, double metresDown) {
        if (revision == state.revision() && shortest == shortestWavelength && depth == metresDown) {
            return;
        }
        revision = state.revision();
        shortest = shortestWavelength;
        depth = metresDown;
        shapingEnd = firstOutside(Role.SHAPING, shortest, Integer.MIN_VALUE);
        narrow(Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (deep.shape.length < state.weights.shape.length) {
            deep = new Weights(state.vectors.capacity());
        }
        weights = depth > 0 ? decayed() : state.weights;
    }

    double shortestWavelength() {
        return shortest;
    }

    double depth() {
        return depth;
    }

    /** Keeps only the waves and the noise in some bands, and returns whether there are any. */
    boolean narrow(int shortestBand, int longestBand) {
        waveStart = firstOutside(Role.WAVE, 0, longestBand + 1L);
        waveEnd = Math.max(waveStart, firstOutside(Role.WAVE, shortest, shortestBand));
        noiseStart = firstOutside(Role.NOISE, 0, longestBand + 1L);
        noiseEnd = Math.max(noiseStart, firstOutside(Role.NOISE, shortest, shortestBand));
        return waveStart < waveEnd || noiseStart < noiseEnd;
    }

    /** The first harmonic of a role that is too short for a wavelength or for a band. */
    private int firstOutside(Role role, double leastWavelength, long leastBand) {
        int low = state.start(role);
        int high = state.end(role);
        if (leastBand > Integer.MAX_VALUE || (leastWavelength == 0 && leastBand == Integer.MIN_VALUE)) {
            return leastBand > 0 ? low : high;
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (state.wavelength(middle) < leastWavelength || state.vectors.band[middle] < leastBand) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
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
