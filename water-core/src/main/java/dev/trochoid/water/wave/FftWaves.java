package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An endless sea of tens of thousands of waves, summed by Fourier transform on a few tiles of unrelated sizes
 * (Tessendorf, "Simulating Ocean Water"). Usually made by {@code SeaState.asFft()}. Making one costs nothing: its
 * tables are built when they are first asked for, in a few milliseconds.
 */
public final class FftWaves implements Waves {
    /** The motion repeats after this many seconds, a little over an hour. */
    public static final double LOOP_SECONDS = 4096;

    /** The most FFT seas in one sum of waves. A blend has up to twice as many on the water. */
    public static final int MAX_IN_A_SUM = 2;

    /** The most cascades in a sea. */
    public static final int MAX_CASCADES = 4;

    /** The most cascades that move the surface. They come first. */
    public static final int MAX_GEOMETRIC_CASCADES = 3;

    private final DirectionalSpectrum spectrum;
    private final double choppiness;
    private final long seed;

    /** Kept, because a renderer asks each frame and the spectrum may make a new one each time. */
    private final Wind wind;

    /** Immutable, and the same whoever builds it, so threads may race to do so. */
    private @Nullable FftTiles tiles;

    private FftWaves(DirectionalSpectrum spectrum, double choppiness, long seed) {
        this.spectrum = spectrum;
        this.choppiness = choppiness;
        this.seed = seed;
        this.wind = spectrum.wind();
    }

    /** The sea with this spectrum, choppiness 1 and seed 0. */
    public static FftWaves of(DirectionalSpectrum spectrum) {
        Check.range("significantHeight", spectrum.significantHeight(), 0, 1000, "give the spectrum a height in metres");
        Dispersion.checkDepth(spectrum.depth());
        if (spectrum.significantHeight() > 0) {
            String cure = "give a share that rises from 0 to 1 with radians a second";
            Check.range("shareBelow(0.001)", spectrum.shareBelow(0.001), 0, 0.01, cure);
            Check.range("shareBelow(10000)", spectrum.shareBelow(10_000), 0.99, 1.01, cure);
            Check.range("spreading(1, 0)", spectrum.spreading(1, 0), 0, Double.MAX_VALUE, "give a share a radian");
        }
        return new FftWaves(spectrum, 1, 0);
    }

    /**
     * Sets sideways motion as a multiple of the amplitude, from 0 (round crests) to 4; by default 1, as in deep water.
     * On a steep sea it is {@linkplain #easedChoppiness eased}.
     */
    public FftWaves withChoppiness(double choppiness) {
        return new FftWaves(spectrum, Check.range("choppiness", choppiness, 0, 4, "1 is natural"), seed);
    }

    /** Picks another sea with the same spectrum; 0 by default. */
    public FftWaves withSeed(long seed) {
        return new FftWaves(spectrum, choppiness, seed);
    }

    /** How far into the loop a time in seconds lies, as an unsigned count of 2^-32 loops. */
    public static int loopFraction(double seconds) {
        double loops = seconds / LOOP_SECONDS;
        return (int) (long) Math.rint((loops - Math.floor(loops)) * 0x1p32);
    }

    /** The spectrum that it was made from. */
    public DirectionalSpectrum spectrum() {
        return spectrum;
    }

    /** The seed of its phases. */
    public long seed() {
        return seed;
    }

    /** The choppiness asked for. */
    public double choppiness() {
        return choppiness;
    }

    /** The choppiness in use: lowered, where need be, so that the surface seldom folds. */
    public double easedChoppiness() {
        return tiles().choppiness();
    }

    /** The root mean square slope of the waves that move the surface. */
    public double slope() {
        return tiles().slope();
    }

    /** The root mean square curvature of the waves that move the surface, in 1/m: what a mesh has to follow. */
    public double curvature() {
        return tiles().curvature();
    }

    /** The tiles, longest waves first; none for flat water. Always the same values. */
    public List<FftCascade> cascades() {
        return tiles().cascades();
    }

    /** The distortion through which every cascade is read. */
    public FftWarp warp() {
        return tiles().warp();
    }

    @Override
    public double significantHeight() {
        return spectrum.significantHeight();
    }

    /** The shortest wave that moves the surface, in metres. Shorter ones only shade. */
    @Override
    public double shortestWavelength() {
        return FftLayout.shortestGeometricWavelength(FftLayout.of(spectrum));
    }

    /** None: its waves are in its {@linkplain #cascades cascades}. */
    @Override
    public List<Harmonic> harmonics() {
        return List.of();
    }

    @Override
    public Wind wind() {
        return wind;
    }

    private FftTiles tiles() {
        FftTiles known = tiles;
        if (known == null) {
            known = FftTiles.of(spectrum, choppiness, seed);
            tiles = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof FftWaves that
                        && seed == that.seed
                        && choppiness == that.choppiness
                        && spectrum.equals(that.spectrum));
    }

    @Override
    public int hashCode() {
        return Objects.hash(spectrum, choppiness, seed);
    }

    @Override
    public String toString() {
        return "FftWaves.of(" + spectrum + ").withChoppiness(" + Check.text(choppiness) + ").withSeed(" + seed + ")";
    }
}
