package dev.trochoid.water.wave;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import java.nio.FloatBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FftWavesTest {
    private static final int SIDE = FftCascade.SHADING_RESOLUTION;
    private static final FftWaves SEA = SeaState.beaufort(6).withSeed(3).asFft();

    @Test
    void itIsAValue() {
        FftWaves same = SeaState.beaufort(6).asFft().withSeed(3);
        assertEquals(SEA, same);
        assertEquals(SEA.hashCode(), same.hashCode());
        assertNotEquals(SEA, SEA.withSeed(4));
        assertNotEquals(SEA, SEA.withChoppiness(0.5));
        assertEquals("FftWaves.of(SeaState.beaufort(6)).withChoppiness(1).withSeed(3)", SEA.toString());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 2, 3, 6, 9, 12})
    void eachWavelengthLiesInOneBandAndTheRipplesReachAFewCentimetres(double force) {
        List<FftCascade> cascades = SeaState.beaufort(force).asFft().cascades();
        assertTrue(cascades.size() <= FftWaves.MAX_CASCADES);
        for (int i = 1; i < cascades.size(); i++) {
            assertEquals(
                    1, cascades.get(i).longestWavelength() / cascades.get(i - 1).shortestWavelength(), 1e-9);
        }
        assertTrue(cascades.get(cascades.size() - 1).shortestWavelength() < 0.05);
    }

    @Test
    void aSteepSeaKeepsItsHeightAndLosesChoppiness() {
        FftWaves steep = SeaState.ofHeight(4, 5).withChoppiness(4).asFft();
        assertEquals(4, steep.significantHeight(), 1e-9);
        assertTrue(steep.easedChoppiness() < 1.5);
        assertEquals(1, SEA.easedChoppiness());
    }

    @Test
    void theSlopeGridsHaveTheStatedVarianceAndAreThoseOfTheHeights() {
        WaterSurface surface = new WaterSurface(Water.of(SEA));
        surface.update(40);
        FftInstant instant = surface.waves().fft(0);
        for (int index = 0; index < SEA.cascades().size(); index++) {
            FloatBuffer slopes = instant.writeSlopes(index, FloatBuffer.allocate(4 * SIDE * SIDE));
            double squares = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                squares += Math.pow(slopes.get(4 * i), 2) + Math.pow(slopes.get(4 * i + 1), 2);
            }
            assertEquals(1, squares / (SIDE * SIDE) / SEA.cascades().get(index).slopeVariance(), 0.06);
        }

        FftCascade tile = SEA.cascades().get(0);
        int half = FftCascade.GEOMETRY_RESOLUTION;
        FloatBuffer slopes = instant.writeSlopes(0, FloatBuffer.allocate(4 * SIDE * SIDE));
        FloatBuffer moved = instant.writeDisplacement(0, FloatBuffer.allocate(3 * half * half));
        double squares = 0;
        for (int v = 0; v < half; v++) {
            for (int u = 0; u + 1 < half; u++) {
                double rise = moved.get(3 * (v * half + u + 1) + 1) - moved.get(3 * (v * half + u) + 1);
                int between = 4 * (2 * v * SIDE + 2 * u + 1);
                double slope = slopes.get(between) * tile.axisX() + slopes.get(between + 1) * tile.axisZ();
                squares += Math.pow(rise * half / tile.size() - slope, 2) / (half * half);
            }
        }
        // The control points are sharpened for the spline, so their differences are only near the true slope.
        assertEquals(0, squares / tile.slopeVariance(), 0.03);
    }

    /** All of its variance lies evenly between 1 and 2 radians a second, and in every direction. */
    private record Box(double significantHeight, double depth, double wholeShare) implements DirectionalSpectrum {
        @Override
        public double shareBelow(double angularFrequency) {
            return wholeShare * Math.max(0, Math.min(1, angularFrequency - 1));
        }

        @Override
        public double spreading(double angularFrequency, double radians) {
            return 0.5 / Math.PI;
        }

        @Override
        public Wind wind() {
            return Wind.CALM;
        }
    }

    @Test
    void aSpectrumOfOnesOwnGetsItsHeightOrIsRefused() {
        WaterSurface surface = new WaterSurface(Water.of(FftWaves.of(new Box(1.5, 50, 1))));
        double squares = 0;
        for (int i = 0; i < 4000; i++) {
            squares += Math.pow(surface.height(37.0 * i, 11.0 * i), 2) / 4000;
        }
        assertEquals(1.5, 4 * Math.sqrt(squares), 0.1);
        for (Box bad : List.of(new Box(-1, 50, 1), new Box(1, 0, 1), new Box(1, 50, 7), new Box(1, 50, Double.NaN))) {
            assertThrows(IllegalArgumentException.class, () -> FftWaves.of(bad), bad.toString());
        }
    }

    @Test
    void badArgumentsAreRefused() {
        FftInstant instant = new WaterSurface(Water.of(SEA)).waves().fft(0);
        FloatBuffer roomy = FloatBuffer.allocate(4 * SIDE * SIDE);
        assertThrows(IllegalArgumentException.class, () -> SEA.withChoppiness(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> Waves.of(SEA, SEA.withSeed(1), SEA.withSeed(2)));
        assertThrows(IllegalArgumentException.class, () -> SEA.cascades().get(0).writeAmplitudes(64, roomy));
        assertThrows(IllegalArgumentException.class, () -> instant.writeDisplacement(3, roomy));
        assertThrows(IllegalArgumentException.class, () -> instant.writeSlopes(4, roomy));
        assertThrows(IllegalArgumentException.class, () -> instant.writeSlopes(0, FloatBuffer.allocate(9)));
        assertEquals(0, roomy.position());
    }
}
