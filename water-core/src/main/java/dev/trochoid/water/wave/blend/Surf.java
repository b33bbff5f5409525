package dev.trochoid.water.wave.blend;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.DirectionalSpectrum;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;

/** Finds the {@link Role#SHORE} harmonics that take over from some waves: three, so that breakers come in sets. */
final class Surf {
    private static final double[] LENGTHS = {1.23, 1, 0.79};
    private static final double[] TURNINGS = {17, 0, -23};
    private static final double[] ENERGIES = {0.12, 0.78, 0.1};

    /** Wavelength and direction are rounded, so that like seas share their surf and a blend leaves it in place. */
    private static final double STEPS_AN_OCTAVE = 6;

    private static final double DEGREES_A_STEP = 5;

    private static final int DIRECTIONS = 24;

    private double variance;
    private double logLength;
    private double pace;
    private double towardX;
    private double towardZ;

    private Surf() {}

    static List<Harmonic> of(Waves waves) {
        Surf surf = new Surf();
        for (Harmonic wave : waves.harmonics()) {
            if (wave.role() == Role.WAVE) {
                double natural = Dispersion.angularFrequency(wave.wavenumber(), wave.depth());
                double share = wave.amplitude() * wave.amplitude() / 2;
                surf.add(share, wave.wavelength(), wave.angularFrequency() / natural);
                surf.addDirection(share, Math.toRadians(wave.degrees()));
            }
        }
        for (Waves layer : waves.layers()) {
            if (layer instanceof FftWaves sea && sea.significantHeight() > 0) {
                surf.add(sea.spectrum());
            }
        }
        return surf.variance > 0 ? surf.harmonics() : List.of();
    }

    private void add(DirectionalSpectrum spectrum) {
        // Long waves carry most of what reaches a beach, so this finds the frequency a third of the way up.
        double omega = 1;
        for (double factor = 16; factor > 1.001; factor = Math.sqrt(factor)) {
            omega = spectrum.shareBelow(omega) < 1.0 / 3 ? omega * factor : omega / factor;
        }
        double share = spectrum.significantHeight() * spectrum.significantHeight() / 16;
        add(share, FastSine.TURN / Dispersion.wavenumber(omega, Dispersion.DEEP), 1);
        for (int i = 0; i < DIRECTIONS; i++) {
            double radians = FastSine.TURN * i / DIRECTIONS;
            addDirection(share * spectrum.spreading(omega, radians) * FastSine.TURN / DIRECTIONS, radians);
        }
    }

    private void add(double share, double wavelength, double speedScale) {
        variance += share;
        logLength += share * StrictMath.log(wavelength);
        pace += share * speedScale;
    }

    private void addDirection(double share, double radians) {
        towardX += share * StrictMath.cos(radians);
        towardZ += share * StrictMath.sin(radians);
    }

    private List<Harmonic> harmonics() {
        double octaves = logLength / variance / StrictMath.log(2);
        double wavelength = StrictMath.pow(2, Math.rint(octaves * STEPS_AN_OCTAVE) / STEPS_AN_OCTAVE);
        double degrees =
                Math.rint(Math.toDegrees(StrictMath.atan2(towardZ, towardX)) / DEGREES_A_STEP) * DEGREES_A_STEP;
        List<Harmonic> harmonics = new ArrayList<>();
        for (int i = 0; i < LENGTHS.length; i++) {
            double offshore = LENGTHS[i] * wavelength;
            double omega = pace / variance * Dispersion.angularFrequency(FastSine.TURN / offshore, Dispersion.DEEP);
            double amplitude = Math.sqrt(2 * ENERGIES[i] * variance);
            harmonics.add(new Harmonic(
                    Role.SHORE,
                    2 * offshore,
                    (degrees + TURNINGS[i] + 720) % 360,
                    omega,
                    2 * i,
                    amplitude,
                    0,
                    Dispersion.DEEP));
        }
        return harmonics;
    }
}
