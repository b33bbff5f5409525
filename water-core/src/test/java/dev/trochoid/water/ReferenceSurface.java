package dev.trochoid.water;

import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import org.joml.Vector3d;

/** The conventions written out plainly in doubles, sharing no arithmetic with the kernels. */
final class ReferenceSurface {
    private final List<Harmonic> harmonics;
    private final double[] directionX;
    private final double[] directionZ;
    private final double seconds;

    ReferenceSurface(Waves waves, double seconds) {
        this.harmonics = waves.harmonics();
        this.directionX = harmonics.stream()
                .mapToDouble(wave -> Math.cos(Math.toRadians(wave.degrees())))
                .toArray();
        this.directionZ = harmonics.stream()
                .mapToDouble(wave -> Math.sin(Math.toRadians(wave.degrees())))
                .toArray();
        this.seconds = seconds;
    }

    Vector3d displacement(double x, double z) {
        return displacement(x, z, seconds);
    }

    /** Damped fixed-point steps: slow, but sure to converge where the surface does not fold. */
    Vector3d restPoint(double x, double z) {
        Vector3d rest = new Vector3d(x, 0, z);
        for (int step = 0; step < 5000; step++) {
            Vector3d miss = displacement(rest.x, rest.z).add(rest.x - x, 0, rest.z - z);
            if (Math.hypot(miss.x, miss.z) < 1e-8) {
                return rest;
            }
            rest.sub(0.8 * miss.x, 0, 0.8 * miss.z);
        }
        throw new AssertionError("the reference did not converge at " + x + ", " + z);
    }

    Vector3d normalAtRest(Vector3d rest) {
        double h = 1.0 / 8192;
        Vector3d alongX = displacement(rest.x + h, rest.z)
                .sub(displacement(rest.x - h, rest.z))
                .add(2 * h, 0, 0);
        Vector3d alongZ = displacement(rest.x, rest.z + h)
                .sub(displacement(rest.x, rest.z - h))
                .add(0, 0, 2 * h);
        return alongZ.cross(alongX).normalize();
    }

    Vector3d velocityAtRest(Vector3d rest) {
        double h = 1.0 / 1024;
        return displacement(rest.x, rest.z, seconds + h)
                .sub(displacement(rest.x, rest.z, seconds - h))
                .div(2 * h);
    }

    private Vector3d displacement(double x, double z, double time) {
        Vector3d shaping = sum(Role.SHAPING, x, z, time);
        return sum(Role.WAVE, x + shaping.x, z + shaping.z, time)
                .mul(1 + shaping.y)
                .add(sum(Role.NOISE, x, z, time));
    }

    private Vector3d sum(Role role, double x, double z, double time) {
        Vector3d sum = new Vector3d();
        for (int i = 0; i < harmonics.size(); i++) {
            Harmonic wave = harmonics.get(i);
            if (wave.role() == role) {
                double turns = (directionX[i] * x + directionZ[i] * z) / wave.wavelength();
                double clock = (wave.phase() - wave.angularFrequency() * time) / (2 * Math.PI);
                double angle = 2 * Math.PI * ((turns - Math.rint(turns)) + (clock - Math.rint(clock)));
                double sideways = wave.sideways() * Math.cos(angle);
                sum.add(directionX[i] * sideways, wave.amplitude() * Math.sin(angle), directionZ[i] * sideways);
            }
        }
        return sum;
    }
}
