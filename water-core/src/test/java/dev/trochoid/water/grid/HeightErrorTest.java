package dev.trochoid.water.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds the triangles that a plan describes, and measures them against queries. */
class HeightErrorTest {
    private static final double TOLERANCE = 0.01;

    static List<Waves> waves() {
        GerstnerWave swell = GerstnerWave.ofLength(40).withSteepness(0.4).towardDegrees(45);
        return List.of(
                SineWave.ofLength(20).withAmplitude(0.5).towardDegrees(45),
                swell.withSteepness(0.9),
                Waves.of(swell, GerstnerWave.ofLength(5).withSteepness(0.4).towardDegrees(45)),
                NoiseWaves.ofSize(8).withAmplitude(1).withOctaves(3),
                Waves.of(
                        swell,
                        NoiseWaves.ofSize(15).withAmplitude(0).withJitter(4).withModulation(0.8)),
                Waves.of(
                        SineWave.ofLength(3).towardDegrees(45),
                        NoiseWaves.ofSize(60).withAmplitude(0).withJitter(30)),
                SeaState.beaufort(5).towardDegrees(45).asGerstner(64),
                SeaState.beaufort(5).towardDegrees(45).asFft());
    }

    @ParameterizedTest
    @MethodSource("waves")
    void aPlanKeepsItsToleranceWithoutGreatWaste(Waves waves) {
        double spacing = GridPlan.withinTolerance(200, waves, TOLERANCE).spacing();
        double measured = worstError(waves, spacing);
        assertTrue(measured <= TOLERANCE && measured > TOLERANCE / 5, measured + " m at a spacing of " + spacing);
        assertEquals(TOLERANCE, Nyquist.check(spacing, waves).heightError(), 0.03 * TOLERANCE);
    }

    @Test
    void aRippleLowerThanTheToleranceNeedsNoVertices() {
        Waves swell = SineWave.ofLength(50).withAmplitude(1);
        Waves rippled = Waves.of(swell, SineWave.ofLength(0.05).withAmplitude(0.001));
        assertEquals(GridPlan.withinTolerance(500, swell, 0.049), GridPlan.withinTolerance(500, rippled, 0.05));
        assertEquals(2, GridPlan.withinTolerance(500, swell, 1.5).verticesPerSide());
        assertEquals(
                2, GridPlan.withinTolerance(500, SeaState.wind(0).asFft(), 0.01).verticesPerSide());
    }

    /** At the middle of a cell's diagonal, the point farthest from its vertices. */
    private static double worstError(Waves waves, double spacing) {
        WaterSurface surface = new WaterSurface(Water.of(waves));
        Random random = new Random(1);
        double worst = 0;
        for (int i = 0; i < 5000; i++) {
            double x = random.nextDouble(-300, 300);
            double z = random.nextDouble(-300, 300);
            Vector3d middle = vertex(surface, x, z).lerp(vertex(surface, x + spacing, z + spacing), 0.5);
            worst = Math.max(worst, Math.abs(middle.y - surface.height(middle.x, middle.z)));
        }
        return worst;
    }

    private static Vector3d vertex(WaterSurface surface, double x, double z) {
        return new Vector3d(x, 0, z).add(surface.displacement(x, z, new Vector3f()));
    }
}
