package dev.trochoid.water.grid;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.wave.Waves;

/**
 * The sampling rule. With 2 vertices a wavelength or fewer a wave aliases: it shows as a longer one that crawls the
 * wrong way. With 4 or more it is shown whole. Between the two, Trochoid's shaders fade it out of the geometry.
 *
 * <p>Spacings and wavelengths are metres above 0.
 */
public final class Nyquist {
    /** The samples a wavelength that plans use unless asked. */
    public static final double DEFAULT_SAMPLES = Sampling.FULL_SAMPLES;

    private Nyquist() {}

    /** The shortest wave that vertices this many metres apart can hold at all: twice the spacing. */
    public static double shortestWavelength(double spacing) {
        return shortestWavelength(spacing, Sampling.NYQUIST_SAMPLES);
    }

    /** The shortest wave, in metres, that gets 2 to 1,000,000 samples from vertices this far apart. */
    public static double shortestWavelength(double spacing, double samplesPerWavelength) {
        return checkSpacing(spacing) * checkSamples(samplesPerWavelength);
    }

    /** The widest spacing, in metres, that shows a wave whole: a quarter of its length. */
    public static double spacing(double wavelength) {
        return spacing(wavelength, DEFAULT_SAMPLES);
    }

    /** The spacing, in metres, that gives a wave 2 to 1,000,000 samples. Infinite for an infinite wave. */
    public static double spacing(double wavelength, double samplesPerWavelength) {
        return checkWavelength(wavelength) / checkSamples(samplesPerWavelength);
    }

    /** The share of a wave's height that is drawn at a spacing: 0 up to 2 samples a wavelength, 1 from 4. */
    public static double resolvedShare(double wavelength, double spacing) {
        return Sampling.resolvedShare(checkWavelength(wavelength), checkSpacing(spacing));
    }

    /** How well a square grid with this spacing, in metres, shows some waves. */
    public static MeshReport check(double spacing, Waves waves) {
        return MeshReport.of(checkSpacing(spacing), waves);
    }

    /**
     * How well your own mesh shows some waves, judged by its coarsest triangle as seen from above.
     *
     * @param positions x, y and z of each vertex at rest, in metres
     * @param triangles three vertex indices for each triangle
     */
    public static MeshReport check(float[] positions, int[] triangles, Waves waves) {
        return MeshReport.of(TriangleSpacing.widest(positions, triangles), waves);
    }

    static double checkSpacing(double spacing) {
        return Check.positive("spacing", spacing, "give metres between vertices");
    }

    private static double checkWavelength(double wavelength) {
        if (!(wavelength > 0)) {
            throw Check.refusal("wavelength", wavelength, "above 0", "give metres from crest to crest");
        }
        return wavelength;
    }

    private static double checkSamples(double samples) {
        return Check.range(
                "samplesPerWavelength",
                samples,
                Sampling.NYQUIST_SAMPLES,
                1e6,
                "with fewer than 2 a wave aliases; 4 show it whole and 16 make it smooth");
    }
}
