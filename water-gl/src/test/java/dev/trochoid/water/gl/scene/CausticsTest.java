package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CausticsTest extends Tank {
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

    /** The metres from under the camera, along a direction, at which the floor is brightest. */
    private double brightestRing(Picture picture, double depth, double x, double z) {
        return IntStream.range(0, 150)
                .mapToObj(centimetres -> 0.01 * centimetres)
                .max(Comparator.comparingDouble(radius -> at(picture, radius * x, -depth, radius * z, 1)))
                .orElseThrow();
    }

    @Test
    void aSplashOnStillWaterCastsRingsAlongTheRefractedSunAndKeepsTheMean() {
        view.setSun(new Vector3f(-1, (float) Math.sqrt(3), 0), new Vector3f(1));
        double depth = 2;
        double landing = depth * Math.tan(refractedRadians(30));
        assertEquals(0, deviation(caustics(CALM, depth)), 0.002);
        water.wakes().setSize(16).setCatchUp(2).splash(-landing, 0, 0.15, 0.02);
        try {
            surface.update(1.5);
            Picture rings = shoot();
            assertEquals(1, all(rings, 1).getAverage(), 0.02);
            double east = brightestRing(rings, depth, 1, 0);
            assertEquals(east, brightestRing(rings, depth, -1, 0), 0.05);
            assertEquals(east, brightestRing(rings, depth, 0, 1), 0.05);
            assertTrue(at(rings, east, -depth, 0, 1) > 1.3 && all(rings, 1).getMin() < 0.8);

            view.scene().set(Effect.CAUSTICS, false);
            assertEquals(0, deviation(shoot()), 0.002);
        } finally {
            // The other tests share the water, and want none of its wakes.
            water.remove();
            water = renderer.add(surface, CLEAR);
        }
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
}
