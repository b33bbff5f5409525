package dev.trochoid.water.wave.kernel;

import static dev.trochoid.water.wave.kernel.Lanes.AT_X;
import static dev.trochoid.water.wave.kernel.Lanes.AT_Z;
import static dev.trochoid.water.wave.kernel.Lanes.SHAPING;
import static dev.trochoid.water.wave.kernel.Lanes.VELOCITY_X;
import static dev.trochoid.water.wave.kernel.Lanes.VELOCITY_Y;
import static dev.trochoid.water.wave.kernel.Lanes.VELOCITY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.X_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Y;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Y_BY_Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_X;
import static dev.trochoid.water.wave.kernel.Lanes.Z_BY_Z;

import dev.trochoid.water.math.Fading;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Role;

/**
 * How the rest point p in each lane moves in open water: by G·F(p + W) + S + N. F sums the waves, S the FFT seas and N
 * the noise; the gain G and the jitter W come from the shaping harmonics.
 */
final class Field {
    final float[] lanes = Lanes.allocate();

    /** While it is on, {@link #all} and {@link #velocity} give each lane its own share of each wave. */
    final Fading fading = new Fading(Lanes.WIDTH);

    WaveState state;

    private final Selection selection;
    private final HarmonicSum sum = new HarmonicSum(lanes, fading);
    private final RoughSum roughSum = new RoughSum(lanes, sum);
    private final SeaSum seas;
    private long revision = -1;
    private double originX;
    private double originZ;

    Field(WaveState state) {
        this.state = state;
        this.selection = new Selection(state);
        this.seas = new SeaSum(state.seas, lanes, fading);
    }

    /** Turns to another surface's waves. */
    void bind(WaveState other) {
        state = other;
        revision = -1;
        selection.bind(other);
        seas.bind(other.seas);
    }

    void select(double shortestWavelength, double depth) {
        selection.select(shortestWavelength, depth);
        sum.firstFading = selection.waveStart;
        seas.select(shortestWavelength, depth);
    }

    /** Names the world point from which the lanes count their cells. */
    void moveTo(double x, double z) {
        if (revision != state.revision() || x != originX || z != originZ) {
            revision = state.revision();
            originX = x;
            originZ = z;
            seas.moveTo(x, z);
            sum.moveTo(state.vectors, state.end(Role.NOISE), x, z);
        }
    }

    /** Leaves out all but some bands, until it is called again, and returns whether any waves are left. */
    boolean narrow(int shortestBand, int longestBand) {
        boolean harmonics = selection.narrow(shortestBand, longestBand);
        return seas.narrow(shortestBand, longestBand) || harmonics;
    }

    double shortestWavelength() {
        return selection.shortestWavelength();
    }

    double depth() {
        return selection.depth();
    }

    double worldX(int lane) {
        return originX + Lanes.CELL_METRES * lanes[Lanes.CELL_X + lane] + lanes[AT_X + lane];
    }

    double worldZ(int lane) {
        return originZ + Lanes.CELL_METRES * lanes[Lanes.CELL_Z + lane] + lanes[AT_Z + lane];
    }

    /** While it is on, {@link #all} need give only the height and its slopes. */
    void setOnlyLift(boolean on) {
        sum.wanted = on ? HarmonicSum.Wanted.LIFT : HarmonicSum.Wanted.ALL;
    }

    boolean hasNoise() {
        return selection.noiseStart < selection.noiseEnd;
    }

    /** An estimate of the sideways motion and its derivatives, for a step of the {@link Approach}. */
    void roughWaves(int step, int count) {
        int end = Math.min(state.approach.end(step), selection.waveEnd);
        applyJitter(count);
        roughSum.set(selection.weights.shape, selection.waveStart, end, state.approach.needsSlopes(step), count);
        applyShaping(false, count);
        seas.addDisplacement(state.approach.cascades(step), true, count);
    }

    /** The displacement and its derivatives without the noise, which moves nothing sideways. */
    void waves(int count) {
        applyJitter(count);
        sum.set(selection.weights.shape, selection.waveStart, selection.waveEnd, count);
        applyShaping(true, count);
        seas.addDisplacement(FftWaves.MAX_GEOMETRIC_CASCADES, false, count);
    }

