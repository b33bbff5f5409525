package dev.trochoid.water.gl.scene;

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
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2d;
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

    private Picture caustics(Waves waves, double depth) {
        setWaves(waves);
        boxes.clear();
        floor(depth);
        // From just under the troughs, so that the surface bends no ray to the eye.
        aim(-0.5, 90, 60);
        projection.setOrthoSymmetric(4, 4, 0, 100);
        view.scene().set(Effect.LIGHT_SHAFTS, false);
        return shoot();
    }

    private static double deviation(Picture picture) {
        double mean = all(picture, 1).getAverage();
        return Math.sqrt(IntStream.range(0, SIDE * SIDE)
                .mapToDouble(i -> Math.pow(picture.get(i % SIDE, i / SIDE, 1) - mean, 2))
                .average()
                .orElseThrow());
    }

    @Test
    void causticsMoveLightAboutButKeepItsMeanAndFadeWithDepth() {
        view.setSun(new Vector3f(0.5f, 1, 0.2f), new Vector3f(1));
        for (Waves waves : List.of(RIPPLES, SeaState.beaufort(4).withSeed(1).asGerstner(32))) {
            for (double depth : new double[] {2, 4, 9}) {
                // A long wave may gather light on all of one small patch.
                double mean = 0;
                for (int patch = 0; patch < 5; patch++) {
                    view.setOrigin(7.3 * patch, 0, 0);
                    mean += all(caustics(waves, depth), 1).getAverage() / Math.exp(-0.001 * depth) / 5;
                }
                assertEquals(1, mean, 0.05, "at " + depth + " m");
            }
        }
        Picture shallow = caustics(RIPPLES, 3);
        assertTrue(deviation(shallow) > 0.3);
        double deep = deviation(caustics(RIPPLES, 15));
        assertTrue(deep < 0.5 * deviation(shallow), () -> deep + " against " + deviation(shallow));
        assertTrue(IntStream.range(0, SIDE)
                .anyMatch(x -> Math.abs(shallow.get(x, MIDDLE, 0) - shallow.get(x, MIDDLE, 2)) > 0.1));
    }

    @Test
    void aCrestFocusesTheSunAlongItsRefractedRay() {
        double depth = 3.6;
        double amplitude = 0.03;
        Waves swell = SineWave.ofLength(2).withAmplitude(amplitude).withPhase(Math.PI / 2);
        view.setSun(new Vector3f(0, 1, 0), new Vector3f(1));
        Picture overhead = caustics(swell, depth);
        double gathering = depth * (1 - 1 / INDEX) * amplitude * Math.PI * Math.PI;
        assertEquals(1 / (1 - gathering), at(overhead, 0, -depth, 0, 1), 0.06);
        assertEquals(1 / (1 + gathering), at(overhead, 1, -depth, 0, 1), 0.03);

        view.setSun(new Vector3f(-1, (float) Math.sqrt(3), 0), new Vector3f(1));
        Picture slanted = caustics(swell, depth);
        double landing = depth * Math.tan(refractedRadians(30));
        assertTrue(at(slanted, landing, -depth, 0, 1) > 1.3);
        assertEquals(at(slanted, landing - 0.4, -depth, 0, 1), at(slanted, landing + 0.4, -depth, 0, 1), 0.1);
    }

    @Test
    void causticsReachFarBeyondTheRaysThatAreCast() {
        view.setSun(new Vector3f(0, 1, 0), new Vector3f(1));
        double near = deviation(caustics(RIPPLES, 3));
        // The same few metres of floor, but far off to the side of the camera.
        projection.setOrtho(18, 22, -2, 2, 0, 100);
        Picture far = shoot();
        assertEquals(near, deviation(far), 0.25 * near);
        assertEquals(1, all(far, 1).getAverage(), 0.05);
    }

    @Test
    void causticsLeaveAWallThatFacesAwayFromTheSun() {
        setWaves(RIPPLES);
        box(new Vector3f(-20, -20, -4), new Vector3f(20, -0.5f, -3), 1, 1, 1);
        aim(-3, 0, 50);
        view.scene().set(Effect.LIGHT_SHAFTS, false);
        view.setSky(evenSky(0.2f)).setSun(new Vector3f(0, 1, 0.6f), new Vector3f(1));
        assertTrue(deviation(shoot()) > 0.15);
        view.setSun(new Vector3f(0, 1, -0.6f), new Vector3f(1));
        assertEquals(0, deviation(shoot()), 0.005);
    }

    @Test
    void causticsStayPutWhenTheOriginShiftsAndAreAbsentInShadow() {
        view.setSun(new Vector3f(0, 1, 0), new Vector3f(1)).setOrigin(1e7, 0, -1e7);
        Picture lit = caustics(RIPPLES, 3);
        assertTrue(deviation(lit) > 0.3, () -> "deviation " + all(lit, 1));
        view.setOrigin(1e7 - 64, 0, -1e7);
        viewMatrix.translate(-64, 0, 0);
        assertEquals(0, lit.meanDifference(shoot()), 0.002);

        view.setOrigin(1e7, 0, -1e7);
        viewMatrix.translate(64, 0, 0);
        box(new Vector3f(0, 5, -10), new Vector3f(10, 6, 10), 0, 0, 0);
        try (OffscreenTarget unused = castShadows(false)) {
            Picture half = shoot();
            for (int i = 0; i < SIDE * (MIDDLE - 10); i++) {
                assertEquals(lit.get(i / SIDE, i % SIDE, 1), half.get(i / SIDE, i % SIDE, 1), 1e-3);
                assertEquals(1, half.get(SIDE - 1 - i / SIDE, i % SIDE, 1), 0.005);
            }
        }
    }

    @Test
    void anFftSeasCausticsShowFromAboveAtAnyDistanceFromTheOriginButNotInShadow() {
        setWaves(SeaState.beaufort(3).withSeed(1).asFft());
        view.setSun(new Vector3f(0, 1, 0), new Vector3f(1));
        floor(3);
        box(new Vector3f(0, 9, -10), new Vector3f(10, 10, 10), 0, 0, 0);
        aim(2, 90, 70);
        try (OffscreenTarget unused = castShadows(false)) {
            for (double x : new double[] {0, 1e4, -1e7}) {
                view.setOrigin(x, 0, x);
                Picture picture = shoot();
                DoubleSummaryStatistics sunlit = all(picture.crop(0, 0, MIDDLE - 12, SIDE), 1);
                DoubleSummaryStatistics shaded = all(picture.crop(MIDDLE + 12, 0, MIDDLE - 12, SIDE), 1);
                assertEquals(0, shaded.getMax() - shaded.getMin(), 0.02, "at " + x);
                assertTrue(sunlit.getMax() > 2 * sunlit.getMin(), "at " + x);
                assertEquals(1, sunlit.getAverage() / shaded.getAverage(), 0.1, "at " + x);
            }
        }
    }

    @Test
    void motionVectorsFollowTheWaterAndTheCamera() {
        GerstnerWave wave = GerstnerWave.ofLength(12).withSteepness(0.3).towardDegrees(20);
        setWaves(wave);
        box(new Vector3f(1, -1, -6), new Vector3f(2, 2, -5), 0, 0, 0);
        try (OffscreenTarget motion = new OffscreenTarget(context, SIDE, SIDE, TargetFormat.FLOAT.withTextures())) {
            view.setOrigin(1e6, 0, 0).scene().setMotionTarget(motion.colourName());
            aim(4, 40, 50);
            shoot();
            Vector3f[] before = new Vector3f[5];
            Vector2d[] seen = new Vector2d[before.length];
            for (int i = 0; i < before.length; i++) {
                before[i] = surface.displacement(1e6 - 0.4 * i, -4 - i, new Vector3f())
                        .add(-0.4f * i, 0, -4 - i);
                seen[i] = pixelOf(before[i].x, before[i].y, before[i].z);
            }
            surface.update(0.1);
            viewMatrix.translate(0.1f, 0, 0.05f).rotateY(0.01f);
            motion.clear(7, 7, 7, 1);
            shoot();
            Picture vectors = motion.read();
            for (int i = 0; i < before.length; i++) {
                Vector3f now = surface.displacement(1e6 - 0.4 * i, -4 - i, new Vector3f())
                        .add(-0.4f * i, 0, -4 - i);
                Vector2d moved = pixelOf(now.x, now.y, now.z).sub(seen[i]);
                assertTrue(now.distance(before[i]) > 0.1);
                assertEquals(moved.x, SIDE * at(vectors, now.x, now.y, now.z, 0), 0.1);
                assertEquals(moved.y, SIDE * at(vectors, now.x, now.y, now.z, 1), 0.1);
            }
            assertEquals(7, at(vectors, 1.5, 1.5, -5, 0));
        }
    }
}
