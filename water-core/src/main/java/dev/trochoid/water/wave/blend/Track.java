package dev.trochoid.water.wave.blend;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.Harmonic;

/**
 * One wave vector through a fade. The vector never changes, since that would sweep distant crests along at a speed that
 * grows with distance. Only its size and its frequency do.
 */
public final class Track {
    private final Harmonic from;
    private final Harmonic to;
    private final double directionX;
    private final double directionZ;
    private final double catchUp;

    /** With {@code exact}, it ends on the phase of {@code to}, by gaining or losing at most half a turn on the way. */
    Track(Harmonic from, Harmonic to, double start, double end, boolean exact) {
        this.from = from;
        this.to = to;
        this.directionX = to.directionX();
        this.directionZ = to.directionZ();
        double middle = (start + end) / 2;
        this.catchUp = exact ? FastSine.reduce(steadyTurns(to, middle) - steadyTurns(from, middle)) : 0;
    }

    /** Its role, wavelength and depth. */
    public Harmonic wave() {
        return to;
    }

    public double directionX() {
        return directionX;
    }

    public double directionZ() {
        return directionZ;
    }

    /** Squares are mixed, so unrelated waves keep their summed height halfway. */
    public double amplitude(double progress) {
        return mixSquares(from.amplitude(), to.amplitude(), progress);
    }

    public double sideways(double progress) {
        return mixSquares(from.sideways(), to.sideways(), progress);
    }

    /** Metres a second. */
    public double amplitudeRate(double progress, double progressRate) {
        return mixSquaresRate(from.amplitude(), to.amplitude(), progress, progressRate);
    }

    /** Metres a second. */
    public double sidewaysRate(double progress, double progressRate) {
        return mixSquaresRate(from.sideways(), to.sideways(), progress, progressRate);
    }

    /** Its angle at the world's origin, within half a turn of zero. The last two come from the {@link Fade}. */
    public double turns(double seconds, double progress, double secondsGained) {
        double slip = (to.angularFrequency() - from.angularFrequency()) * secondsGained / FastSine.TURN;
        return FastSine.reduce(steadyTurns(from, seconds) - slip + catchUp * progress);
    }

    /** The rate of its angle, in radians a second. */
    public double angularRate(double progress, double progressRate) {
        return FastSine.TURN * catchUp * progressRate - angularFrequency(progress);
    }

    /** The steady wave that goes on from this one at an instant. */
    Harmonic frozen(double seconds, double progress, double secondsGained) {
        double omega = angularFrequency(progress);
        double turns = turns(seconds, progress, secondsGained) + FastSine.reduce(omega * seconds / FastSine.TURN);
        return Mix.alike(to, omega, FastSine.TURN * turns, amplitude(progress), sideways(progress));
    }

    private double angularFrequency(double progress) {
        return Fade.mix(from.angularFrequency(), to.angularFrequency(), progress);
    }

    private static double steadyTurns(Harmonic wave, double seconds) {
        return FastSine.reduce((wave.phase() - wave.angularFrequency() * seconds) / FastSine.TURN);
    }

    private static double mixSquares(double first, double last, double progress) {
        return first == last ? first : Math.sqrt(Fade.mix(first * first, last * last, progress));
    }

    private static double mixSquaresRate(double first, double last, double progress, double progressRate) {
        double now = mixSquares(first, last, progress);
        return now > 0 ? (last * last - first * first) * progressRate / (2 * now) : 0;
    }
}
