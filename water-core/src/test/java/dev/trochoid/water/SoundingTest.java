package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundingTest {
    static List<Waves> seas() {
        return List.of(
                Seas.shaped(),
                SeaState.wind(9).withDepth(8).asGerstner(40),
                SeaState.beaufort(5).asFft());
    }

    private static Sounding sound(WaterQuery water, double x, double y, double z, double radius) {
        Sounding[] one = {new Sounding().setPlace(x, y, z, radius)};
        water.sound(one, 0, 1);
        return one[0];
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 1000})
    void aSineWaveFollowsLinearTheory(double bottom) {
        double k = 2 * Math.PI / 20;
        double omega = Math.sqrt(9.81 * k * Math.tanh(k * bottom));
        WaterSurface surface = new WaterSurface(
                Water.of(SineWave.ofLength(20).withAmplitude(0.2).withDepth(bottom))
                        .withLevel(7));
        for (double depth : new double[] {0, 0.5, 3}) {
            double lift = 0.2 * Math.sin(k * 3);
            double cosh = Math.cosh(k * (bottom - depth)) / Math.cosh(k * bottom);
            double sinh = Math.sinh(k * (bottom - depth)) / Math.sinh(k * bottom);
            Sounding found = sound(surface, 3, 7 + lift - depth, 0, 0);
            assertEquals(7 + lift, found.height(), 1e-5);
            assertEquals(0.2 * k * Math.cos(k * 3), found.slopeX(), 1e-5);
            assertEquals(depth - lift + lift * cosh, found.head(), 3e-4);
            assertEquals(-0.2 * omega * Math.cos(k * 3) * sinh, found.velocityY(), 5e-4);
            assertEquals(-9.81 * 0.2 * k * Math.cos(k * 3) * cosh, found.accelerationX(), 1e-3);
            assertEquals(-omega * omega * lift * sinh, found.accelerationY(), 8e-3);
        }
    }

    @Test
    void aRadiusGivesTheMeanOverADisc() {
        WaterSurface surface = new WaterSurface(Water.of(SineWave.ofLength(10).withAmplitude(1)));
        double sum = 0;
        double weights = 0;
        for (double x = -1.995; x < 2; x += 0.01) {
            weights += Math.sqrt(4 - x * x);
            sum += Math.sqrt(4 - x * x) * surface.height(2.5 + x, 0);
        }
        assertEquals(sum / weights, sound(surface, 2.5, 0, 0, 2).height(), 0.01);
        assertEquals(0, sound(surface, 2.5, 0, 0, 20).height(), 0.01);
    }

    @ParameterizedTest
    @MethodSource("seas")
    void aPointAgreesWithTheOtherQueries(Waves waves) {
        WaterSurface surface = Seas.at(waves, 12);
        for (int x = 0; x < 100; x += 7) {
            double height = surface.height(x, 3);
            assertEquals(height, sound(surface, x, -3, 3, 0).height(), 2e-3);
            assertEquals(0, velocityMiss(surface, x, height, 0), 3e-3);
            // A sounding takes the water under the surface's rest point, which differs in the second order.
            assertEquals(0, velocityMiss(surface, x, height, 1.5), 0.1);
        }
    }

    @ParameterizedTest
    @MethodSource("seas")
    void anAnswerDoesNotDependOnItsBatch(Waves waves) {
        WaterSurface surface = Seas.at(waves, 12);
        Random random = new Random(1);
        Sounding[] batch = new Sounding[1025];
        for (int i = 0; i < batch.length; i++) {
            batch[i] = new Sounding()
                    .setPlace(random.nextDouble(4e4), 2 - random.nextDouble(12), i, i % 3 * random.nextDouble(4));
        }
        batch[5].setPlace(Double.NaN, 0, 0, 0);
        surface.sound(batch, 0, batch.length);
        assertTrue(Double.isNaN(batch[5].height()));
        for (Sounding each : batch) {
            assertArrayEquals(numbers(sound(surface, each.x(), each.y(), each.z(), each.radius())), numbers(each));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.trochoid.water.Seas#unfolded")
    void theShorterSearchOfAWideSoundingDoesNotShow(Waves waves) {
        WaterSurface surface = Seas.at(waves, 12);
        for (double x : Seas.scatter(2000, 0, 400, 1)) {
            assertEquals(
                    sound(surface, x, 0, 3, 0.0999).height(),
                    sound(surface, x, 0, 3, 0.1001).height(),
                    0.01);
        }
    }

    private static double velocityMiss(WaterSurface surface, double x, double height, double depth) {
        Sounding found = sound(surface, x, height - depth, 3, 0);
        return surface.velocity(x, 3, depth, new Vector3f())
                .distance((float) found.velocityX(), (float) found.velocityY(), (float) found.velocityZ());
    }

    private static double[] numbers(Sounding s) {
        return new double[] {s.height(), s.slopeZ(), s.head(), s.velocityX(), s.velocityY(), s.accelerationY()};
    }
}
