package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Smooth noise that drifts at the speed of a wave of its size and never repeats. It adds height, and can jitter and
 * modulate every sine and Gerstner wave in the same water, which cures crests that look ruled.
 */
public final class NoiseWaves implements Waves {
    /** An octave is a sum of sinusoids, so it is band-limited and exact far from the origin. Fewer show stripes. */
    private static final int PER_OCTAVE = 12;

    /** Wavelengths lie within this ratio of the size. */
    private static final double SPREAD = 1.3;

    private static final int MOST_OCTAVES = 12;

    private final Course course;
    private final Shape shape;

    private record Shape(double amplitude, int octaves, long seed, double jitter, double modulation) {}

    private NoiseWaves(Course course, Shape shape) {
        this.course = course;
        this.shape = shape;
    }

    /** One octave with a wavelength of 0.001 to 100,000 m. Its amplitude is a fortieth of that, at most 0.1 m. */
    public static NoiseWaves ofSize(double metres) {
        return new NoiseWaves(Course.of("size", metres), new Shape(Math.min(0.1, metres / 40), 1, 0, 0, 0));
    }

    /**
     * The most that it can lift the surface, 0 to 10,000 m; by default as {@link #ofSize} says. Its standard deviation is
     * a fifth of that or less.
     */
    public NoiseWaves withAmplitude(double metres) {
        double amplitude = Course.checkAmplitude(metres);
        return new NoiseWaves(course, new Shape(amplitude, shape.octaves, shape.seed, shape.jitter, shape.modulation));
    }

    /**
     * 1 (the default) to 12 octaves share the amplitude, each half as long and half as high as the one before. None may
     * be shorter than 1 mm.
     */
    public NoiseWaves withOctaves(int count) {
        int fitting = 1 + Math.getExponent(course.wavelength() / Course.SHORTEST);
        int octaves =
                Check.range("octaves", count, 1, Math.min(MOST_OCTAVES, fitting), "use fewer; none may be under 1 mm");
        return new NoiseWaves(course, new Shape(shape.amplitude, octaves, shape.seed, shape.jitter, shape.modulation));
    }

    /** Chooses the pattern; 0 by default. */
    public NoiseWaves withSeed(long seed) {
        return new NoiseWaves(course, new Shape(shape.amplitude, shape.octaves, seed, shape.jitter, shape.modulation));
    }

    /** The most that it shifts other waves sideways, from 0 (the default) to half its size, in metres. */
    public NoiseWaves withJitter(double metres) {
        double jitter = Check.range("jitter", metres, 0, course.wavelength() / 2, "lower it, or use larger noise");
        return new NoiseWaves(course, new Shape(shape.amplitude, shape.octaves, shape.seed, jitter, shape.modulation));
    }

    /** The most that it changes the size of other waves, as a share from 0 (the default) to 1. */
    public NoiseWaves withModulation(double share) {
        double modulation = Check.range("modulation", share, 0, 1, "give a share: 0.5 is up to half more or less");
        return new NoiseWaves(course, new Shape(shape.amplitude, shape.octaves, shape.seed, shape.jitter, modulation));
    }

    /** Where it travels to: 0 (the default) is +X, 90 is +Z. */
    public NoiseWaves towardDegrees(double degrees) {
        return new NoiseWaves(course.toward(degrees), shape);
    }

    /** Its speed as a multiple of the natural one, 0 (frozen) to 1,000; 1 by default. */
    public NoiseWaves withSpeedScale(double scale) {
        return new NoiseWaves(course.withSpeedScale(scale), shape);
    }

    /** The depth of the water, from 0.01 m up, which slows long waves; deep by default. */
    public NoiseWaves withDepth(double metres) {
        return new NoiseWaves(course.withDepth(metres), shape);
    }

    /** The wavelength of the first octave, in metres. */
    public double size() {
        return course.wavelength();
    }

    /** The most that it can lift the surface, in metres. */
    public double amplitude() {
        return shape.amplitude;
    }

    /** From 1 to 12. */
    public int octaves() {
        return shape.octaves;
    }

    /** The seed of its pattern. */
    public long seed() {
        return shape.seed;
    }

    /** The most that it shifts other waves, in metres. */
    public double jitter() {
        return shape.jitter;
    }

    /** The most that it changes their size, as a share. */
    public double modulation() {
        return shape.modulation;
    }

    /** Where it travels to, from 0 up to 360. */
    public double degrees() {
        return course.degrees();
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
    public List<Harmonic> harmonics() {
        List<Harmonic> harmonics = new ArrayList<>();
        if (shape.jitter > 0 || shape.modulation > 0) {
            addOctave(Role.SHAPING, course.wavelength(), shape.modulation, shape.jitter, -1, harmonics);
        }
        double first = shape.amplitude / (2 - Math.scalb(2.0, -shape.octaves));
        for (int octave = 0; octave < shape.octaves && first > 0; octave++) {
            double size = Math.scalb(course.wavelength(), -octave);
            addOctave(Role.NOISE, size, Math.scalb(first, -octave), 0, octave, harmonics);
        }
        return List.copyOf(harmonics);
    }

    private void addOctave(Role role, double size, double amplitude, double sideways, int key, List<Harmonic> dest) {
        double drift = course.angularFrequency(FastSine.TURN / size) * size / FastSine.TURN;
        long octaveSeed = Seeds.mix(shape.seed, key);
        for (int i = 0; i < PER_OCTAVE; i++) {
            long seed = Seeds.mix(octaveSeed, i);
            double degrees = 180 * (i + Seeds.unit(seed, 0)) / PER_OCTAVE;
            double wavelength = size * StrictMath.pow(SPREAD, 2 * Seeds.unit(seed, 1) - 1);
            double speed = drift * StrictMath.cos(Math.toRadians(degrees - course.degrees()));
            dest.add(new Harmonic(
                    role,
                    wavelength,
                    degrees,
                    speed * FastSine.TURN / wavelength,
                    FastSine.TURN * Seeds.unit(seed, 2),
                    amplitude / PER_OCTAVE,
                    sideways / PER_OCTAVE,
                    course.depth()));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NoiseWaves noise && course.equals(noise.course) && shape.equals(noise.shape);
    }

    @Override
    public int hashCode() {
        return Objects.hash(course, shape);
    }

    @Override
    public String toString() {
        return "NoiseWaves[" + shape + ", " + course + "]";
    }
}