    /** The height of the noise alone. */
    void noiseHeights(int count) {
        sum.setHeights(selection.weights.shape, selection.noiseStart, selection.noiseEnd, count);
    }

    /** The height without the noise; it may spoil the other sums. */
    void waveHeights(int count) {
        if (selection.shapingEnd > 0 || state.fftCount() > 0) {
            waves(count);
        } else {
            sum.setHeights(selection.weights.shape, selection.waveStart, selection.waveEnd, count);
        }
    }

    /** The whole displacement and its derivatives. */
    void all(int count) {
        waves(count);
        if (hasNoise()) {
            sum.add(selection.weights.shape, selection.noiseStart, selection.noiseEnd, count);
        }
    }

    /** Fills the velocity rows, and spoils the others. */
    void velocity(int count) {
        float[] motion = selection.weights.motion;
        if (selection.shapingEnd > 0) {
            velocityFromShaping(count);
            sum.set(motion, selection.waveStart, selection.waveEnd, count);
            takeMotion(count, true, true);
            Shaping.removeJitter(lanes, count);
        } else {
            sum.wanted = state.isSteady() ? HarmonicSum.Wanted.STEADY_MOTION : HarmonicSum.Wanted.ALL;
            sum.set(motion, selection.waveStart, selection.waveEnd, count);
            sum.wanted = HarmonicSum.Wanted.ALL;
            takeMotion(count, false, false);
        }
        if (hasNoise()) {
            sum.set(motion, selection.noiseStart, selection.noiseEnd, count);
            takeMotion(count, true, false);
        }
        seas.addVelocity(count);
    }

    /** Ends what {@link #applyJitter} began. */
    private void applyShaping(boolean withHeight, int count) {
        if (selection.shapingEnd == 0) {
            return;
        }
        Shaping.apply(lanes, withHeight, count);
        Shaping.removeJitter(lanes, count);
    }

    private void applyJitter(int count) {
        if (selection.shapingEnd == 0) {
            return;
        }
        sum.set(selection.weights.shape, 0, selection.shapingEnd, count);
        Shaping.applyJitter(lanes, count);
    }

    /** Ġ·F + G·∇F·Ẇ. Leaves the jitter applied. */
    private void velocityFromShaping(int count) {
        sum.set(selection.weights.motion, 0, selection.shapingEnd, count);
        takeMotion(count, false, false);
        applyJitter(count);
        sum.set(selection.weights.shape, selection.waveStart, selection.waveEnd, count);
        for (int i = 0; i < count; i++) {
            float gain = 1 + lanes[SHAPING + Y + i];
            float growth = lanes[VELOCITY_Y + i];
            float driftX = gain * lanes[VELOCITY_X + i];
            float driftZ = gain * lanes[VELOCITY_Z + i];
            lanes[VELOCITY_X + i] = growth * lanes[X + i] + driftX * lanes[X_BY_X + i] + driftZ * lanes[X_BY_Z + i];
            lanes[VELOCITY_Y + i] = growth * lanes[Y + i] + driftX * lanes[Y_BY_X + i] + driftZ * lanes[Y_BY_Z + i];
            lanes[VELOCITY_Z + i] = growth * lanes[Z + i] + driftX * lanes[Z_BY_X + i] + driftZ * lanes[Z_BY_Z + i];
        }
    }

    /** Reads sums that were made with {@link Weights#motion}. */
    private void takeMotion(int count, boolean adding, boolean shaped) {
        for (int i = 0; i < count; i++) {
            float gain = shaped ? 1 + lanes[SHAPING + Y + i] : 1;
            lanes[VELOCITY_X + i] = (adding ? lanes[VELOCITY_X + i] : 0) + gain * (lanes[X + i] + lanes[X_BY_X + i]);
            lanes[VELOCITY_Y + i] = (adding ? lanes[VELOCITY_Y + i] : 0) + gain * (lanes[Y + i] + lanes[Y_BY_X + i]);
            lanes[VELOCITY_Z + i] = (adding ? lanes[VELOCITY_Z + i] : 0) + gain * (lanes[Z + i] + lanes[X_BY_Z + i]);
        }
    }
}
