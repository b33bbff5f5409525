package dev.trochoid.water;

import static dev.trochoid.water.Seas.MONTH;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;
import dev.trochoid.water.wave.Waves;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jtransforms.fft.FloatFFT_2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** FFT seas have the height, direction and irregularity that their descriptions promise. */
class FftStatisticsTest {
    private static final int POINTS = 20_000;

    static Stream<SeaState> seas() {
        double[] hertz = {0.03, 0.06, 0.07, 0.08, 0.12, 0.16, 0.2, 0.3, 0.45};
        double[] twoPeaks = {0, 0.1, 6, 0.4, 0.3, 1.9, 0.9, 0.1, 0.01};
        return Stream.concat(
                IntStream.rangeClosed(1, 12).mapToObj(SeaState::beaufort),
                Stream.of(
                        SeaState.measured(hertz, twoPeaks),
                        SeaState.wind(3).withFetch(20),
                        SeaState.wind(20).withDepth(3),
                        SeaState.wind(0).withSwell(Swell.of(2, 16)),
                        SeaState.wind(4).withSwell(Swell.of(0.1, 18)),
                        SeaState.ofHeight(3, 6).withChoppiness(4)));
    }

    @ParameterizedTest
    @MethodSource("seas")
    void queriedHeightsHaveTheSignificantHeight(SeaState sea) {
        assertEquals(1, measuredHeight(Seas.at(sea.asFft(), MONTH)) / sea.significantHeight(), 0.05);
    }

    @Test
    void everyWindIsFiniteAndACalmIsFlat() {
        WaterSurface surface = Seas.at(SeaState.wind(0).asFft(), 3);
        assertEquals(0, surface.height(1, 2));
        DoubleStream steps = DoubleStream.iterate(0.01, speed -> speed <= 40, speed -> speed + 0.01 + speed / 12);
        for (double speed :
                DoubleStream.concat(steps, DoubleStream.of(1e-9, 40, 150)).toArray()) {
            SeaState sea = SeaState.wind(speed);
            surface.set(Water.of(sea.asFft()));
            WaterSample sample = surface.sample(17, -4, new WaterSample());
            assertTrue(Math.abs(sample.height()) <= 1.5 * sea.significantHeight(), "at " + speed);
            assertTrue(sample.normal().y() > 0.5 && sample.velocity().isFinite(), "at " + speed);
        }
    }

    /** Water moves forward under a crest, and a surface that travels along d rises where it slopes down along d. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 135, 260})
    void wavesTravelWithTheWind(double degrees) {
        Waves sea = SeaState.beaufort(5).towardDegrees(degrees).asFft();
        double[] xs = Seas.scatter(5000, 0, 5000, 1);
        double[] zs = Seas.scatter(5000, 0, 5000, 2);
        WaterSample[] now = Seas.samples(xs.length);
        float[] later = new float[xs.length];
        Seas.at(sea, 10).samples(xs, zs, 0, xs.length, now);
        Seas.at(sea, 10.05).heights(xs, zs, 0, xs.length, later);
        double[] sums = new double[4];
        for (int i = 0; i < xs.length; i++) {
            sums[0] += (later[i] - now[i].height()) * now[i].normal().x();
            sums[1] += (later[i] - now[i].height()) * now[i].normal().z();
            sums[2] += now[i].height() * now[i].velocity().x();
            sums[3] += now[i].height() * now[i].velocity().z();
        }
        assertEquals(0, Math.IEEEremainder(Math.toDegrees(Math.atan2(sums[1], sums[0])) - degrees, 360), 4);
        assertEquals(0, Math.IEEEremainder(Math.toDegrees(Math.atan2(sums[3], sums[2])) - degrees, 360), 4);
    }

    @Test
    void aBlendHasNoLullAndNoJump() {
        SeaState first = SeaState.beaufort(6);
        for (SeaState last : new SeaState[] {first.towardDegrees(1), first.withChoppiness(1.1), SeaState.beaufort(8)}) {
            WaterSurface surface = new WaterSurface(Water.of(first.asFft()).withBlend(last.asFft(), MONTH, 10));
            surface.update(MONTH + 5);
            double halfway = Math.hypot(first.significantHeight(), last.significantHeight()) / Math.sqrt(2);
            assertEquals(1, measuredHeight(surface) / halfway, 0.05);
            assertEquals(halfway, surface.waves().significantHeight(), 1e-6);
            for (double end : new double[] {MONTH, MONTH + 10}) {
                surface.update(end - 0.001);
                float before = surface.height(1e5, 7);
                surface.update(end + 0.001);
                assertEquals(before, surface.height(1e5, 7), 0.01);
            }
        }
    }

    static Stream<SeaState> tiledSeas() {
        return Stream.of(
                SeaState.beaufort(6),
                SeaState.wind(12).withFetch(20_000).towardDegrees(17).withSeed(1));
    }

    @ParameterizedTest
    @MethodSource("tiledSeas")
    void noLagFromThreeToFiftyPeakWavelengthsCorrelatesPastAHalf(SeaState sea) {
        double worst = worstCorrelation(sea);
        assertTrue(worst <= 0.5, "the worst correlation is " + worst);
    }

    /** Over a square of 100 peak wavelengths, with ten samples in each. */
    static double worstCorrelation(SeaState sea) {
        int perWave = 10;
        int side = 100 * perWave;
        int padded = 1536;
        WaterSurface surface = Seas.at(sea.asFft(), 12);
        double spacing = sea.peakWavelength() / perWave;
        double[] xs = IntStream.range(0, side).mapToDouble(i -> i * spacing).toArray();
        double[] zs = new double[side];
        float[] heights = new float[side];
        float[][] field = new float[padded][2 * padded];
        for (int j = 0; j < side; j++) {
            Arrays.fill(zs, j * spacing);
            surface.heights(xs, zs, 0, side, heights);
            System.arraycopy(heights, 0, field[j], 0, side);
        }
        FloatFFT_2D fft = new FloatFFT_2D(padded, padded);
        fft.realForwardFull(field);
        for (float[] row : field) {
            for (int i = 0; i < row.length; i += 2) {
                row[i] = row[i] * row[i] + row[i + 1] * row[i + 1];
                row[i + 1] = 0;
            }
        }
        fft.complexInverse(field, true);
        double worst = 0;
        for (int j = 0; j <= 50 * perWave; j++) {
            for (int i = -50 * perWave; i <= 50 * perWave; i++) {
                double lag = Math.sqrt(i * i + j * j) / perWave;
                double overlap = (double) (side - j) * (side - Math.abs(i)) / (side * side);
                double correlation = field[j][2 * Math.floorMod(i, padded)] / overlap / field[0][0];
                worst = lag >= 3 && lag <= 50 ? Math.max(worst, Math.abs(correlation)) : worst;
            }
        }
        return worst;
    }

    private static double measuredHeight(WaterSurface surface) {
        float[] heights = new float[POINTS];
        surface.heights(Seas.scatter(POINTS, 0, 1e4, 1), Seas.scatter(POINTS, 0, 1e4, 2), 0, POINTS, heights);
        double sum = 0;
        double squares = 0;
        for (float height : heights) {
            sum += height;
            squares += height * height;
        }
        return 4 * Math.sqrt(squares / POINTS - Math.pow(sum / POINTS, 2));
    }
}
