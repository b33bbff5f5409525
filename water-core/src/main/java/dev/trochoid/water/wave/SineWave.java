package dev.trochoid.water.wave;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A wave that only lifts the surface, by amplitude·sin θ: crests as round as its troughs. */
public final class SineWave implements Waves {
    private final Course course;
    private final double amplitude;

    private SineWave(Course course, double amplitude) {
        this.course = course;
        this.amplitude = amplitude;
    }

    /** A wave 0.001 to 100,000 m from crest to crest, with a fortieth of that as its amplitude. */
    public static SineWave ofLength(double metres) {
        return new SineWave(Course.of("wavelength", metres), metres / 40);
    }

    /** The height of a crest above the mean level, 0 to 10,000 m; by default a fortieth of its length. */
    public SineWave withAmplitude(double metres) {
        return new SineWave(course, Course.checkAmplitude(metres));
    }

    /** Where it travels to: 0 (the default) is +X, 90 is +Z. */
    public SineWave towardDegrees(double degrees) {
        return new SineWave(course.toward(degrees), amplitude);
    }

    /** Its phase at the world's origin at time 0, in radians; 0 by default. */
    public SineWave withPhase(double radians) {
        return new SineWave(course.withPhase(radians), amplitude);
    }

    /** Its speed as a multiple of the natural one, 0 (frozen) to 1,000; 1 by default. */
    public SineWave withSpeedScale(double scale) {
        return new SineWave(course.withSpeedScale(scale), amplitude);
    }

    /** The depth of the water, from 0.01 m up, which slows long waves; deep by default. */
    public SineWave withDepth(double metres) {
        return new SineWave(course.withDepth(metres), amplitude);
    }

    @Override
    public List<Harmonic> harmonics() {
        return List.of(choppy(0));
    }

    Harmonic choppy(double choppiness) {
        return course.wave(amplitude, choppiness * amplitude);
    }

    /** Metres from crest to crest. */
    public double wavelength() {
        return course.wavelength();
    }

    /** Metres from the mean level to a crest. */
    public double amplitude() {
        return amplitude;
    }

    /** Where it travels to, from 0 up to 360. */
    public double degrees() {
        return course.degrees();
    }

    /** Radians, at the world's origin at time 0. */
    public double phase() {
        return course.phase();
    }

    /** Its speed as a multiple of the natural one. */
    public double speedScale() {
        return course.speedScale();
    }

    /** Metres of water; infinite if deep. */
    public double depth() {
        return course.depth();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SineWave wave && course.equals(wave.course) && amplitude == wave.amplitude;
    }

    @Override
    public int hashCode() {
        return Objects.hash(course, amplitude);
    }

    @Override
    public String toString() {
        return "SineWave[amplitude=" + amplitude + ", " + course + "]";
    }
}
