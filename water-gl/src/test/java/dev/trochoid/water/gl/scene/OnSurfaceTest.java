package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Outline;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OnSurfaceTest extends Tank {
    /** Fresnel's reflectance, by the sines and tangents of the two angles. */
    private static double reflectance(double degrees) {
        double sum = Math.toRadians(degrees) + refractedRadians(degrees);
        double difference = Math.toRadians(degrees) - refractedRadians(degrees);
        return 0.5
                * (Math.pow(Math.sin(difference) / Math.sin(sum), 2)
                        + Math.pow(Math.tan(difference) / Math.tan(sum), 2));
    }

    /** A red wall 3 m high and 20 m off, whose foot under water is green. */
    private void wall() {
        water.setMaterial(CLEAR.withAbsorption(1000, 1000, 1000));
        box(new Vector3f(-2, 0, -21), new Vector3f(3, 3, -20), 1, 0, 0);
        box(new Vector3f(-2, -5, -21), new Vector3f(3, -0.01f, -20), 0, 1, 0);
        aim(2, 5, 50);
    }

    private void assertWallIsMirrored(Picture picture) {
        double expected = reflectance(Math.toDegrees(Math.atan2(20, 2 + 1.5)));
        assertEquals(expected, at(picture, 0, -1.5, -20, 0), 0.02);
        for (double[] inside : new double[][] {{-1.5, -1}, {2.5, -1}, {0, -0.5}, {0, -2.5}}) {
            assertTrue(at(picture, inside[0], inside[1], -20, 0) > 0.15, Arrays.toString(inside));
            assertEquals(0, at(picture, inside[0], inside[1], -20, 1), 0.01, Arrays.toString(inside));
        }
        for (double[] outside : new double[][] {{-2.6, -1}, {3.6, -1}, {0, -3.6}}) {
            assertEquals(0, at(picture, outside[0], outside[1], -20, 0), 0.01, Arrays.toString(outside));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HIGH"})
    void theScreenIsMirroredWhereAMirrorWouldShowIt(Quality quality) {
        renderer.setQuality(quality);
        view.scene().set(Effect.SCREEN_REFLECTIONS, true);
        wall();
        assertWallIsMirrored(shoot());
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, true", "HIGH, true", "MEDIUM, false", "HIGH, false"})
    void soItIsThroughAnOrthographicLensAndAnOffCentreOne(Quality quality, boolean parallel) {
        renderer.setQuality(quality);
        view.scene().set(Effect.SCREEN_REFLECTIONS, true);
        wall();
        if (parallel) {
            viewMatrix.setLookAt(0, 2, 0, 0, -1.5f, -20, 0, 1, 0);
            projection.setOrtho(-5, 5, -4, 6, -20, 100);
        } else {
            projection.setFrustum(-0.025f, 0.06f, -0.03f, 0.05f, 0.1f, 5000);
        }
        assertWallIsMirrored(shoot());

        MirrorCamera mirror = new MirrorCamera().set(view, 0);
        try (OffscreenTarget picture = new OffscreenTarget(context, 200, 160, TargetFormat.DISPLAY.withTextures())) {
            drawBoxes(new Matrix4f(mirror.projectionMatrix()).mul(mirror.viewMatrix()), 0);
            view.scene().set(Effect.SCREEN_REFLECTIONS, false).setPlanarReflection(picture.colourName(), mirror);
            assertWallIsMirrored(shoot());
        }
    }

    @Test
    void pondsThatAreDrawnTogetherEachMirrorAtTheirOwnLevel() {
        view.scene().set(Effect.SCREEN_REFLECTIONS, true);
        wall();
        surface.set(Water.of(CALM).withOutline(Outline.circle(0, -16, 13)));
        WaterSurface nearer = new WaterSurface(Water.of(CALM).withLevel(-3).withOutline(Outline.circle(0, 0, 1)));
        nearer.update(surface.time());
        WaterHandle second = renderer.add(nearer, CLEAR.withAbsorption(1000, 1000, 1000));
        try {
            assertWallIsMirrored(shoot());
        } finally {
            second.remove();
        }
    }

    @Test
    void aReflectionThatLeavesTheScreenFadesIntoTheSky() {
        view.setSky(evenSky(1)).scene().set(Effect.SCREEN_REFLECTIONS, true);
        water.setMaterial(CLEAR.withAbsorption(1000, 1000, 1000));
        box(new Vector3f(-50, 0, -21), new Vector3f(50, 100, -20), 0, 1, 0);
        aim(2, 12, 50);
        Picture picture = shoot();
        // Green is in both the sky and the wall, so this is the sky's share.
        double[] sky = IntStream.range(0, (int) pixelOf(0, -0.5, -20).y)
                .mapToDouble(y -> picture.get(MIDDLE, y, 0) / picture.get(MIDDLE, y, 1))
                .toArray();
        assertEquals(1, sky[0], 0.01);
        assertEquals(0, sky[sky.length - 1], 0.01);
        for (int y = 1; y < sky.length; y++) {
            assertEquals(sky[y - 1], sky[y], 0.25, "row " + y);
        }
    }

    @Test
    void aPlanarReflectionLinesUpAndLeavesOutWhatIsUnderWater() {
        wall();
        // The host's y = 0 is the water's level, far from the world's.
        surface.set(Water.of(CALM).withLevel(700));
        view.setOrigin(1e6, 700, -1e6).setCamera(viewMatrix, projection);
        MirrorCamera mirror = new MirrorCamera().set(view, 700);
        try (OffscreenTarget picture = new OffscreenTarget(context, 200, 160, TargetFormat.DISPLAY.withTextures())) {
            drawBoxes(new Matrix4f(mirror.projectionMatrix()).mul(mirror.viewMatrix()), 0);
            view.scene().setPlanarReflection(picture.colourName(), mirror);
            assertWallIsMirrored(shoot());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShadowPutsOutTheGlitter(boolean reversed) {
        water.setMaterial(CLEAR.withRoughness(0.3).withGlitter(1));
        view.setSun(new Vector3f(0, 1, -1), new Vector3f(1)).scene().set(Effect.CAUSTICS, false);
        box(new Vector3f(0, 10, -16), new Vector3f(5, 10.1f, -10), 0, 0, 0);
        aim(3, 45, 40);
        try (OffscreenTarget unused = castShadows(reversed)) {
            Picture picture = shoot();
            assertTrue(at(picture, -0.5, 0, -3, 1) > 0.05);
            assertEquals(0, at(picture, 0.5, 0, -3, 1), 1e-5);
        }
    }

    @Test
    void aLampGlintsAsASunOfItsBrightnessThereDoes() {
        water.setMaterial(CLEAR.withRoughness(0.2).withGlitter(1));
        aim(3, 45, 40);
        PointLight lamp = new PointLight().setPosition(5000, 4, -7).setColour(new Vector3f(32, 16, 0));
        view.setOrigin(5000, 0, 0).scene().set(Effect.CAUSTICS, false).add(lamp);
        Picture byLamp = shoot();
        lamp.setRange(5);
        assertEquals(0, middle(shoot(), 0), 1e-6);
        // The lamp is the square root of 32 metres from the middle pixel's water. Facets there all face it.
        double facets = reflectance(45) / (4 * 0.2 * 0.2 * Math.cos(Math.PI / 4));
        assertEquals(facets, middle(byLamp, 0), 0.05 * facets);
        assertEquals(facets / 2, middle(byLamp, 1), 0.05 * facets);
    }
}
