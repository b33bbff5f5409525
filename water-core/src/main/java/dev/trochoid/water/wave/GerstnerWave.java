package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A wave that moves the water in circles of radius steepness/k: sharp crests and wide troughs. */
public final class GerstnerWave implements Waves {
    private final Course course;
    private final double steepness;

    private GerstnerWave(Course course, double steepness) {
        this.course = course;
        this.steepness = steepness;
    }

    /** A wave 0.001 to 100,000 m from crest to crest, with steepness 0.15. */
    public static GerstnerWave ofLength(double metres) {
        return new GerstnerWave(Course.of("wavelength", metres), 0.15);
    }

    /** From 0 (flat) to 1 (a cusp at each crest); 0.15 by default. Real waves break near 0.44. */
    public GerstnerWave withSteepness(double value) {
        return new GerstnerWave(
                course,
                Check.range("steepness", value, 0, 1, "above 1 a crest loops over; for a higher wave, lengthen it"));
    }

    /** Where it travels to: 0 (the default) is +X, 90 is +Z. */
    public GerstnerWave towardDegrees(double degrees) {
        return new GerstnerWave(course.toward(degrees), steepness);
    }

    /** Its phase at the world's origin at time 0, in radians; 0 by default. */
    public GerstnerWave withPhase(double radians) {
        return new GerstnerWave(course.withPhase(radians), steepness);
    }

    /** Its speed as a multiple of the natural one, 0 (frozen) to 1,000; 1 by default. */
    public GerstnerWave withSpeedScale(double scale) {
        return new GerstnerWave(course.withSpeedScale(scale), steepness);
    }

    /** The depth of the water, from 0.01 m up, which slows long waves; deep by default. */
    public GerstnerWave withDepth(double metres) {
        return new GerstnerWave(course.withDepth(metres), steepness);
    }

    @Override
    public List<Harmonic> harmonics() {
        double radius = steepness / course.wavenumber();
        return List.of(course.wave(radius, radius));
    }

    /** Metres from crest to crest. */
    public double wavelength() {
        return course.wavelength();
    }

    /** From 0 to 1. */
    public double steepness() {
        return steepness;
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
        return other instanceof GerstnerWave wave && course.equals(wave.course) && steepness == wave.steepness;
    }

    @Override
    public int hashCode() {
        return Objects.hash(course, steepness);
    }

    @Override
    public String toString() {
        return "GerstnerWave[steepness=" + steepness + ", " + course + "]";
    }
}
