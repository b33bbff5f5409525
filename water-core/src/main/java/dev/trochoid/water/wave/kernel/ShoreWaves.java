package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.shore.Shore;

/**
 * The surf at one point. Its harmonics are summed first, and the sum is then held to the height that the depth allows
 * and pushed shoreward under its crest. The twin of {@code surf.glsl}.
 */
final class ShoreWaves {
    /** A wave breaks when its height is 0.78 of the depth; this is for its amplitude. */
    private static final double BREAKING = 0.39;

    /** The compression of a breaker's face. */
    private static final double STEEPNESS = 0.62;

    /** The steepest place lies 35° ahead of the crest. */
    private static final double LEAN_COS = 0.8192;

    private static final double LEAN_SIN = 0.5736;

    /** Surf on a lee shore is lower by twice this. */
    private static final double EXPOSURE = 0.36;

    /** At the waterline, the water still rises and falls by 1.39 times this share of the surf's amplitude. */
    private static final double RUN_UP = 0.3;

    /** Turns the sum of the amplitudes into that of one wave: what is left of the open sea takes up room too. */
    private static final double REMNANT_SHARE = 0.65;

    /** Metres; it lets the push vanish with the waves. */
    private static final double LEAST_ROOM = 0.02;

    /** Square metres: less is no surf, and its powers would underflow. */
    private static final double LEAST_POWER = 1e-30;

    /** The shore field at the point: see {@link Shore#sample}. It does not change in time. */
    final double[] site = new double[3 * Shore.TEXEL];

    /** The surf's displacement, its derivative along X or in time, and that along Z. */
    final double[] offset = new double[3];

    final double[][] derivatives = new double[2][3];

    private final Sums value = new Sums();
    private final Sums first = new Sums();
    private final Sums second = new Sums();

    /** What a breaker is made from, or one derivative of it. */
    private static final class Sums {
        double cosine;
        double sine;
        double push;
        double power;
        double remnant;

        void clear() {
            cosine = 0;
            sine = 0;
            push = 0;
            power = 0;
            remnant = 0;
        }

        void add(double moreCosine, double moreSine, double lag, double morePower, double moreRemnant) {
            cosine += moreCosine;
            sine += moreSine;
            push += lag * (LEAN_COS * moreCosine + LEAN_SIN * moreSine);
            power += morePower;
            remnant += REMNANT_SHARE * moreRemnant;
        }
    }

    /** No point is pushed farther than this by surf whose amplitudes add up to so much. */
    static double reach(double amplitude, double wavenumber) {
        double deepest = amplitude / BREAKING + Shoaling.SWASH_DEPTH;
        return 1.5 * STEEPNESS * Math.sqrt(deepest / wavenumber) * Math.min(1, amplitude / LEAST_ROOM);
    }

    /** After {@link #site} is filled. Returns whether there is any surf here, and if so fills in the rest. */
    boolean evaluate(WaveState state, double x, double z, double shortest, boolean inTime) {
        value.clear();
        first.clear();
        second.clear();
        for (int wave = state.start(Role.SHORE); wave < state.end(Role.SHORE); wave++) {
            if (state.wavelength(wave) >= 2 * shortest) {
                addHarmonic(state, wave, x, z, inTime);
            }
        }
        if (value.power < LEAST_POWER) {
            return false;
        }
        shape(inTime);
        return true;
    }

    private void addHarmonic(WaveState state, int wave, double x, double z, boolean inTime) {
        WaveVectors vectors = state.vectors;
        double root = vectors.surfRoot[wave];
        double lag = root * vectors.wavelength[wave] * (0.5 / FastSine.TURN);
        double directionX = vectors.wavelength[wave] * vectors.exactX[wave];
        double directionZ = vectors.wavelength[wave] * vectors.exactZ[wave];
        double perMetre = vectors.surfDepthShare[wave];
        double gain = Shoaling.gain(site[0] * perMetre);
        double handover = 1 - gain * gain;
        double clarity = site[2] * site[2] + site[3] * site[3];
        double facing = 1 - EXPOSURE + EXPOSURE * (site[2] * directionX + site[3] * directionZ);
        double share = handover * clarity * facing;
        int at = Weights.PER_WAVE * wave + 4;
        double amplitude = state.weights.shape[at];
        double size = amplitude * share;
        float turns = (float) FastSine.reduce(vectors.turns[wave]
                + vectors.exactX[wave] * x
                + vectors.exactZ[wave] * z
                - root * site[1] * (1 / FastSine.TURN));
        double cos = FastSine.cos(turns);
        double sin = FastSine.sin(turns);
        value.add(size * cos, size * sin, lag, size * size, amplitude * gain);
        if (inTime) {
            double growth = share * state.weights.motion[at];
            double turning = share * state.weights.motion[at - 2];
            first.add(
                    growth * cos - turning * sin,
                    growth * sin + turning * cos,
                    lag,
                    2 * size * growth,
                    gain * state.weights.motion[at]);
            return;
        }
        // The size and the remnant change with the depth, and the size with the way to the shore too.
        double remnantByDepth = amplitude * Shoaling.gainSlope(site[0] * perMetre) * perMetre;
        double byDepth = -2 * gain * remnantByDepth * clarity * facing;
        double byShoreX = amplitude * handover * (2 * site[2] * facing + clarity * EXPOSURE * directionX);
        double byShoreZ = amplitude * handover * (2 * site[3] * facing + clarity * EXPOSURE * directionZ);
        for (int by = Shore.TEXEL; by <= 2 * Shore.TEXEL; by += Shore.TEXEL) {
            boolean alongX = by == Shore.TEXEL;
            double growth = byDepth * site[by] + byShoreX * site[by + 2] + byShoreZ * site[by + 3];
            double turning = size
                    * (FastSine.TURN * (alongX ? vectors.exactX[wave] : vectors.exactZ[wave]) - root * site[by + 1]);
            (alongX ? first : second)
                    .add(
                            growth * cos - turning * sin,
                            growth * sin + turning * cos,
                            lag,
                            2 * size * growth,
                            remnantByDepth * site[by]);
        }
    }

