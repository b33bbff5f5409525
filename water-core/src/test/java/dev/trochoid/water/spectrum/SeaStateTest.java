package dev.trochoid.water.spectrum;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.wave.Wind;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeaStateTest {
    private static final SeaState SEA = SeaState.wind(10);

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "2, 5, 0.2",
        "3, 9, 0.6",
        "4, 13, 1",
        "5, 19, 2",
        "6, 24, 3",
        "6.5, 27, 3.5",
        "7, 30, 4",
        "8, 37, 5.5",
        "9, 44, 7",
        "10, 52, 9",
        "12, 68, 14"
    })
    void beaufortHasTheTablesWindAndHeight(double force, double knots, double height) {
        for (Spectrum spectrum : Spectrum.values()) {
            SeaState sea = SeaState.beaufort(force).withSpectrum(spectrum);
            assertEquals(knots * 0.514444, sea.wind().speed(), 1e-4);
            assertEquals(height, sea.significantHeight(), 1e-9);
            assertTrue(height / sea.peakWavelength() < 1 / 15.0, "no steeper than real seas");
        }
    }

    @Test
    void aChangeOfForceKeepsAllElse() {
        Swell swell = Swell.of(1, 11);
        assertEquals(
                SeaState.beaufort(7.5).withFetch(9000).towardDegrees(40).withSwell(swell),
                SeaState.wind(3)
                        .withFetch(9000)
                        .towardDegrees(40)
                        .withSwell(swell)
                        .withBeaufort(7.5));
        assertEquals(
                SeaState.beaufort(2), SeaState.ofHeight(3, 8).withWindSpeed(20).withBeaufort(2));
        assertEquals(7.5, SeaState.beaufort(7.5).beaufortNumber(), 1e-12);
        assertEquals(6, SeaState.wind(24 * 0.514444).beaufortNumber(), 1e-4);
        assertEquals(12, SeaState.wind(100).beaufortNumber());
    }

    @Test
    void aShortFetchLowersABeaufortSeaToThatOfItsWind() {
        SeaState gale = SeaState.beaufort(8).withFetch(5000);
        double expected = SeaState.wind(gale.wind().speed()).withFetch(5000).significantHeight();
        assertEquals(expected, gale.significantHeight(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"Infinity, 156.131", "10, 92.374", "2, 43.700"})
    void aWantedSeaKeepsItsHeightAndPeriodAtAnyDepth(double depth, double wavelength) {
        SeaState sea = SeaState.ofHeight(1.5, 10).withDepth(depth);
        assertEquals(1.5, sea.significantHeight(), 1e-12);
        assertEquals(10, sea.peakPeriod(), 1e-9);
        assertEquals(wavelength, sea.peakWavelength(), 1e-3);
    }

    @Test
    void aStormInTheShallowsStopsAtTheBreakingHeight() {
        assertTrue(SeaState.wind(40).withDepth(0.5).significantHeight() <= 0.78 * 0.5);
    }

    @Test
    void aSwellAddsAsSquaresAndLeadsWhenItIsHigher() {
        SeaState sea = SeaState.ofHeight(3, 7).withSwell(Swell.of(4, 15));
        assertEquals(5, sea.significantHeight(), 1e-12);
        assertEquals(15, sea.peakPeriod(), 1e-9);
    }

    @Test
    void everyWindIsFiniteAndRaisesAHigherSea() {
        assertEquals(0, SeaState.wind(0).significantHeight());
        assertEquals(List.of(), SeaState.wind(0).asGerstner(64).harmonics());
        double before = 0;
        for (int hundredths = 1; hundredths <= 4000; hundredths++) {
            double height = SeaState.wind(hundredths / 100.0).asGerstner(8).significantHeight();
            assertTrue(height > before && height < 40, "at " + hundredths);
            before = height;
        }
    }

    @Test
    void seasAreValues() {
        List<SeaState> seas = variants();
        assertEquals(seas, variants());
        assertEquals(seas.hashCode(), variants().hashCode());
        assertEquals(seas.size(), new HashSet<>(seas).size());
        assertEquals(
                seas.size(), seas.stream().map(SeaState::toString).distinct().count());
        assertEquals(SEA.towardDegrees(-90), SEA.towardDegrees(270).withSpreading(Spreading.DONELAN_BANNER));
        assertEquals(new Wind(10, 270), SEA.towardDegrees(-90).wind());
    }

    @Test
    void itPrintsAsTheJavaThatMakesIt() {
        assertEquals(
                "SeaState.wind(10).withFetch(100000).towardDegrees(30).withSeed(8589934592L)",
                SEA.withSeed(1L << 33).towardDegrees(30).withFetch(1e5).toString());
    }

    @Test
    void aMeasuredSeaCopiesItsArrays() {
        double[] densities = {1, 1};
        SeaState sea = SeaState.measured(new double[] {0.1, 0.2}, densities);
        densities[0] = 5;
        assertEquals(measured(0.1, 0.2, 1), sea);
    }

    @Test
    void badNumbersAreRefused() {
        assertRefusesEach("wind", SeaState::wind, -1, 151, POSITIVE_INFINITY);
        assertRefusesEach("force", SeaState::beaufort, -0.1, 12.1);
        assertRefusesEach("significantHeight", h -> SeaState.ofHeight(h, 8), -1, 101);
        assertRefusesEach("peakPeriod", t -> Swell.of(1, t), 0, 101);
        assertRefusesEach("fetch", SEA::withFetch, 0);
        assertRefusesEach("depth", SEA::withDepth, 0);
        assertRefusesEach("direction", SEA::towardDegrees, POSITIVE_INFINITY);
        assertRefusesEach("choppiness", SEA::withChoppiness, -1, 5);
        assertRefusesEach("spread", Spreading::ofDegrees, 0, 90);
        assertRefusesEach("hertz", SEA::spectralDensity, -1);
        assertRefusesEach("angularFrequency", SEA::shareBelow, -1);
        assertRefusesEach("count", n -> SEA.asGerstner((int) n), 0, 2049);
    }

    @Test
    void badSpectraAreRefused() {
        assertRefusesEach("frequenciesHz[1]", f -> measured(0.1, f, 1), 0.1, 0.05, 31);
        assertRefusesEach("squareMetresPerHz[0]", s -> measured(0.1, 0.2, s), -1, POSITIVE_INFINITY);
        assertRefused("significantHeight", () -> measured(0.1, 0.2, 1e6));
        assertRefused("frequenciesHz.length", () -> SeaState.measured(new double[1], new double[1]));
        assertRefused("squareMetresPerHz.length", () -> SeaState.measured(new double[2], new double[3]));
    }

    @Test
    void settingsThatWouldBeIgnoredAreRefused() {
        assertRefused("fetch", () -> SeaState.ofHeight(1, 5).withFetch(100));
        assertRefused("wind", () -> SEA.withWindSpeed(3));
        assertRefused("spectrum", () -> measured(0.1, 0.2, 1).withSpectrum(Spectrum.PHILLIPS));
    }

    private static SeaState measured(double fromHertz, double toHertz, double density) {
        return SeaState.measured(new double[] {fromHertz, toHertz}, new double[] {density, density});
    }

    private static List<SeaState> variants() {
        return List.of(
                SeaState.wind(10),
                SeaState.beaufort(10),
                SeaState.ofHeight(2, 8),
                SeaState.ofHeight(2, 8).withWindSpeed(1),
                measured(0.1, 0.2, 1),
                measured(0.1, 0.2, 2),
                SEA.withFetch(100),
                SEA.towardDegrees(1),
                SEA.withSpectrum(Spectrum.JONSWAP),
                SEA.withSpreading(Spreading.ofDegrees(20)),
                SEA.withSwell(Swell.of(1, 10)),
                SEA.withSwell(Swell.of(1, 10).towardDegrees(5)),
                SEA.withDepth(5),
                SEA.withChoppiness(0),
                SEA.withSeed(1));
    }
}
