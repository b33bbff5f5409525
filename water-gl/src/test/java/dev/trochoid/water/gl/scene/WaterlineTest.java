package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.weather.Rain;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A lens at the surface, 10 km from the origin. */
class WaterlineTest extends Tank {
    static Stream<Arguments> seas() {
        // Two metres deep at the camera, where the swell is about to break.
        Seabed beach = Seabed.ofGrid(new float[] {-5, 1, -5, 1}, 2, 2, 60).withCorner(1e4 - 30, -30);
        FftWaves breeze = SeaState.beaufort(5).withSeed(2).asFft();
        double hundredth = 0.01 * breeze.significantHeight();
        return Stream.of(
                Arguments.of(Named.of("Gerstner waves", Water.of(CHOP)), 0.0007),
                Arguments.of(Named.of("an FFT sea", Water.of(breeze)), hundredth),
                Arguments.of(Named.of("surf", Water.of(breeze).withSeabed(beach)), hundredth));
    }

    /** Aims so that the middle of the lens lies on the surface. */
    private void halfSink(double pitch, double roll, double field) {
        aim(0, pitch, field);
        viewMatrix.rotateLocalZ((float) Math.toRadians(roll));
        Vector3d centre = pointAt(MIDDLE, MIDDLE, 0);
        viewMatrix.translate(0, (float) (centre.y - surface.height(1e4 + centre.x, centre.z)), 0);
        view.setOrigin(1e4, 0, 0);
    }

    private double heightOverSurface(Vector3d point) {
        return point.y - surface.height(1e4 + point.x, point.z);
    }

    @ParameterizedTest
    @MethodSource("seas")
    void theMaskMeetsTheDrawnSurfaceAtAnyPitchRollAndFieldOfView(Water sea, double metres) {
        water.setMaterial(DYE);
        background.set(1, 0, 1);
        view.scene().setAll(false).set(Effect.UNDERWATER, true);
        surface.set(sea);
        Random random = new Random(5);
        int split = 0;
        int lone = 0;
        double worst = 0;
        for (int shot = 0; shot < 12; shot++) {
            // A jump in time would replay an FFT sea's foam, which is slow.
            surface.update(0.24 * shot);
            double pitch = shot < 2 ? 180 * shot - 90 : random.nextDouble(-80, 80);
            halfSink(
                    pitch,
                    random.nextDouble(360),
                    shot % 4 < 2 ? random.nextDouble(10, 120) : shot % 4 == 2 ? 120 : 10);
            // A screen just behind the lens hides the surface, and leaves the mask alone to decide.
            Matrix4f screen =
                    new Matrix4f(viewMatrix).invert().translate(-1, -1, -0.13f).scale(2, 2, 0.01f);
            boxes.add(new Box(screen, new Vector3f(1, 0, 1)));
            shoot(() -> {});
            float[] screenDepths = depths;
            Picture masked = shoot();
            double[] errors = new double[SIDE * SIDE];
            int wet = 0;
            for (int i = 0; i < errors.length; i++) {
                boolean hidden = depths[i] == screenDepths[i];
                double height = heightOverSurface(pointAt(i % SIDE, i / SIDE, 0));
                boolean dyed = masked.get(i % SIDE, i / SIDE, 0) < 0.5;
                wet += hidden && dyed ? 1 : 0;
                errors[i] = hidden && dyed != height < 0 ? Math.abs(height) : 0;
            }
            for (int i = 0; i < errors.length; i++) {
                // A sliver on the outline of a wave may be rounded into facing the wrong way.
                if (errors[i] > 0.001 && isAlone(errors, i)) {
                    lone++;
                } else {
                    worst = Math.max(worst, errors[i]);
                }
            }
            split += wet > 100 && all(masked, 0).getMax() > 0.9 ? 1 : 0;
            boxes.clear();
            assertNoGap(shoot(), "shot " + shot);
        }
        assertTrue(split >= 6, "only " + split + " lenses were half under");
        assertTrue(lone <= 4, lone + " lone pixels");
        assertEquals(0, worst, metres);
    }

