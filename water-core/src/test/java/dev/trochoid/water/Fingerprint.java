package dev.trochoid.water;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/** A hash of the bits of every kind of answer. It is a program too, so that it can be run in another JVM. */
public final class Fingerprint {
    private static final int POINTS = 300;

    private Fingerprint() {}

    public static void main(String[] arguments) {
        System.out.print(of(surfaces()));
    }

    static List<WaterSurface> surfaces() {
        Waves sea = SeaState.wind(11).withDepth(30).withSeed(3).asGerstner(40);
        Water blending = Water.of(Seas.shaped())
                .withGravity(9.7)
                .withBlend(sea, Seas.MONTH - 4, 10)
                .withBlend(Seas.gerstner(3, 90, 6, 0.3, 10, 4), Seas.MONTH - 1, 8);
        Water ocean = Water.of(SeaState.beaufort(4).withDepth(12).asFft())
                .withBlend(Waves.of(SeaState.beaufort(6).asFft(), Seas.shaped()), Seas.MONTH - 4, 10);
        return List.of(
                Seas.at(ocean, Seas.MONTH),
                Seas.at(sea, 1.5),
                Seas.at(Seas.shaped(), -70),
                Seas.at(blending, Seas.MONTH));
    }

    static int of(List<WaterSurface> surfaces) {
        double[] xs = Seas.scatter(POINTS, 1e6, 9000, 1);
        double[] zs = Seas.scatter(POINTS, 0, 300, 2);
        float[] floats = new float[3 * POINTS];
        WaterSample[] samples = Seas.samples(POINTS);
        int hash = 0;
        for (WaterSurface surface : surfaces) {
            surface.heights(xs, zs, 0, POINTS, floats);
            hash = 31 * hash + Arrays.hashCode(floats);
            surface.velocities(xs, zs, 2.5, 0, POINTS, floats);
            hash = 31 * hash + Arrays.hashCode(floats);
            surface.displacements(xs, zs, 0, POINTS, floats);
            hash = 31 * hash + Arrays.hashCode(floats);
            surface.samples(xs, zs, 0, POINTS, samples);
            for (WaterSample sample : samples) {
                hash = 31 * hash + Arrays.hashCode(floats(sample));
            }
        }
        return hash;
    }

    static float[] floats(WaterSample sample) {
        Vector3fc normal = sample.normal();
        Vector3fc velocity = sample.velocity();
        return new float[] {
            sample.height(), normal.x(), normal.y(), normal.z(), velocity.x(), velocity.y(), velocity.z()
        };
    }
}
