package dev.trochoid.water.gl.model;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftWaves;
import org.joml.Vector4f;

/**
 * How steep a crest must be to break, chosen so that foam covers as much of the sea as the wind does in nature.
 *
 * <p>An FFT sea keeps foam on its first two tiles, and shows their product: short waves break where they ride the
 * steepest long ones. The tiles are unrelated, so the product does not repeat, and mip maps keep its mean.
 */
public final class Whitecaps {
    /** The number of tiles, longest waves first, that keep foam. */
    public static final int CASCADES = 2;

    /** Foam goes from none to full over this many standard deviations of steepness. */
    private static final double ONSET = 0.8;

    // Seconds in which foam thins by a factor of e, on each tile.
    private static final double LONG_WAVES_LIFE = 3;
    private static final double SHORT_WAVES_LIFE = 2.5;

    /** Radians for which foam lives in the trails of surface/breaking.glsl. */
    private static final double TRAIL_LIFE = 1.5;

    /** Fresh foam on a tile is thicker than it takes to hide the water, so it stays white a while before it opens. */
    private static final double FRESH = 1.55;

    /** Foam laid for each unit of coverage: what is too thick hides no more, and Monahan did not count thin lace. */
    private static final double SURPLUS = 1.8;

    private Whitecaps() {}

    /** The share of the sea under foam in a wind of so many m/s: Monahan's law, from force 3 on and levelling off. */
    public static double coverage(double windSpeed) {
        double monahan = 3.84e-6 * Math.pow(Check.range("windSpeed", windSpeed, 0, 1000, "give metres a second"), 3.41);
        return Math.max(0, Math.min(1, (windSpeed - 3.5) / 1.5)) * monahan / (1 + monahan / 0.6);
    }

    /** The mean of the foam on each of a sea's tiles that keep it. */
    public static double meanOnTile(FftWaves sea) {
        return Math.sqrt(SURPLUS * coverage(sea.wind().speed()));
    }

    /** How thick the streaks of old foam lie along a wind of so many m/s, from 0 to 1. They begin at force 7. */
    public static double streaks(double windSpeed) {
        return Math.max(0, Math.min(1, (windSpeed - 13.5) / 14));
    }

    /** How dense spray is in a wind of so many m/s, from 0 to 1. It begins at force 6. */
    public static double spray(double windSpeed) {
        return Math.max(0, Math.min(1, (windSpeed - 10.8) / 10));
    }

    /**
     * For a sum of waves under this coverage: the standard deviations of steepness at which foam begins and at which it
     * is full, its mean, and how much is full.
     */
    public static Vector4f trailRule(double coverage, Vector4f dest) {
        double middle = threshold(SURPLUS * coverage / FRESH, TRAIL_LIFE);
        return dest.set(middle - ONSET / 2, middle + ONSET / 2, SURPLUS * coverage, FRESH);
    }

    /**
     * The {@code rule} of {@code waterWhitecapStep} for a tile and a step of so many seconds: the steepness at which
     * foam begins, that at which it is full, the share of the old foam that is left, and how much is full.
     */
    public static Vector4f rule(FftWaves sea, int cascade, double seconds, Vector4f dest) {
        double coverage = coverage(sea.wind().speed());
        if (coverage == 0 || cascade >= CASCADES) {
            return dest.set(1e3f, 2e3f, 0, 0);
        }
        FftCascade tile = sea.cascades().get(cascade);
        double life = cascade == 0 ? LONG_WAVES_LIFE : SHORT_WAVES_LIFE;
        // Steepness is spread about evenly over the octaves of a band, so its frequency is that of the shorter waves.
        double frequency = Dispersion.angularFrequency(
                2 * Math.PI / (2.4 * tile.shortestWavelength()), sea.spectrum().depth());
        double middle = threshold(meanOnTile(sea) / FRESH, frequency * life);
        double deviation = Math.max(Math.sqrt(tile.slopeVariance()), 1e-6);
        return dest.set(
                (float) (deviation * (middle - ONSET / 2)),
                (float) (deviation * (middle + ONSET / 2)),
                (float) Math.exp(-seconds / life),
                (float) FRESH);
    }

    /** Standard deviations above which a Gaussian sea must break to keep this mean of foam, that lives so many radians. */
    private static double threshold(double mean, double life) {
        double low = -4;
        double high = 6;
        for (int i = 0; i < 14; i++) {
            double middle = (low + high) / 2;
            if (meanFoam(middle, life) > mean) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Crests cross the threshold at Rice's rate, and the foam of the last one decays until the next. */
    private static double meanFoam(double threshold, double life) {
        double breaking = 1 / (1 + Math.exp(threshold * (1.5976 + 0.0706 * threshold * threshold)));
        double crestsInALife = life / (2 * Math.PI) * Math.exp(-threshold * threshold / 2) / (1 - breaking);
        return breaking + (1 - breaking) * crestsInALife / (1 + crestsInALife);
    }
}
