package dev.trochoid.water.gl.pass;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;

/** The textures that the GPU fills, read back, against the grids that the CPU transforms. */
class FftSimulationTest {
    private static final double MONTH = 30 * 86_400;
    private static final int SIDE = FftCascade.SHADING_RESOLUTION;

    /** A calm wind makes no foam, and so spares the tests that do not look at it a replay. */
    private static final FftWaves STORM =
            SeaState.ofHeight(8, 12).withWindSpeed(3).towardDegrees(70).asFft();

    private static final FftWaves POND =
            SeaState.wind(3).withFetch(40).withDepth(0.5).asFft();

    private final FloatBuffer scratch = BufferUtils.createFloatBuffer(4 * SIDE * SIDE);

    private static void on(Api api, Consumer<Device> test) {
        try (HeadlessContext context = HeadlessContext.open(api)) {
            try (Device device = Device.open()) {
                device.begin();
                test.accept(device);
                device.end();
            }
            assertEquals(0, context.gl().glGetError());
        }
    }

    /** A context held to ES 3.0 has only the one path. */
    private static FftTransform transform(Device device, boolean compute) {
        return compute && device.usesCompute() ? new FftByCompute(device) : new FftByFragments(device);
    }

    @ParameterizedTest
    @CsvSource({"CORE, true", "CORE, false", "ES, true", "ES, false"})
    void bothPathsGiveTheCpusGridsThroughABlendAndBack(Api api, boolean compute) {
        on(api, device -> {
            FftTransform transform = transform(device, compute);
            FftSimulation simulation = new FftSimulation(device);
            WaterSurface surface =
                    new WaterSurface(Water.of(STORM).withGravity(8).withBlend(POND, MONTH, 10));
            for (double seconds : new double[] {MONTH - 1, MONTH + 4, -3}) {
                surface.update(seconds);
                simulation.run(surface.waves(), transform, scratch);
                for (int sea = 0; sea < surface.waves().fftCount(); sea++) {
                    assertLayers(device, simulation, sea, surface.waves().fft(sea));
                }
            }
        });
    }

    @Test
    void bothPathsKeepTheSameFoam() {
        on(Api.CORE, device -> {
            float[][] layers = new float[2][];
            for (int path = 0; path < 2; path++) {
                FftTransform transform = transform(device, path == 0);
                FftSimulation simulation = new FftSimulation(device);
                WaterSurface surface = new WaterSurface(
                        Water.of(POND).withBlend(SeaState.beaufort(8).asFft(), 0, 1));
                for (double seconds : new double[] {0.01, 0.6, 1.2}) {
                    surface.update(seconds);
                    simulation.run(surface.waves(), transform, scratch);
                }
                layers[path] = read(device, simulation.slopes(), 0, FftBlock.layer(0, 1));
            }
            double foam = 0;
            for (int i = 3; i < layers[0].length; i += 4) {
                assertEquals(layers[0][i], layers[1][i], 2e-3);
                foam += layers[0][i] / (SIDE * SIDE);
            }
            assertTrue(foam > 0.05 && foam < 0.5, "the mean foam is " + foam);
        });
    }

    private void assertLayers(Device device, FftSimulation simulation, int sea, FftInstant instant) {
        for (int i = 0; i < instant.waves().cascades().size(); i++) {
            FftCascade cascade = instant.waves().cascades().get(i);
            int layer = FftBlock.layer(sea, i);
            instant.writeSlopes(i, scratch.clear());
            assertLayer(device, simulation.slopes(), layer, 4, 1, Math.sqrt(cascade.slopeVariance()));
            if (cascade.movesGeometry()) {
                instant.writeDisplacement(i, scratch.clear());
                assertLayer(device, simulation.displacements(), layer, 3, FftBlock.heightUnit(instant.waves()), 0.25);
            }
        }
    }

    /** Against the grid in {@link #scratch}; a half float is good to a thousandth, and values reach a few deviations. */
    private void assertLayer(Device device, FftField field, int layer, int channels, double unit, double deviation) {
        for (int level = 0; level < FftBlock.MIP_LEVELS; level++) {
            float[] actual = read(device, field, level, layer);
            double[] expected = new double[actual.length];
            int side = field.resolution;
            for (int i = 0; i < side * side; i++) {
                int texel = (i / side >> level) * (side >> level) + (i % side >> level);
                for (int channel = 0; channel < 3; channel++) {
                    expected[4 * texel + channel] += scratch.get(channels * i + channel) / unit / (1 << 2 * level);
                }
            }
            double worst = 0;
            for (int i = 0; i < actual.length; i++) {
                worst = Math.max(worst, Math.abs(expected[i] - actual[i]));
            }
            assertEquals(0, worst, 0.006 * deviation, "layer " + layer + " of side " + side + " at level " + level);
        }
    }

    private static float[] read(Device device, FftField field, int level, int layer) {
        int side = field.resolution >> level;
        FloatBuffer texels = BufferUtils.createFloatBuffer(4 * side * side);
        Target target = device.target(field.texture.image(level, layer));
        target.read(0, texels);
        target.close();
        float[] floats = new float[texels.capacity()];
        texels.get(floats);
        return floats;
    }
}
