package dev.trochoid.water.wave;

/**
 * How a sea's energy is shared among frequencies and directions: what FFT waves are made from. A {@code
 * SeaState} supplies one. Your own must be an immutable value with {@code equals}, such as a record.
 */
public interface DirectionalSpectrum {
    /** Four times the standard deviation of the height, in metres. */
    double significantHeight();

    /** The share of the variance, rising from 0 to 1, at angular frequencies below this one, in radians a second. */
    double shareBelow(double angularFrequency);

    /** The share of one frequency's variance for each radian about a direction of travel: 0 is +X, π/2 is +Z. */
    double spreading(double angularFrequency, double radians);

    /** Metres of water; infinite if deep. */
    double depth();

    /** The wind, which raises the ripples that only shade. */
    Wind wind();
}
