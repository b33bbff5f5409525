package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Seeds;
import dev.trochoid.water.wave.SineWave;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks a few waves to stand for a whole spectrum. It is cut into bands, and each band gives all its energy to one
 * wave. Bands of equal energy would spend every wave near the peak and look like jelly; bands of equal slope would
 * leave the peak to a handful, which repeat. So each band holds an equal part of a mix of the two.
 */
final class WavePicker {
    /** Energy's weight in the mix. */
    private static final double ENERGY_WEIGHT = 0.64;

    /** Successive multiples of this fall far apart, so neighbouring bands never travel the same way. */
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final WaveSystem system;
    private final double[] wavenumbers;

    /** The mix below each of the wavenumbers, from 0 to 1. */
    private final double[] mix;

    private WavePicker(WaveSystem system, int count) {
        this.system = system;
        double[] nodes = system.nodes();
        // More waves reach further from the peak, but a measured spectrum may have half its energy out there.
        double limit = system.peakWavenumber() * (2 + 1.5 * count);
        int end = 1;
        while (end < nodes.length - 1 && (nodes[end] < limit || system.energyShareBelow(nodes[end]) < 0.9)) {
            end++;
        }
        wavenumbers = nodes;
        mix = new double[end + 1];
        double energy = system.energyShareBelow(nodes[end]);
        double slope = system.unitSlopeBelow(nodes[end]);
        for (int i = 1; i <= end; i++) {
            mix[i] = ENERGY_WEIGHT * system.energyShareBelow(nodes[i]) / energy
                    + (1 - ENERGY_WEIGHT) * system.unitSlopeBelow(nodes[i]) / slope;
        }
    }

    /** {@code count} waves with the spectrum's whole variance, or none for flat water. */
    static List<SineWave> pick(SeaAndSwell spectrum, int count, long seed, double depth) {
        List<SineWave> waves = new ArrayList<>(count);
        if (spectrum.variance() == 0) {
            return waves;
        }
        int ofSwell = swellCount(spectrum, count);
        double sea = ofSwell < count ? spectrum.sea().variance() : 0;
        double swell = ofSwell > 0 ? spectrum.swell().variance() : 0;
        double gain = spectrum.variance() / (sea + swell);
        if (ofSwell > 0) {
            new WavePicker(spectrum.swell(), ofSwell).add(ofSwell, swell * gain, Seeds.mix(seed, 1), depth, waves);
        }
        if (ofSwell < count) {
            int ofSea = count - ofSwell;
            new WavePicker(spectrum.sea(), ofSea).add(ofSea, sea * gain, Seeds.mix(seed, 0), depth, waves);
        }
        return waves;
    }

    /** A swell is narrow, so it needs fewer waves than its share of the energy. */
    private static int swellCount(SeaAndSwell spectrum, int count) {
        double swell = spectrum.swell().variance();
        if (swell == 0 || spectrum.sea().variance() == 0 || count == 1) {
            return swell > spectrum.sea().variance() ? count : 0;
        }
        return Math.max(1, (int) (count * (0.05 + 0.4 * swell / spectrum.variance())));
    }

    private void add(int count, double variance, long seed, double depth, List<SineWave> waves) {
        double covered = system.energyShareBelow(wavenumberAt(1));
        double turn = Seeds.unit(seed, -1);
        double below = 0;
        for (int band = 0; band < count; band++) {
            double upTo = Math.max(below, system.energyShareBelow(wavenumberAt((band + 1.0) / count)));
            // Evenly spaced wave vectors would beat in step and repeat, so both coordinates are shaken.
            double k = wavenumberAt((band + 0.1 + 0.8 * Seeds.unit(seed, 2L * band)) / count);
            double share = (turn + band * GOLDEN + 0.15 * Seeds.unit(seed, 2L * band + 1)) % 1;
            // A few waves cannot afford a stray one: shares are drawn in from the ends, to the middle for one wave.
            double degrees = system.direction(k, 0.5 + (share - 0.5) * (count - 1) / count);
            // The phase belongs to the wave vector, so two seas that differ at all are unrelated where they blend.
            long identity = Seeds.mix(seed, Double.doubleToLongBits(k));
            waves.add(SineWave.ofLength(Math.max(0.001, 2 * Math.PI / k))
                    .withAmplitude(Math.sqrt(2 * variance * (upTo - below) / covered))
                    .towardDegrees(degrees)
                    .withPhase(2 * Math.PI * Seeds.unit(identity, Double.doubleToLongBits(degrees)))
                    .withDepth(depth));
            below = upTo;
        }
    }

    private double wavenumberAt(double share) {
        double target = share * mix[mix.length - 1];
        int low = 0;
        int high = mix.length - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (mix[middle] < target) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double t = (target - mix[low]) / (mix[high] - mix[low]);
        return wavenumbers[low] + t * (wavenumbers[high] - wavenumbers[low]);
    }
}