    private static boolean isAlone(double[] errors, int pixel) {
        return IntStream.of(pixel - SIDE, pixel - 1, pixel + 1, pixel + SIDE)
                .allMatch(next -> next < 0 || next >= errors.length || errors[next] == 0);
    }

    /** Where the mask ends, the surface must begin: no open air may touch open water. */
    private void assertNoGap(Picture picture, String message) {
        for (int i = 0; i < SIDE * (SIDE - 1); i++) {
            for (int next : new int[] {i % SIDE < SIDE - 1 ? i + 1 : i, i + SIDE}) {
                if (depths[i] == 1 && depths[next] == 1) {
                    assertEquals(
                            picture.get(i % SIDE, i / SIDE, 0), picture.get(next % SIDE, next / SIDE, 0), 0.5, message);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seas")
    void fiveCentimetresDecideWhereverTheEyeLooks(Water sea) {
        water.setMaterial(DYE);
        view.scene().setAll(false).set(Effect.UNDERWATER, true);
        surface.set(sea);
        view.setOrigin(1e4, 0, 0);
        for (int shot = 0; shot < 6; shot++) {
            double clearance = shot < 3 ? 0.05 : -0.05;
            aim(surface.height(1e4, 0) + clearance, 90 * (shot % 3 - 1), 60);
            projection.setPerspective(1, 1, 0.01f, 5000);
            boxes.clear();
            Matrix4f screen =
                    new Matrix4f(viewMatrix).invert().translate(-1, -1, -0.03f).scale(2, 2, 0.005f);
            boxes.add(new Box(screen, new Vector3f(1)));
            DoubleSummaryStatistics red = all(shoot(), 0);
            assertEquals(clearance > 0 ? 1 : 0, red.getMin(), 1e-3);
            assertEquals(clearance > 0 ? 1 : 0, red.getMax(), 1e-3);
        }
    }

    @Test
    void lookingStraightUpFromAmongTheWavesShowsNoUnderwaterColour() {
        water.setMaterial(DYE);
        setWaves(CHOP);
        background.set(1, 0, 1);
        aim(surface.height(0, 0) + 0.05, -90, 90);
        assertEquals(1, all(shoot(), 0).getMin());
    }

    @Test
    void calmWaterKeepsItsColourOnTheWayThrough() {
        water.setMaterial(WaterMaterial.tropical().withGlitter(0).withCrestGlow(0));
        view.setSun(new Vector3f(1, 1, 0), new Vector3f(1)).scene().set(Effect.DEPTH_DIMMING, true);
        for (double depth : new double[] {3, 500}) {
            boxes.clear();
            floor(depth);
            aim(0.101, 90, 40);
            Picture above = shoot();
            aim(0.099, 90, 40);
            Picture below = shoot();
            for (int channel = 0; channel < 3; channel++) {
                assertEquals(
                        1 - 0.0204,
                        all(above, channel).getAverage() / all(below, channel).getAverage(),
                        0.03);
            }
        }
    }

    @Test
    void theMeniscusLiesAlongTheWaterlineAlone() {
        view.setSky(evenSky(1));
        aim(0.02, 0, 60);
        Picture plain = shoot();
        view.scene().set(Effect.MENISCUS, true);
        Picture lined = shoot();
        double line = pixelOf(0, 0, -0.1).y;
        for (int y = 0; y < SIDE; y++) {
            double change = lined.crop(0, y, SIDE, 1).meanDifference(plain.crop(0, y, SIDE, 1));
            double off = Math.abs(y + 0.5 - line);
            assertTrue(off < 0.5 ? change > 0.01 : off < 3 || change == 0, "row " + y + " changed by " + change);
        }
    }

    @Test
    void nothingPopsInADiveWithEveryEffect() {
        setWaves(Waves.of(CHOP, RIPPLES));
        water.setMaterial(WaterMaterial.tropical().withGlitter(0));
        view.setSky(evenSky(0.5f))
                .setSun(new Vector3f(1, 2, 1), new Vector3f(1))
                .scene()
                .setAll(true);
        background.set(0.5f);
        floor(3);
        DoubleUnaryOperator light = clearance -> {
            halfSink(0, 0, 60);
            viewMatrix.translate(0, (float) -clearance, 0);
            return all(shoot(), 1).getAverage();
        };
        assertGradual(light, 1, light.applyAsDouble(1), -1, light.applyAsDouble(-1));
    }

    /** Halves each step of the dive that changes the light by over 3 % of the sky's: a pop would never shrink. */
    private static void assertGradual(DoubleUnaryOperator light, double from, double before, double to, double after) {
        if (from - to > 0.15 || Math.abs(after - before) > 0.015) {
            assertTrue(from - to > 0.001, before + " then " + after + " at " + to + " m");
            double middle = (from + to) / 2;
            double between = light.applyAsDouble(middle);
            assertGradual(light, from, before, middle, between);
            assertGradual(light, middle, between, to, after);
        }
    }

    @Test
    void rainFallsOnlyOnTheDryPartOfTheLensAndIntoAnOpenBoat() {
        setWaves(CHOP);
        view.setSky(evenSky(1)).rain().set(new Rain().setIntensity(1));
        halfSink(0, 30, 60);
        Picture streaks = shoot(() -> renderer.renderRain(view));
        int inAir = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (streaks.get(i % SIDE, i / SIDE, 1) > 0) {
                assertTrue(heightOverSurface(pointAt(i % SIDE, i / SIDE, 0)) > -0.001);
                inAir++;
            }
        }
        assertTrue(inAir > 1000, inAir + " pixels");

        aim(-1, -60, 60);
        assertEquals(0, all(shoot(() -> renderer.renderRain(view)), 1).getMax());
        view.scene().add(DryVolume.box(3, 3, 3).setPose(new Vector3d(1e4, 0, 0), new Quaterniond()));
        assertTrue(all(shoot(() -> renderer.renderRain(view)), 1).getMax() > 0.01);
    }

    @Test
    void multisamplingAndADryVolumeLeaveNoRimOfSkyRoundWhatHangsUnderTheSurface() {
        format = format.withColour(GL_RGBA16F).withSamples(4);
        surface.set(Water.of(SeaState.beaufort(1).asFft()));
        view.scene().add(DryVolume.sphere(0.2).setPose(new Vector3d(1, -3, -9), new Quaterniond()));
        background.set(1, 0, 1);
        boxes.add(new Box(new Matrix4f().translation(0, -1, -5).rotateZ(0.3f).scale(1, 0.4f, 1), new Vector3f()));
        aim(-2, -10, 40);
        Picture picture = shoot();
        long tinged = IntStream.range(0, SIDE * SIDE)
                .filter(i -> picture.get(i % SIDE, i / SIDE, 0) > 0.01)
                .count();
        // The resolved depth is that of one sample, and can miss a pixel that the outline only nicks.
        assertTrue(tinged <= 2, tinged + " pixels, of an outline of 130");
    }

    @Test
    void multisamplingAndADryVolumeLeaveNoSpeckOnTheHorizonUnderWater() {
        format = format.withColour(GL_RGBA16F).withSamples(4);
        surface.set(Water.of(SeaState.beaufort(3).withSeed(2).asFft()));
        water.setMaterial(WaterMaterial.coastal());
        view.setSky(evenSky(1)).scene().add(DryVolume.sphere(0.2).setPose(new Vector3d(9, -3, -9), new Quaterniond()));
        background.set(1, 0, 1);
        for (int shot = 0; shot < 3; shot++) {
            surface.update(0.2 * shot);
            aim(-2, 0.3 * shot, 100);
            Picture picture = shoot();
            for (int i = 0; i < 5 * SIDE; i++) {
                int y = MIDDLE - 2 + i / SIDE;
                double murk = picture.get(i % SIDE, MIDDLE - 4, 1);
                assertEquals(murk, picture.get(i % SIDE, y, 1), 0.2 * murk, i % SIDE + ", " + y + " of shot " + shot);
            }
        }
    }
}
