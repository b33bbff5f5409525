package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.blend.Track;

/**
 * What each harmonic's cosine and sine are multiplied by on their way into the eight sums of {@link Lanes}, from {@code
 * X} to {@code Z_BY_Z}.
 */
final class Weights {
    static final int PER_WAVE = 8;

    /** Gives the displacement and its derivatives. */
    final float[] shape;

    /** Gives the velocity: {@code X + X_BY_X} along X, {@code Y + Y_BY_X} up, and {@code Z + X_BY_Z} along Z. */
    final float[] motion;

    Weights(int capacity) {
        shape = new float[PER_WAVE * capacity];
        motion = new float[PER_WAVE * capacity];
    }

    void setShape(int index, Track track, double amplitude, double sideways) {
        double k = FastSine.TURN / track.wave().wavelength();
        double x = track.directionX();
        double z = track.directionZ();
        int at = PER_WAVE * index;
        shape[at] = (float) (sideways * x);
        shape[at + 1] = (float) (sideways * z);
        shape[at + 2] = (float) (amplitude * k * x);
        shape[at + 3] = (float) (amplitude * k * z);
        shape[at + 4] = (float) amplitude;
        shape[at + 5] = (float) (-sideways * k * x * x);
        shape[at + 6] = (float) (-sideways * k * x * z);
        shape[at + 7] = (float) (-sideways * k * z * z);
    }

    /** After {@link #setShape}. */
    void setMotion(int index, Track track, double angularRate, double amplitudeRate, double sidewaysRate) {
        int at = PER_WAVE * index;
        motion[at] = (float) (sidewaysRate * track.directionX());
        motion[at + 1] = (float) (sidewaysRate * track.directionZ());
        motion[at + 2] = (float) (shape[at + 4] * angularRate);
        motion[at + 4] = (float) amplitudeRate;
        motion[at + 5] = (float) (-shape[at] * angularRate);
        motion[at + 6] = (float) (-shape[at + 1] * angularRate);
    }

    /** Takes one harmonic from other weights, with its vertical and its sideways motion scaled. */
    void setScaled(int index, Weights source, float vertical, float sideways) {
        for (int column = 0; column < PER_WAVE; column++) {
            float scale = column >= 2 && column <= 4 ? vertical : sideways;
            int at = PER_WAVE * index + column;
            shape[at] = scale * source.shape[at];
            motion[at] = scale * source.motion[at];
        }
    }
}
