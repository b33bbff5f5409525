package dev.trochoid.water.wave;

import dev.trochoid.water.math.Dispersion;
import java.util.ArrayList;
import java.util.List;

/** Chooses the tiles for a spectrum: their sizes and turns, and the band of wavelengths that each holds. */
final class FftLayout {
    /**
     * One tile. Its band runs over modes, counted in cycles a tile, above {@code lowestMode} up to {@code highestMode};
     * those up to {@code highestGeometricMode} move the surface.
     */
    record Tile(double size, double degrees, double lowestMode, int highestGeometricMode, int highestMode) {
        double wavenumber(double mode) {
            return 2 * Math.PI * mode / size;
        }
    }

    /** Unrelated turns, none along an axis, so that the tiles' lattices never line up with each other or a view. */
    private static final double[] DEGREES = {17, 52, 76, 33};

    /** The second tile starts at about five cycles. Irrational, so that the two never repeat together. */
    private static final double GEOMETRIC_RATIO = Math.sqrt(71);

    /** A longer wave would be missed by a swimmer or a dinghy if it only shaded. */
    private static final double LONGEST_SHADE_ONLY = 3.2;

    /** No mesh that a frame can afford follows shorter waves closely, so they only shade, unless they are the sea. */
    private static final double SHORTEST_DRAWN = 1;

    private static final double LEAST_GEOMETRIC_SHARE = 0.95;
    private static final int FULL = FftCascade.HIGHEST_GEOMETRIC_MODE;
    private static final double SHORTEST_RIPPLE = 0.03;

    /** Tiles that only shade start at ten cycles or more where there is room, since few long modes repeat visibly. */
    private static final double PREFERRED_SHADING_RATIO = 8;

    private static final double GREATEST_SHADING_RATIO = 2 * GEOMETRIC_RATIO;

    private FftLayout() {}

    /** Longest waves first; empty for flat water. */
    static List<Tile> of(DirectionalSpectrum spectrum) {
        List<Tile> tiles = new ArrayList<>();
        if (spectrum.significantHeight() == 0) {
            return tiles;
        }
        double floor = Math.min(SHORTEST_DRAWN, wavelengthAtShare(spectrum, LEAST_GEOMETRIC_SHARE));
        double size = largestSize(spectrum);
        double lowest = 0;
        while (tiles.size() + 1 < FftWaves.MAX_GEOMETRIC_CASCADES && needsMoreGeometry(spectrum, size, floor)) {
            tiles.add(new Tile(size, DEGREES[tiles.size()], lowest, FULL, FULL));
            size /= GEOMETRIC_RATIO;
            lowest = FULL / GEOMETRIC_RATIO;
        }
        int geometric = (int) Math.min(FULL, Math.ceil(size / floor));
        boolean rippled = spectrum.wind().speed() > 0;
        int highest = rippled ? FftCascade.HIGHEST_MODE : geometric;
        tiles.add(new Tile(size, DEGREES[tiles.size()], lowest, geometric, highest));
        if (rippled) {
            addShadingTiles(tiles, size);
        }
        return tiles;
    }

    /** The shortest wavelength that moves the surface. */
    static double shortestGeometricWavelength(List<Tile> tiles) {
        double shortest = Double.POSITIVE_INFINITY;
        for (Tile tile : tiles) {
            shortest = Math.min(shortest, tile.size() / tile.highestGeometricMode());
        }
        return shortest;
    }

    /** The share of the variance in waves of a smaller wavenumber than this. */
    static double shareLongerThan(DirectionalSpectrum spectrum, double wavenumber) {
        return wavenumber <= 0 ? 0 : spectrum.shareBelow(Dispersion.angularFrequency(wavenumber, spectrum.depth()));
    }

    /** About seven peak wavelengths for a wind sea, and more if a weak swell is far longer. */
    private static double largestSize(DirectionalSpectrum spectrum) {
        double forPeak = 5.2 * wavelengthAtShare(spectrum, 0.1);
        double forSwell = 3.4 * wavelengthAtShare(spectrum, 0.01);
        return Math.max(Math.max(forPeak, forSwell), 2 * wavelengthAtShare(spectrum, 0.001));
    }

    /** Bisects between a micrometre and 100 km. */
    private static double wavelengthAtShare(DirectionalSpectrum spectrum, double share) {
        double shorter = 1e-6;
        double longer = 1e5;
        for (int step = 0; step < 24; step++) {
            double middle = Math.sqrt(shorter * longer);
            if (shareLongerThan(spectrum, 2 * Math.PI / middle) < share) {
                longer = middle;
            } else {
                shorter = middle;
            }
        }
        return longer;
    }

    /** Whether the waves too short for a tile of this size matter, and fill at least an octave above the floor. */
    private static boolean needsMoreGeometry(DirectionalSpectrum spectrum, double size, double floor) {
        double shortest = size / FULL;
        double shareLeft = 1 - shareLongerThan(spectrum, 2 * Math.PI / shortest);
        return shortest > 2 * floor && shareLeft > (shortest > LONGEST_SHADE_ONLY ? 1e-7 : 0.005);
    }

    private static void addShadingTiles(List<Tile> tiles, double lastSize) {
        int highest = FftCascade.HIGHEST_MODE;
        double span = StrictMath.log(lastSize / highest / SHORTEST_RIPPLE);
        if (span < 0.5) {
            return;
        }
        double wanted = Math.ceil(span / StrictMath.log(PREFERRED_SHADING_RATIO));
        int count = (int) Math.min(FftWaves.MAX_CASCADES - tiles.size(), wanted);
        double ratio = Math.min(GREATEST_SHADING_RATIO, StrictMath.exp(span / count));
        double size = lastSize;
        for (int i = 0; i < count; i++) {
            size /= ratio;
            tiles.add(new Tile(size, DEGREES[tiles.size()], highest / ratio, 0, highest));
        }
    }
}
