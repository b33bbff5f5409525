package dev.trochoid.water.wave;

import dev.trochoid.water.math.Seeds;
import java.util.ArrayList;
import java.util.List;

/** All that {@link FftWaves} work out from their description, once they are first used. */
record FftTiles(List<FftCascade> cascades, FftWarp warp, double choppiness, double slope, double curvature) {
    /** The surface folds where compression reaches 1: at this standard deviation, 3.7 of them out. */
    private static final double GREATEST_COMPRESSION = 0.27;

    static FftTiles of(DirectionalSpectrum spectrum, double choppiness, long seed) {
        List<FftLayout.Tile> tiles = FftLayout.of(spectrum);
        if (tiles.isEmpty()) {
            return new FftTiles(List.of(), new FftWarp(1, 0, seed), choppiness, 0, 0);
        }
        double lastGeometric = 2 * Math.PI / FftLayout.shortestGeometricWavelength(tiles);
        double sigma = spectrum.significantHeight() / 4;
        double variance = sigma * sigma / FftLayout.shareLongerThan(spectrum, lastGeometric);
        // Phases depend on the whole description: a blend keeps its height only between unrelated seas.
        long salted = Seeds.mix(seed, Double.doubleToLongBits(choppiness));
        List<FftBand> bands = new ArrayList<>();
        for (FftLayout.Tile tile : tiles) {
            if (tile.highestGeometricMode() > 0) {
                FftBand band = new FftBand(spectrum, tile, variance);
                bands.add(band);
                salted = Seeds.mix(salted, band.fingerprint());
            }
        }
        salted = Seeds.mix(
                salted,
                Double.doubleToLongBits(
                        spectrum.wind().speed() + 1e3 * spectrum.wind().degrees()));
        FftRipples ripples = ripples(spectrum.wind(), tiles, bands, lastGeometric);
        List<FftCascade> cascades = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            FftBand band = i < bands.size() ? bands.get(i) : null;
            cascades.add(new FftCascade(tiles.get(i), band, ripples, spectrum.depth(), Seeds.mix(salted, i)));
        }
        double slope = Math.sqrt(greatestSlopeVariance(bands));
        double eased = choppiness * slope > GREATEST_COMPRESSION ? GREATEST_COMPRESSION / slope : choppiness;
        FftWarp warp = new FftWarp(tiles.get(0).size(), tiles.get(0).degrees(), Seeds.mix(salted, -1));
        return new FftTiles(
                List.copyOf(cascades), warp, eased, Math.sqrt(moment(bands, 2)), Math.sqrt(moment(bands, 4)));
    }

    private static double moment(List<FftBand> bands, int power) {
        double sum = 0;
        for (FftBand band : bands) {
            sum += band.moment(power, 0);
        }
        return sum;
    }

    private static FftRipples ripples(Wind wind, List<FftLayout.Tile> tiles, List<FftBand> bands, double first) {
        double whole = moment(bands, 2);
        double lastOctave = bands.get(bands.size() - 1).lastOctaveSlopeVariance();
        FftLayout.Tile last = tiles.get(tiles.size() - 1);
        return new FftRipples(wind, first, last.wavenumber(last.highestMode()), whole, lastOctave / StrictMath.log(2));
    }

    /** The larger eigenvalue of the slopes' covariance, which three directions determine. */
    private static double greatestSlopeVariance(List<FftBand> bands) {
        double alongX = 0;
        double alongZ = 0;
        double diagonal = 0;
        for (FftBand band : bands) {
            alongX += band.slopeVarianceAlong(0);
            alongZ += band.slopeVarianceAlong(Math.PI / 2);
            diagonal += band.slopeVarianceAlong(Math.PI / 4);
        }
        double mean = (alongX + alongZ) / 2;
        return mean + StrictMath.hypot(alongX - mean, diagonal - mean);
    }
}
