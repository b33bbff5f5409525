package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.Role;

/**
 * Plans the rough steps that begin a search, so that for most points one exact step ends it. It works back from the
 * miss that the exact step can mend: each rough step may leave out short waves worth part of the miss that it may leave.
 */
final class Approach {
    private static final int MOST_STEPS = 3;

    /** A typical miss of this share of the allowed one leaves about one point in a hundred for a second exact step. */
    private static final double TYPICAL_SHARE = 0.3;

    /** Two independent errors of this share make up the whole. */
    private static final double SHARE = Math.sqrt(0.5);

    private final int[] endsLastFirst = new int[MOST_STEPS];
    private int steps;
    private int cascades;
    private boolean plainStart;

    void plan(WaveState state) {
        int first = state.start(Role.WAVE);
        int end = state.end(Role.WAVE);
        double unknown = 0;
        for (int i = first; i < end; i++) {
            unknown += state.sideways(i) * state.sideways(i) / 2;
        }
        double allowed = TYPICAL_SHARE * Math.sqrt(state.bounds.squaredLastStep(0));
        double omitted = 0;
        plainStart = false;
        for (steps = 0; steps < MOST_STEPS && !plainStart && unknown > allowed * allowed; steps++) {
            while (end > first && omitted + variance(state, end - 1, 0) <= SHARE * SHARE * allowed * allowed) {
                omitted += variance(state, --end, 0);
            }
            endsLastFirst[steps] = end;
            double slope = 0;
            double curvature = 0;
            for (int i = first; i < end; i++) {
                slope += variance(state, i, 1);
                curvature += variance(state, i, 2);
            }
            plainStart = slope * unknown <= allowed * allowed;
            allowed = Math.sqrt(2 * SHARE * allowed / Math.sqrt(curvature));
        }
        // FFT seas take a step for each cascade, and each step adds the next shorter one.
        cascades = state.seas.mostGeometricCascades();
        while (steps < cascades) {
            endsLastFirst[steps++] = end;
        }
        plainStart &= cascades == 0;
    }

    /** How many cascades of each FFT sea a step uses. */
    int cascades(int step) {
        return Math.max(1, cascades - (steps - 1 - step));
    }

    int steps() {
        return steps;
    }

    /** Whether a step needs derivatives. The first can often do without: it just takes back the sideways motion. */
    boolean needsSlopes(int step) {
        return step > 0 || !plainStart;
    }

    /** One past the last wave that a step uses. */
    int end(int step) {
        return endsLastFirst[steps - 1 - step];
    }

    /** Of a derivative of a wave's sideways motion. */
    private static double variance(WaveState state, int index, int derivative) {
        double size = state.sideways(index);
        for (int i = 0; i < derivative; i++) {
            size *= FastSine.TURN / state.wavelength(index);
        }
        return size * size / 2;
    }
}
