package dev.trochoid.water.benchmarks;

import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.List;

/**
 * The baseline: {@code Math.sin} and {@code Math.cos} in double, four fixed-point steps, then the height. It is spared
 * all the work of noise but one sum for the height.
 */
final class Textbook {
    private static final int STEPS = 4;

    private final Term[] sideways;
    private final Term[] lifting;

    private record Term(double kx, double kz, double phase, double amplitude, double shiftX, double shiftZ) {
        static Term of(Harmonic wave, double seconds) {
            return new Term(
                    wave.wavenumber() * wave.directionX(),
                    wave.wavenumber() * wave.directionZ(),
                    wave.phase() - wave.angularFrequency() * seconds,
                    wave.amplitude(),
                    wave.sideways() * wave.directionX(),
                    wave.sideways() * wave.directionZ());
        }
    }

    Textbook(Waves waves, double seconds) {
        List<Harmonic> all = waves.harmonics().stream()
                .filter(wave -> wave.role() != Role.SHAPING)
                .toList();
        lifting = all.stream().map(wave -> Term.of(wave, seconds)).toArray(Term[]::new);
        sideways = all.stream()
                .filter(wave -> wave.role() == Role.WAVE)
                .map(wave -> Term.of(wave, seconds))
                .toArray(Term[]::new);
    }

    double height(double x, double z) {
        return height(x, z, STEPS);
    }

    /** With enough steps it is exact, wherever the surface does not fold. */
    double height(double x, double z, int steps) {
        double restX = x;
        double restZ = z;
        for (int step = 0; step < steps; step++) {
            double shiftX = 0;
            double shiftZ = 0;
            for (Term wave : sideways) {
                double cos = Math.cos(wave.kx * restX + wave.kz * restZ + wave.phase);
                shiftX += wave.shiftX * cos;
                shiftZ += wave.shiftZ * cos;
            }
            restX = x - shiftX;
            restZ = z - shiftZ;
        }
        double height = 0;
        for (Term wave : lifting) {
            height += wave.amplitude * Math.sin(wave.kx * restX + wave.kz * restZ + wave.phase);
        }
        return height;
    }
}
