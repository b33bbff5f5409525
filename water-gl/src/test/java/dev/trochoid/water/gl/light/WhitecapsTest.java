package dev.trochoid.water.gl.light;

import static dev.trochoid.water.gl.light.Studio.*;
import static dev.trochoid.water.gl.parts.Shots.surface;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.model.FoamClock;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WhitecapsTest {
    private static final WaterMaterial OCEAN = WaterMaterial.ocean();

    private final Studio studio = new Studio();

    @AfterAll
    void close() {
        studio.close();
    }

    private static WaterView foamFrom(double height) {
        return view(evenSky(1), height, 0, 90, 60).setDebugView(DebugView.FOAM);
    }

    private static double monahan(double wind) {
        return 3.84e-6 * Math.pow(wind, 3.41);
    }

    /** The share of the pixels that foam hides, over several places, seen from a height. */
    private double coverage(WaterView view, double height, int places) {
        double sum = 0;
        for (int place = 0; place < places; place++) {
            sum += mean(studio.shoot(view.setOrigin(3571 * place, height, -1913 * place)), 0);
        }
        return sum / places;
    }

    @ParameterizedTest
    @CsvSource({"10, true", "15, true", "10, false", "15, false"})
    void aFirstFrameFollowsMonahanFromAnyHeight(double wind, boolean fft) {
        SeaState sea = SeaState.wind(wind);
        WaterView view = foamFrom(0);
        WaterHandle water = studio.renderer.add(surface(fft ? sea.asFft() : sea.asGerstner(64), 100), OCEAN);
        double[] coverages = {coverage(view, 40, 24), coverage(view, 200, 6), coverage(view, 20_000, 1)};
        water.remove();
        for (double coverage : coverages) {
            double ratio = coverage / monahan(wind);
            assertTrue(ratio > 0.5 && ratio < 2, Arrays.toString(coverages) + " against " + monahan(wind));
        }
    }

    @Test
    void lowQualityKeepsTheCoverage() {
        WaterSurface gale = surface(SeaState.wind(17).asFft(), 100);
        double medium = mean(studio.shoot(gale, OCEAN, foamFrom(100)), 0);
        studio.renderer.setQuality(Quality.LOW);
        double low = mean(studio.shoot(gale, OCEAN, foamFrom(100)), 0);
        studio.renderer.setQuality(Quality.MEDIUM);
        assertEquals(medium, low, 0.25 * medium);
    }

    @Test
    void aLightBreezeMakesNone() {
        for (Waves waves : List.of(SeaState.wind(3).asFft(), SeaState.wind(3).asGerstner(64))) {
            assertEquals(0, mean(studio.shoot(surface(waves, 100), OCEAN, foamFrom(30)), 0));
        }
    }

    @Test
    void withoutAWindOnlyWavesNearFoldingFoamAndTheirTrailIsBehindThem() {
        GerstnerWave wave = GerstnerWave.ofLength(40).withPhase(Math.PI / 2);
        assertEquals(0, mean(studio.shoot(surface(wave.withSteepness(0.4), 0), OCEAN, foamFrom(30)), 0));
        Picture steep = studio.shoot(surface(wave.withSteepness(0.8), 0), OCEAN, foamFrom(30));
        double behind = mean(steep.crop(MIDDLE - 30, 0, 24, SIDE), 0);
        assertTrue(behind > 0.1 && behind > 3 * mean(steep.crop(MIDDLE + 7, 0, 24, SIDE), 0));
    }

    /** Plays a gale at a frame rate up to 101 s. Frames before the last look at the sky, which is quick. */
    private Picture played(double from, double framesASecond) {
        WaterSurface sea = surface(SeaState.wind(17).asFft(), from);
        WaterHandle water = studio.renderer.add(sea, OCEAN);
        WaterView view = view(Sky.clear(), 200, 0, -90, 10).setDebugView(DebugView.FOAM);
        for (int left = (int) Math.round((101 - from) * framesASecond); left > 0; left--) {
            sea.update(101 - left / framesASecond);
            studio.renderer.render(view);
        }
        sea.update(101);
        Picture picture = studio.shoot(aim(view, 0, 90, 60));
        water.remove();
        return picture;
    }

    @Test
    void foamIsTheSameAtAnyFrameRateAndAfterAJump() {
        Picture fast = played(99.75, 144);
        Picture slow = played(99.75, 20);
        Picture first = played(101, 1);
        double total = mean(fast, 0);
        assertEquals(total, mean(slow, 0), 0.05 * total);
        assertTrue(fast.meanDifference(slow) < 0.1 * total);
        assertEquals(total, mean(first, 0), 0.15 * total);
        assertTrue(fast.meanDifference(first) < 0.3 * total);
        assertEquals(0, first.worstDifference(played(51, 0.02)), "a jump of 50 s");
    }

    @ParameterizedTest
    @CsvSource({"FOAM, 0", "FOAM, 10000", "NORMALS, 10000"})
    void noPatternJumpsAsTheWindTurns(DebugView shown, double x) {
        SeaState gale = SeaState.wind(17);
        WaterSurface sea = new WaterSurface(
                Water.of(gale.asGerstner(16)).withBlend(gale.towardDegrees(90).asGerstner(16), 0, 10));
        WaterHandle water = studio.renderer.add(sea, OCEAN);
        WaterView view = foamFrom(0).setOrigin(x, 40, 0).setDebugView(shown);
        DoubleSummaryStatistics changes = new DoubleSummaryStatistics();
        Picture before = null;
        // Patterns change their direction at 33.75°.
        for (int frame = 0; frame < 600; frame++) {
            sea.update(frame / 60.0);
            Vector3f wind = sea.wind(new Vector3f());
            if (Math.abs(Math.toDegrees(Math.atan2(wind.z, wind.x)) - 33.75) < 2) {
                Picture picture = studio.shoot(view);
                if (before != null) {
                    changes.accept(picture.meanDifference(before));
                }
                before = picture;
            }
        }
        water.remove();
        assertTrue(changes.getCount() > 8 && changes.getMax() < 2 * changes.getAverage(), changes::toString);
    }

    @Test
    void sprayWhitensAGaleOnly() {
        WaterMaterial dry = OCEAN.withSprayAmount(0);
        WaterView view = view(evenSky(1), 9, 0, 8, 60);
        WaterSurface gale = surface(SeaState.beaufort(9).asFft(), 40);
        Picture sprayed = studio.shoot(gale, OCEAN, view);
        Picture plain = studio.shoot(gale, dry, view);
        assertTrue(sprayed.worstDifference(plain) > 0.2 && mean(sprayed, 0) > mean(plain, 0));
        assertEquals(0, sprayed.worstDifference(studio.shoot(gale, OCEAN, view)));
        WaterSurface breeze = surface(SeaState.beaufort(4).asFft(), 40);
        assertEquals(0, studio.shoot(breeze, OCEAN, view).worstDifference(studio.shoot(breeze, dry, view)));
    }

    @Test
    void foamAndSprayStayPutWhenTheOriginShifts() {
        WaterSurface gale = surface(SeaState.beaufort(9).towardDegrees(40).asFft(), 30 * 86_400);
        WaterView view = view(evenSky(1), 9, 0, 15, 60).setOrigin(1e6 - 1e-4, 9, 256 * 4000 - 1e-4);
        Picture before = studio.shoot(gale, OCEAN, view);
        view.setOrigin(1e6 + 1e-4, 9, 256 * 4000 + 1e-4);
        assertTrue(before.meanDifference(studio.shoot(gale, OCEAN, view)) < 0.002);
    }

    @Test
    void theClockReplaysOnlyAfterAJump() {
        FoamClock clock = new FoamClock();
        int replay = clock.advance(10);
        assertEquals(10, clock.time(replay - 1));
        assertTrue(clock.time(0) < 4);
        assertEquals(Double.POSITIVE_INFINITY, clock.elapsed(0));
        assertEquals(0, clock.advance(10));
        assertEquals(1, clock.advance(10.05));
        assertEquals(0.05, clock.elapsed(0), 1e-9);
        assertEquals(4, clock.advance(11));
        assertEquals(replay, clock.advance(2));
        assertEquals(replay, clock.advance(500));
    }
}
