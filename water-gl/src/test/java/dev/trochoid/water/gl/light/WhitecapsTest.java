package dev.trochoid.water.gl.light;

import static dev.trochoid.water.gl.light.Studio.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.FoamClock;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WhitecapsTest {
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

    /** The share of the pixels that foam hides, over first frames at several places. */
    private double coverage(Waves waves, double height, int places) {
        WaterView view = foamFrom(height);
        WaterHandle water = studio.renderer.add(surface(waves, 100), WaterMaterial.ocean());
        double sum = 0;
        for (int place = 0; place < places; place++) {
            sum += mean(studio.shoot(view.setOrigin(3571 * place, height, -1913 * place)), 0);
        }
        water.remove();
        return sum / places;
    }

    @ParameterizedTest
    @CsvSource({"10, 25, 40", "10, 150, 6", "10, 3000, 1", "15, 25, 40", "15, 150, 6", "15, 3000, 1"})
    void anFftSeaFollowsMonahanFromAnyHeight(double wind, double height, int places) {
        double ratio = coverage(SeaState.wind(wind).asFft(), height, places) / monahan(wind);
        assertTrue(ratio > 0.5 && ratio < 2, "ratio " + ratio);
    }

    @ParameterizedTest
    @CsvSource({"10, 60, 12", "15, 60, 12", "15, 20000, 1"})
    void aGerstnerSeaFollowsMonahan(double wind, double height, int places) {
        double ratio = coverage(SeaState.wind(wind).asGerstner(64), height, places) / monahan(wind);
        assertTrue(ratio > 0.5 && ratio < 2, "ratio " + ratio);
    }

    @Test
    void aLightBreezeMakesNone() {
        assertEquals(0, coverage(SeaState.wind(3).asFft(), 30, 3));
        assertEquals(0, coverage(SeaState.wind(3).asGerstner(64), 30, 3));
    }

    @Test
    void withoutAWindOnlyWavesNearFoldingFoamAndTheirTrailIsBehindThem() {
        GerstnerWave wave = GerstnerWave.ofLength(40).withPhase(Math.PI / 2);
        assertEquals(
                0, mean(studio.shoot(surface(wave.withSteepness(0.4), 0), WaterMaterial.ocean(), foamFrom(30)), 0));
        Picture steep = studio.shoot(surface(wave.withSteepness(0.8), 0), WaterMaterial.ocean(), foamFrom(30));
        double behind = mean(steep.crop(MIDDLE - 30, 0, 24, SIDE), 0);
        assertTrue(behind > 0.1 && behind > 3 * mean(steep.crop(MIDDLE + 7, 0, 24, SIDE), 0));
    }

    /** Plays a gale at a frame rate up to 101 s. Frames before the last look at the sky, which is quick. */
    private Picture played(double from, double framesASecond) {
        WaterSurface sea = surface(SeaState.wind(17).asFft(), from);
        WaterHandle water = studio.renderer.add(sea, WaterMaterial.ocean());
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
        Picture fast = played(100.25, 144);
        Picture slow = played(100.25, 20);
        Picture first = played(101, 1);
        double total = mean(fast, 0);
        assertEquals(total, mean(slow, 0), 0.05 * total);
        assertTrue(fast.meanDifference(slow) < 0.1 * total);
        assertEquals(total, mean(first, 0), 0.15 * total);
        assertTrue(fast.meanDifference(first) < 0.3 * total);
        assertEquals(0, first.worstDifference(played(51, 0.02)), "a jump of 50 s");
    }

    @Test
    void sprayRisesAboveTheCrestsOfAGaleOnly() {
        WaterMaterial dry = WaterMaterial.ocean().withSprayAmount(0);
        WaterView view = view(evenSky(1), 9, 0, 8, 60);
        WaterSurface gale = surface(SeaState.beaufort(9).asFft(), 40);
        Picture sprayed = studio.shoot(gale, WaterMaterial.ocean(), view);
        assertTrue(mean(sprayed, 0) > 1.02 * mean(studio.shoot(gale, dry, view), 0));
        assertEquals(0, sprayed.worstDifference(studio.shoot(gale, WaterMaterial.ocean(), view)));
        WaterSurface breeze = surface(SeaState.beaufort(4).asFft(), 40);
        assertEquals(
                0, studio.shoot(breeze, WaterMaterial.ocean(), view).worstDifference(studio.shoot(breeze, dry, view)));
    }

    @Test
    void foamAndSprayStayPutWhenTheOriginShifts() {
        WaterSurface gale = surface(SeaState.beaufort(9).towardDegrees(40).asFft(), 30 * 86_400);
        WaterView view = view(evenSky(1), 9, 0, 15, 60).setOrigin(1e6 - 1e-4, 9, 256 * 4000 - 1e-4);
        Picture before = studio.shoot(gale, WaterMaterial.ocean(), view);
        view.setOrigin(1e6 + 1e-4, 9, 256 * 4000 + 1e-4);
        assertTrue(before.meanDifference(studio.shoot(gale, WaterMaterial.ocean(), view)) < 0.002);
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