    /** The breaker, and its derivatives by the chain rule. A name that ends in Rate is the derivative of its stem. */
    private void shape(boolean inTime) {
        double depth = site[0];
        double squared = value.cosine * value.cosine + value.sine * value.sine;
        // Half of this envelope is the mean, or the push would whirl about the points where the harmonics cancel.
        double envelope = 0.5 * (squared + value.power);
        double runUp = RUN_UP * Math.sqrt(envelope);
        double perReach = 1 / (envelope + depth * depth);
        double nearness = envelope * perReach;
        double soft = Shoaling.softDepth(depth, runUp);
        double free = BREAKING * soft + runUp * nearness * nearness;
        double freeShare = free / (free + value.remnant + Double.MIN_NORMAL);
        double room = free * freeShare;
        double perRoom = 1 / (room + LEAST_ROOM);
        double swash = Shoaling.softDepth(depth, Shoaling.SWASH_DEPTH);
        double lever = STEEPNESS * Math.sqrt(swash) * perRoom;
        // An amplitude is held to the room with a rounded corner: by room / (room⁴ + amplitude⁴)^¼.
        double perPushed = 1 / (room * room * room * room + envelope * envelope + Double.MIN_NORMAL);
        double perLifted = 1 / (room * room * room * room + squared * squared + Double.MIN_NORMAL);
        double pushed = Math.sqrt(Math.sqrt(perPushed));
        double lifted = Math.sqrt(Math.sqrt(perLifted));
        double push = lever * room * pushed * value.push;
        offset[0] = push * site[2];
        offset[1] = room * lifted * value.sine;
        offset[2] = push * site[3];

        double perSoftRoot = 1 / (2 * soft - depth);
        double leverByDepth = 0.5 / (2 * swash - depth);
        double runUpByEnvelope = 0.5 * RUN_UP * RUN_UP / runUp;
        for (int way = 0; way < (inTime ? 1 : 2); way++) {
            Sums rate = way == 0 ? first : second;
            int by = Shore.TEXEL * (way + 1);
            double depthRate = inTime ? 0 : site[by];
            double squaredRate = 2 * (value.cosine * rate.cosine + value.sine * rate.sine);
            double envelopeRate = 0.5 * (squaredRate + rate.power);
            double runUpRate = runUpByEnvelope * envelopeRate;
            double nearnessRate = (envelopeRate * (1 - nearness) - 2 * nearness * depth * depthRate) * perReach;
            double freeRate = BREAKING * (soft * depthRate + 2 * runUp * runUpRate) * perSoftRoot
                    + nearness * (runUpRate * nearness + 2 * runUp * nearnessRate);
            double roomRate = freeShare * ((2 - freeShare) * freeRate - freeShare * rate.remnant);
            double pushedRate = pushed * (perPushed * envelope * (roomRate * envelope - 0.5 * room * envelopeRate));
            double liftedRate = lifted * (perLifted * squared * (roomRate * squared - 0.5 * room * squaredRate));
            double pushRate = lever * (pushedRate * value.push + room * pushed * rate.push)
                    + push * (leverByDepth * depthRate - roomRate * perRoom);
            derivatives[way][0] = pushRate * site[2] + (inTime ? 0 : push * site[by + 2]);
            derivatives[way][1] = liftedRate * value.sine + room * lifted * rate.sine;
            derivatives[way][2] = pushRate * site[3] + (inTime ? 0 : push * site[by + 3]);
        }
    }
}
