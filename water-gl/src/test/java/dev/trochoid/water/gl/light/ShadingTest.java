package dev.trochoid.water.gl.light;

import static dev.trochoid.water.gl.light.Studio.*;
import static dev.trochoid.water.gl.parts.Shots.surface;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.OutputEncoding;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShadingTest {
    private final Studio studio = new Studio();

    @AfterAll
    void close() {
        studio.close();
    }

    /** Fresnel's equations in their angle form, which the shader does not use. */
    private static double fresnel(double incidence) {
        double refraction = Math.asin(Math.sin(incidence) / 1.333);
        double across = Math.sin(incidence - refraction) / Math.sin(incidence + refraction);
        double along = Math.tan(incidence - refraction) / Math.tan(incidence + refraction);
        return (across * across + along * along) / 2;
    }

    @ParameterizedTest
    @CsvSource({"0, 0.0204", "60, 0.0597", "80, 0.3479"})
    void stillWaterReflectsAsADielectric(double degrees, double reflectance) {
        Picture picture = studio.shootStill(INK, view(evenSky(1), 2, 0, 90 - degrees, 20));
        assertEquals(reflectance, middle(picture, 1), 0.001);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 60", "0.1, 85", "0.25, 60", "0.25, 80", "0.25, 88"})
    void roughWaterReflectsTheMeanOfItsVisibleFacets(double roughness, double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        double reflected = 0;
        double visible = 0;
        for (double x = -3.02; x < 3; x += 0.05) {
            for (double z = -3.02; z < 3; z += 0.05) {
                double facing = Math.max(0, cos + sin * x * roughness);
                double weight = facing * Math.exp(-x * x - z * z);
                visible += weight;
                reflected +=
                        weight * fresnel(Math.acos(facing / Math.sqrt(1 + roughness * roughness * (x * x + z * z))));
            }
        }
        Picture picture = studio.shootStill(INK.withRoughness(roughness), view(evenSky(1), 2, 0, 90 - degrees, 2));
        assertEquals(reflected / visible, middle(picture, 1), 0.04);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.1, 0.2})
    void roughnessSpreadsTheSunsLightAndKeepsItsEnergy(double roughness) {
        WaterView view = view(evenSky(0), 2, 0, 90, 110).setSun(new Vector3f(0, 1, 0), new Vector3f(1));
        Picture picture = studio.shootStill(INK.withRoughness(roughness), view);
        double pixel = 2 * Math.tan(Math.toRadians(55)) / SIDE;
        double flux = 0;
        for (int y = -MIDDLE; y <= MIDDLE; y++) {
            for (int x = -MIDDLE; x <= MIDDLE; x++) {
                double cosineSquared = 1 / (1 + pixel * pixel * (x * x + y * y));
                flux += picture.get(MIDDLE + x, MIDDLE + y, 1) * cosineSquared * cosineSquared * pixel * pixel;
            }
        }
        // A white matt surface would give back pi.
        assertEquals(0.0204, flux / Math.PI, 0.002);
    }

    @Test
    void theFarSeaIsAsRoughAsCoxAndMunkMeasured() {
        WaterView view = view(evenSky(1), 20_000, 0, 90, 60).setDebugView(DebugView.ROUGHNESS);
        SeaState sea = SeaState.wind(10);
        for (Waves waves : List.of(sea.asFft(), sea.asGerstner(32))) {
            double slope = mean(studio.shoot(surface(waves, 0), WaterMaterial.ocean(), view), 0);
            assertEquals(Math.sqrt(0.003 + 0.00512 * 10), slope, 0.04);
        }
    }

    @Test
    void farGlitterDoesNotTwinkleAsTheCameraMoves() {
        WaterSurface sea = surface(SeaState.wind(8).asFft(), 3);
        WaterView view = view(evenSky(0), 300, 0, 8, 10).setSun(direction(0, 15), new Vector3f(1));
        Picture before = studio.shoot(sea, INK, view);
        // A quarter of a pixel.
        Picture after = studio.shoot(sea, INK, view.setOrigin(0.7, 300, 0));
        assertTrue(mean(before, 1) > 0.3);
        assertTrue(before.meanDifference(after) < 0.05 * mean(before, 1));
    }

    @Test
    void deepWaterHasTheColourOfWhatIsInIt() {
        WaterView view = view(evenSky(0), 2, 0, 90, 10).setSun(direction(0, 30), new Vector3f(1));
        Picture tropical = studio.shootStill(WaterMaterial.tropical(), view);
        Picture coastal = studio.shootStill(WaterMaterial.coastal(), view);
        Picture muddy = studio.shootStill(WaterMaterial.muddy(), view);
        assertTrue(middle(tropical, 2) > middle(tropical, 1) && middle(tropical, 1) > middle(tropical, 0));
        assertTrue(middle(coastal, 1) > middle(coastal, 2) && middle(coastal, 1) > middle(coastal, 0));
        assertTrue(middle(muddy, 0) > middle(muddy, 1) && middle(muddy, 1) > middle(muddy, 2));
        // Gordon's 0.33 b / (a + b), for a backscatter b of 6 % of 5, under a sun 30 degrees high, less Fresnel's 2 %.
        Picture grey = studio.shootStill(
                INK.withAbsorption(0.7, 0.7, 0.7).withScattering(5, 5, 5).withCrestGlow(0), view);
        assertEquals(0.33 * 0.3 * 0.5 * 0.98, middle(grey, 0), 0.001);
    }

    @Test
    void crestsGlowAgainstTheSunOnly() {
        WaterSurface wave = surface(GerstnerWave.ofLength(20).withSteepness(0.4).towardDegrees(90), 0);
        WaterMaterial matt = WaterMaterial.ocean().withGlitter(0);
        double[] glow = new double[2];
        for (int behind = 0; behind < 2; behind++) {
            WaterView view = view(evenSky(0), 2.5, 0, 8, 15).setSun(direction(180 * behind, 8), new Vector3f(1));
            glow[behind] =
                    mean(studio.shoot(wave, matt, view), 1) - mean(studio.shoot(wave, matt.withCrestGlow(0), view), 1);
        }
        assertTrue(glow[0] > 0.02 && glow[1] < 0.05 * glow[0], glow[0] + " against " + glow[1]);
    }

    @Test
    void theHostsFogFollowsItsCurve() {
        WaterView view = view(evenSky(0), 100, 0, 30, 10);
        Vector3f white = new Vector3f(1);
        assertEquals(1 - Math.exp(-0.6), middle(studio.shootStill(INK, view.setFog(white, 0.003)), 0), 0.002);
        assertEquals(1 - Math.exp(-0.36), middle(studio.shootStill(INK, view.setSquaredFog(white, 0.003)), 0), 0.002);
        assertEquals(0.25, middle(studio.shootStill(INK, view.setLinearFog(white, 100, 500)), 0), 0.002);
        assertEquals(0, middle(studio.shootStill(INK, view.clearFog()), 0));
    }

    @Test
    void twoPercentOfTheContrastIsLeftAtTheVisibility() {
        WaterView view = view(evenSky(1).withVisibility(100), 50, 0, 30, 10);
        assertEquals(0.02, (1 - middle(studio.shootStill(INK, view), 1)) / (1 - 0.0597), 0.003);
    }

    @ParameterizedTest
    @CsvSource({"0.002, 0.02584", "0.18, 0.46136", "1, 1"})
    void displayOutputIsSrgbAfterExposure(float linear, double encoded) {
        WaterView view = view(evenSky(0), 100, 0, 90, 10)
                .setFog(new Vector3f(linear / 4), 1)
                .setExposure(4);
        // The compute path hands its colours on as half floats, whose steps are a thousandth apart.
        assertEquals(linear, middle(studio.shootStill(INK, view), 0), 1e-3 * linear);
        assertEquals(
                encoded,
                middle(studio.shootStill(INK, view.setOutputEncoding(OutputEncoding.DISPLAY)), 0),
                1e-3 * encoded);
    }

    @Test
    void debugViewsShowTheirQuantities() {
        WaterView view = view(evenSky(1), 2, 0, 30, 10).setExposure(9);
        assertEquals(1, middle(studio.shootStill(INK, view.setDebugView(DebugView.NORMALS)), 1), 1e-4);
        assertEquals(0.0597, middle(studio.shootStill(INK, view.setDebugView(DebugView.FRESNEL)), 0), 1e-3);
        view.setDebugView(DebugView.ROUGHNESS);
        assertEquals(0.2, middle(studio.shootStill(INK.withRoughness(0.2), view), 0), 1e-4);
        WaterSurface crest =
                surface(GerstnerWave.ofLength(40).withSteepness(0.3).withPhase(Math.PI / 2), 0);
        view = view(evenSky(1), 10, 0, 90, 10).setDebugView(DebugView.COMPRESSION);
        assertEquals(0.3, middle(studio.shoot(crest, INK, view), 0), 0.01);
    }

    @Test
    void aNewMaterialCompilesNothing() {
        WaterView view = view(evenSky(1), 5, 0, 40, 40);
        WaterHandle water = studio.renderer.add(surface(SeaState.wind(8).asGerstner(8), 0), INK);
        Picture before = studio.shoot(view);
        int programs = programs();
        water.setMaterial(WaterMaterial.muddy().withRoughness(0.3).withFoamAmount(4));
        assertTrue(studio.shoot(view).meanDifference(before) > 0.02);
        assertEquals(programs, programs());
        water.remove();
    }

    private static int programs() {
        int count = 0;
        for (int name = 1; name < 1000; name++) {
            count += glIsProgram(name) ? 1 : 0;
        }
        return count;
    }

    @Test
    void everyPixelIsFiniteAtTheEndsOfEveryRange() {
        WaterSurface sea = surface(SeaState.beaufort(11).asFft(), 5);
        WaterMaterial most =
                WaterMaterial.ocean().withAbsorption(0.001, 0.001, 0.001).withScattering(1000, 1000, 1000);
        for (WaterMaterial material :
                List.of(INK, most.withRoughness(0.5).withFoamAmount(4).withSprayAmount(4))) {
            for (double sun : new double[] {90, 0, -90}) {
                for (double down : new double[] {0, 90}) {
                    WaterView view = view(Sky.clear().withBrightness(10_000), 12, 0, down, 100);
                    Picture picture = studio.shoot(sea, material, view.setSun(direction(0, sun), new Vector3f(1e6f)));
                    assertTrue(Double.isFinite(picture.meanDifference(picture)), material + " " + sun + " " + down);
                }
            }
        }
    }
}
