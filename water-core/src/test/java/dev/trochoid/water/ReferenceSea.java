package dev.trochoid.water;

import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftWarp;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** An FFT sea summed wave by wave in doubles, from its published amplitudes: no transform and no grid. */
final class ReferenceSea {
    private static final int SIDE = FftCascade.GEOMETRY_RESOLUTION;

    private final FftWaves sea;
    private final List<Wave> waves = new ArrayList<>();

    private record Wave(
            FftCascade tile,
            double gain,
            double kx,
            double kz,
            double k,
            double omega,
            double amplitude,
            double phase) {}

    ReferenceSea(FftWaves sea) {
        this.sea = sea;
        for (FftCascade tile : sea.cascades()) {
            FloatBuffer amplitudes = tile.writeAmplitudes(SIDE, FloatBuffer.allocate(4 * SIDE * SIDE));
            FloatBuffer others = tile.writeFrequenciesAndGains(SIDE, FloatBuffer.allocate(2 * SIDE * SIDE));
            for (int i = 0; i < SIDE * SIDE; i++) {
                double re = amplitudes.get(4 * i);
                double im = amplitudes.get(4 * i + 1);
                if (others.get(2 * i + 1) > 0 && (re != 0 || im != 0)) {
                    double u = 2 * Math.PI * ((i % SIDE + SIDE / 2) % SIDE - SIDE / 2) / tile.size();
                    double v = 2 * Math.PI * ((i / SIDE + SIDE / 2) % SIDE - SIDE / 2) / tile.size();
                    waves.add(new Wave(
                            tile,
                            others.get(2 * i + 1),
                            u * tile.axisX() - v * tile.axisZ(),
                            u * tile.axisZ() + v * tile.axisX(),
                            Math.hypot(u, v),
                            2 * Math.PI * others.get(2 * i) / FftWaves.LOOP_SECONDS,
                            2 * Math.hypot(re, im),
                            Math.atan2(im, re)));
                }
            }
        }
    }

    /** The most by which any wave's frequency misses that of linear theory, in radians a second. */
    double worstFrequencyError() {
        double depth = sea.spectrum().depth();
        return waves.stream()
                .mapToDouble(wave -> Math.abs(wave.omega - Math.sqrt(9.81 * wave.k * Math.tanh(wave.k * depth))))
                .max()
                .orElseThrow();
    }

    Vector3d displacement(double x, double z, double seconds) {
        return displacement(x, z, seconds, k -> 1, k -> 1);
    }

    /** With each wave's vertical and sideways motion scaled by a function of its wavenumber. */
    Vector3d displacement(double x, double z, double seconds, DoubleUnaryOperator up, DoubleUnaryOperator sideways) {
        Vector2d at = warped(x, z);
        Vector3d sum = new Vector3d();
        for (Wave wave : waves) {
            add(wave, at.x, at.y, seconds, up.applyAsDouble(wave.k), sideways.applyAsDouble(wave.k), sum);
        }
        return sum;
    }

    /** As {@link FftCascade} defines it: the sum at nine texels of each tile, weighted by the B-spline. */
    Vector3d splinedDisplacement(double x, double z, double seconds) {
        Vector2d at = warped(x, z);
        Vector3d sum = new Vector3d();
        for (Wave wave : waves) {
            double cos = wave.tile.axisX();
            double sin = wave.tile.axisZ();
            double texel = wave.tile.size() / SIDE;
            double u = (at.x * cos + at.y * sin) / texel;
            double v = (at.y * cos - at.x * sin) / texel;
            for (double i = Math.rint(u) - 1; i <= Math.rint(u) + 1; i++) {
                for (double j = Math.rint(v) - 1; j <= Math.rint(v) + 1; j++) {
                    double weight = wave.gain * spline(u - i) * spline(v - j);
                    add(wave, texel * (i * cos - j * sin), texel * (i * sin + j * cos), seconds, weight, weight, sum);
                }
            }
        }
        return sum;
    }

    private static double spline(double distance) {
        return Math.abs(distance) < 0.5 ? 0.75 - distance * distance : Math.pow(1.5 - Math.abs(distance), 2) / 2;
    }

    private Vector2d warped(double x, double z) {
        FftWarp warp = sea.warp();
        Vector2d at = new Vector2d(x, z);
        for (int term = 0; term < FftWarp.TERMS; term++) {
            at.add(warp.radius() * Math.cos(warp.phase(term, x, z)), warp.radius() * Math.sin(warp.phase(term, x, z)));
        }
        return at;
    }

    private void add(Wave wave, double x, double z, double seconds, double up, double sideways, Vector3d sum) {
        double turns = (wave.kx * x + wave.kz * z - wave.omega * seconds + wave.phase) / (2 * Math.PI);
        double angle = 2 * Math.PI * (turns - Math.rint(turns));
        double shift = -sea.easedChoppiness() * sideways * wave.amplitude * Math.sin(angle) / wave.k;
        sum.add(shift * wave.kx, up * wave.amplitude * Math.cos(angle), shift * wave.kz);
    }
}
