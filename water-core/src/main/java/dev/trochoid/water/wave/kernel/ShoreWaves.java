package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.shore.Shore;
import java.util.Arrays;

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

    /** Metres or seconds, for differencing the breaker's shape. */
    private static final double NUDGE = 1e-6;

    // What a breaker is made from.
    private static final int COSINE = 0;
    private static final int SINE = 1;
    private static final int PUSH = 2;
    private static final int POWER = 3;
    private static final int REMNANT = 4;
    private static final int INPUTS = 5;

    /** Derivatives are taken along X, along Z and in time. */
    static final int ALONG_X = 0;

    static final int ALONG_Z = 1;
    static final int IN_TIME = 2;

    /** The shore field at the point: see {@link Shore#sample}. It does not change in time. */
    final double[] site = new double[4 * Shore.TEXEL];

    final double[] offset = new double[3];
    final double[] derivative = new double[3];

    private final WaveState state;
    private final double[] inputs = new double[4 * INPUTS];

    ShoreWaves(WaveState state) {
        this.state = state;
    }

    /** No point is pushed farther than this by surf whose amplitudes add up to so much. */
    static double reach(double amplitude, double wavenumber) {
        double deepest = amplitude / BREAKING + Shoaling.SWASH_DEPTH;
        return 1.5 * STEEPNESS * Math.sqrt(deepest / wavenumber) * Math.min(1, amplitude / LEAST_ROOM);
    }

    /** After {@link #site} is filled. Returns whether there is any surf here, and if so fills {@link #offset}. */
    boolean evaluate(double x, double z, double shortest) {
        Arrays.fill(inputs, 0);
        for (int wave = state.start(Role.SHORE); wave < state.end(Role.SHORE); wave++) {
            double offshore = state.wavelength(wave) / 2;
            double whole = Shoaling.wholeDepth(Shoaling.band(offshore));
            if (offshore >= shortest) {
                addHarmonic(wave, x, z, offshore, whole);
            }
        }
        if (inputs[POWER] == 0) {
            return false;
        }
        shape(0, 0, offset);
        return true;
    }

    /** Fills {@link #derivative}. */
    void differentiate(int along) {
        shape(along, NUDGE, derivative);
        for (int axis = 0; axis < 3; axis++) {
            derivative[axis] = (derivative[axis] - offset[axis]) * (1 / NUDGE);
        }
    }

    private void addHarmonic(int wave, double x, double z, double offshore, double whole) {
        double root = Math.sqrt(FastSine.TURN / offshore);
        double lag = 1 / root;
        double directionX = 2 * offshore * state.vectors.exactX[wave];
        double directionZ = 2 * offshore * state.vectors.exactZ[wave];
        double gain = Shoaling.gain(site[0] / whole);
        double handover = 1 - gain * gain;
        double gainSlope = Shoaling.gainSlope(site[0] / whole) / whole;
        double handoverSlope = -2 * gain * gainSlope;
        double clarity = site[2] * site[2] + site[3] * site[3];
        double facing = 1 - EXPOSURE + EXPOSURE * (site[2] * directionX + site[3] * directionZ);
        double share = handover * clarity * facing;
        int at = Weights.PER_WAVE * wave + 4;
        double amplitude = state.weights.shape[at];
        double size = amplitude * share;
        float turns = (float) FastSine.reduce(state.vectors.turnsAt(wave, x, z) - root * site[1] * (1 / FastSine.TURN));
        double cos = FastSine.cos(turns);
        double sin = FastSine.sin(turns);
        add(0, size * cos, size * sin, lag, size * size);
        inputs[REMNANT] += REMNANT_SHARE * amplitude * gain;
        for (int along = ALONG_X; along <= IN_TIME; along++) {
            int by = Shore.TEXEL * (along + 1);
            double claritySlope = 2 * (site[2] * site[by + 2] + site[3] * site[by + 3]);
            double facingSlope = EXPOSURE * (site[by + 2] * directionX + site[by + 3] * directionZ);
            double growth = amplitude
                    * (handoverSlope * site[by] * clarity * facing
                            + handover * (claritySlope * facing + clarity * facingSlope));
            double turning = size
                    * ((along == ALONG_X ? state.wavenumberX(wave) : state.wavenumberZ(wave)) - root * site[by + 1]);
            double remnantRate = amplitude * gainSlope * site[by];
            if (along == IN_TIME) {
                remnantRate = gain * state.weights.motion[at];
                growth = share * state.weights.motion[at];
                turning = share * state.weights.motion[at - 2];
            }
            inputs[INPUTS * (along + 1) + REMNANT] += REMNANT_SHARE * remnantRate;
            add(
                    INPUTS * (along + 1),
                    growth * cos - turning * sin,
                    growth * sin + turning * cos,
                    lag,
                    2 * size * growth);
        }
    }

    private void add(int first, double cosine, double sine, double lag, double power) {
        inputs[first + COSINE] += cosine;
        inputs[first + SINE] += sine;
        inputs[first + PUSH] += lag * (LEAN_COS * cosine + LEAN_SIN * sine);
        inputs[first + POWER] += power;
    }

    /** The breaker, a little way along one of the derivatives. */
    private void shape(int along, double nudge, double[] dest) {
        int by = INPUTS * (along + 1);
        int siteBy = Shore.TEXEL * (along + 1);
        double cosine = inputs[COSINE] + nudge * inputs[by + COSINE];
        double sine = inputs[SINE] + nudge * inputs[by + SINE];
        double power = Math.abs(inputs[POWER] + nudge * inputs[by + POWER]);
        double depth = site[0] + nudge * site[siteBy];
        double squared = cosine * cosine + sine * sine;
        // Half of this envelope is the mean, or the push would whirl about the points where the harmonics cancel.
        double envelope = Math.sqrt(0.5 * (squared + power));
        double nearness = envelope * envelope / (envelope * envelope + depth * depth);
        double room = BREAKING * Shoaling.softDepth(depth, RUN_UP * envelope) + RUN_UP * envelope * nearness * nearness;
        room *= room / (room + Math.abs(inputs[REMNANT] + nudge * inputs[by + REMNANT]) + Double.MIN_NORMAL);
        double push = STEEPNESS
                * kept(envelope * envelope, room)
                * (inputs[PUSH] + nudge * inputs[by + PUSH])
                * Math.sqrt(Shoaling.softDepth(depth, Shoaling.SWASH_DEPTH))
                / (room + LEAST_ROOM);
        dest[0] = push * (site[2] + nudge * site[siteBy + 2]);
        dest[1] = kept(squared, room) * sine;
        dest[2] = push * (site[3] + nudge * site[siteBy + 3]);
    }

    /** The share of an amplitude that fits the room, with a rounded corner where it begins to break. */
    private static double kept(double squaredAmplitude, double room) {
        double fourthPowers = room * room * room * room + squaredAmplitude * squaredAmplitude;
        return room / Math.sqrt(Math.sqrt(fourthPowers + Double.MIN_NORMAL));
    }
}
