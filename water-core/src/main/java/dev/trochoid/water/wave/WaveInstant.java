package dev.trochoid.water.wave;

import org.jspecify.annotations.Nullable;

/**
 * A read-only view of a surface's waves at its last update, for drawing them. It allocates nothing.
 *
 * <p>For a rest point p measured from an origin, harmonic i has the angle θ(p) = k·p + {@link #phase}. The
 * {@link Role#SHAPING} harmonics give a jitter W = Σ d·sideways·cos θ(p) and a gain G = 1 + Σ amplitude·sin θ(p). The
 * point moves by G times the sum of the {@link Role#WAVE} harmonics at p + W, plus the {@link Role#NOISE} ones at p.
 */
public interface WaveInstant {
    /** The index of the first harmonic with a role. Within a role the longest come first. */
    int start(Role role);

    /** One past the index of the last harmonic with a role. */
    int end(Role role);

    /** Metres. */
    double wavelength(int index);

    /** Radians a metre along X. */
    double wavenumberX(int index);

    /** Radians a metre along Z. */
    double wavenumberZ(int index);

    /** Metres; for {@link Role#SHAPING}, a share. */
    double amplitude(int index);

    /** Metres. */
    double sideways(int index);

    /** The harmonic's angle now at a world point, in radians from -π to π. */
    double phase(int index, double originX, double originZ);

    /** The number of FFT seas on the water, 0 to 4. Their motion adds to that of the harmonics, and is not shaped. */
    int fftCount();

    /** An FFT sea, from 0 to {@link #fftCount} - 1. The object is reused, and may stand for another sea after the next update. */
    FftInstant fft(int index);

    /** The seabed as the waves feel it; null if there is none, and then no harmonic has the role {@link Role#SHORE}. */
    @Nullable
    ShoreField shore();

    /** No point is farther than this above or below the level, in metres. An FFT sea counts 6.5 standard deviations. */
    double verticalReach();

    /** No point is farther than this from its rest position along the level, in metres. */
    double sidewaysReach();

    /** Four standard deviations of the height, in metres. */
    double significantHeight();

    /** The wind along X, in m/s. */
    double windX();

    /** The wind along Z, in m/s. */
    double windZ();

    /** A number that changes whenever the time or the description does. */
    long revision();
}
