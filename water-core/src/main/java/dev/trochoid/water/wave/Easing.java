package dev.trochoid.water.wave;

import dev.trochoid.water.math.Folding;
import java.util.List;

/** Takes sideways motion from a sea until it no longer folds. */
final class Easing {
    /** The compression that a sea is eased to: queries are exact up to here. */
    private static final double TARGET = 0.95;

    private static final int HALVINGS = 16;

    private Easing() {}

    /** The sea with as much of its sideways motion as fits beside waves that must stay as they are. */
    static List<Harmonic> ease(List<Harmonic> sea, List<Harmonic> fixed) {
        double whole = sea.isEmpty() ? 0 : compression(sea, 1, fixed);
        if (whole <= TARGET) {
            return sea;
        }
        double factor = fixed.isEmpty() ? TARGET / whole : search(sea, fixed);
        return sea.stream().map(harmonic -> harmonic.withSidewaysScaled(factor)).toList();
    }

    static double compression(List<Harmonic> waves) {
        return compression(waves, 1, List.of());
    }

    private static double search(List<Harmonic> sea, List<Harmonic> fixed) {
        double fits = 0;
        for (int halving = 1; halving <= HALVINGS; halving++) {
            double trial = fits + Math.scalb(1.0, -halving);
            fits = compression(sea, trial, fixed) <= TARGET ? trial : fits;
        }
        return fits;
    }

    private static double compression(List<Harmonic> scaled, double factor, List<Harmonic> fixed) {
        Folding folding = new Folding();
        add(scaled, factor, folding);
        add(fixed, 1, folding);
        return folding.compression();
    }

    private static void add(List<Harmonic> harmonics, double factor, Folding dest) {
        for (Harmonic wave : harmonics) {
            if (wave.role() == Role.WAVE) {
                dest.add(factor * wave.sideways() * wave.wavenumber(), wave.directionX(), wave.directionZ());
            }
        }
    }
}
