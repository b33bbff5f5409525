package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThroughSurfaceTest extends Tank {
    private static final double[] ABSORPTION = {0.34, 0.0565, 0.0092};
    private static final double[] SCATTERING = {0.02, 0.03, 0.05};
    private static final WaterMaterial PURE = CLEAR.withAbsorption(ABSORPTION[0], ABSORPTION[1], ABSORPTION[2]);

    private static void assertTransmits(double expected, double measured) {
        assertEquals(expected, measured, Math.max(0.005 * expected, 1e-4));
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0.0204", "5, 0, 0.0204", "20, 0, 0.0204", "1, 60, 0.0597", "5, 60, 0.0597", "20, 60, 0.0597"})
    void transmissionFollowsBeerAndLambertAlongTheRefractedRay(double depth, double degrees, double reflectance) {
        water.setMaterial(PURE.withScattering(SCATTERING[0], SCATTERING[1], SCATTERING[2]));
        floor(depth);
        aim(3, 90 - degrees, 20);
        Picture picture = shoot();
        double path = depth / Math.cos(refractedRadians(degrees));
        for (int channel = 0; channel < 3; channel++) {
            assertTransmits(
                    Math.exp(-(ABSORPTION[channel] + SCATTERING[channel]) * path),
                    middle(picture, channel) / (1 - reflectance));
        }
    }

    @Test
    void daylightIsAbsorbedOnItsWayDownToo() {
        water.setMaterial(PURE);
        view.setSun(new Vector3f((float) Math.sqrt(3), 1, 0), new Vector3f())
                .scene()
                .set(Effect.DEPTH_DIMMING, true);
        floor(3);
        aim(3, 90, 20);
        double path = 3 + 3 / Math.cos(refractedRadians(60));
        assertTransmits(Math.exp(-ABSORPTION[0] * path), middle(shoot(), 0) / (1 - 0.0204));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.0204", "60, 0.0597", "80, 0.3479"})
    void reflectanceOverABedIsFresnels(double degrees, double reflectance) {
        view.setSky(evenSky(1));
        box(new Vector3f(-150, -3, -150), new Vector3f(150, -2, 150), 0, 0, 0);
        aim(3, 90 - degrees, 20);
        assertEquals(reflectance, middle(shoot(), 1), 0.001);
    }

    private double thickness(Picture picture, int x, int y) {
        return -Math.log(picture.get(x, y, 0) / picture.get(x, y, 2)) / (ABSORPTION[0] - ABSORPTION[2]);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 5000", "0.1, Infinity", "5000, 0.1", "Infinity, 0.1", "0.1, 9", "1, -20"})
    void aFloorTwoMetresDownLooksSoUnderEveryProjection(float first, float second) {
        water.setMaterial(PURE);
        floor(2);
        aim(4, 60, 20);
        if (second < 0) {
            projection.setOrthoSymmetric(2, 2, first, -second);
        } else {
            projection.setPerspective(0.3f, 1, first, second);
            farDepth = first > second ? 0 : 1;
        }
        assertEquals(2, thickness(shoot(), MIDDLE, MIDDLE) * Math.cos(refractedRadians(30)), 0.005);
    }

    @Test
    void sixteenBitsOfDepthLeaveNoTerraces() {
        water.setMaterial(PURE);
        Matrix4f slope = new Matrix4f()
                .translation(0, -2, 0)
                .rotateZ(0.2f)
                .translate(-20, -1, -20)
                .scale(40, 1, 40);
        boxes.add(new Box(slope, new Vector3f(1)));
        aim(30, 90, 20);
        Picture fine = shoot();
        format = format.withDepth(GL_DEPTH_COMPONENT16);
        Picture coarse = shoot();
        double step = 32 * 32 / (0.1 * 65_535);
        // A terrace's edge runs down the picture, so it would survive this mean of a column.
        double[] errors = IntStream.range(12, SIDE - 12)
                .mapToDouble(x -> IntStream.range(MIDDLE - 8, MIDDLE + 8)
                        .mapToDouble(y -> thickness(coarse, x, y) - thickness(fine, x, y))
                        .average()
                        .orElseThrow())
                .toArray();
        for (int i = 1; i < errors.length; i++) {
            assertEquals(errors[i - 1], errors[i], 0.25 * step, "column " + i);
        }
    }

    @Test
    void wavesBendTheBedButNeverDragInWhatStandsInFront() {
        setWaves(Waves.of(RIPPLES, SineWave.ofLength(3).withAmplitude(0.12)));
        box(new Vector3f(-30, -7, -30), new Vector3f(0.9f, -6, 30), 0, 1, 0);
        box(new Vector3f(0.9f, -7, -30), new Vector3f(30, -6, 30), 0, 0, 1);
        for (int post = -2; post <= 2; post++) {
            box(new Vector3f(0.3f * post, 0.3f, -2.1f), new Vector3f(0.3f * post + 0.1f, 4, -2), 1, 0, 0);
        }
        aim(3, 45, 50);
        Picture dry = shoot(() -> {});
        Picture wet = shoot();
        int moved = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            assertEquals(dry.get(i % SIDE, i / SIDE, 0), wet.get(i % SIDE, i / SIDE, 0), 1e-4);
            moved += dry.get(i % SIDE, i / SIDE, 1) > 0 != wet.get(i % SIDE, i / SIDE, 1) > 0.01 ? 1 : 0;
        }
        assertTrue(moved > 50, "only " + moved + " pixels of the bed moved");
    }

    private void beach() {
        Matrix4f slope = new Matrix4f().rotationX(0.1f).translate(-20, -1, -20).scale(40, 1, 40);
        boxes.add(new Box(slope, new Vector3f(0.1f)));
        view.setSky(evenSky(1));
        aim(4, 90, 60);
    }

    @Test
    void theSurfaceFadesInAtTheShore() {
        beach();
        Picture picture = shoot();
        double reflection = at(picture, 0, 0, 2, 1) - 0.1;
        assertEquals(0.9 * 0.0206, reflection, 0.002);
        for (int y = 1; y < SIDE; y++) {
            assertEquals(picture.get(MIDDLE, y - 1, 1), picture.get(MIDDLE, y, 1), 0.2 * reflection);
        }
    }

    @Test
    void foamGathersWhereWaterMeetsTheSceneAndNowhereElse() {
        beach();
        water.setMaterial(CLEAR.withFoamAmount(1));
        Picture foamy = shoot();
        view.scene().set(Effect.CONTACT_FOAM, false);
        Picture plain = shoot();
        int shore = (int) pixelOf(0, 0, 0.8).y;
        assertTrue(foamy.crop(0, shore, SIDE, MIDDLE - shore).meanDifference(plain.crop(0, shore, SIDE, MIDDLE - shore))
                > 0.03);
        int deep = (int) pixelOf(0, 0, 1.3).y;
        assertEquals(0, foamy.crop(0, 0, SIDE, deep).worstDifference(plain.crop(0, 0, SIDE, deep)), 1e-6);
    }

    @Test
    void multisamplingDrawsNoOutlineAroundWhatIsSunk() {
        format = format.withColour(GL_RGBA16F).withSamples(4);
        background.set(1, 0, 1);
        Matrix4f turned = new Matrix4f().translation(0, -2, -1).rotateY(0.4f).scale(2, 1, 1);
        boxes.add(new Box(turned, new Vector3f(0, 1, 0)));
        aim(4, 80, 60);
        Picture picture = shoot();
        assertEquals(1, all(picture, 1).getMax(), 0.03);
        assertEquals(0, all(picture, 0).getMax(), 0.01);
    }

    /** The triangles that a frame of water takes. */
    private int triangles() {
        int[] count = new int[1];
        shoot();
        shoot(() -> count[0] = Meters.triangles(() -> renderer.render(view)));
        return count[0];
    }

    @Test
    void causticsAndShaftsDrawNothingWithoutASun() {
        floor(2);
        aim(5, 30, 60);
        int withThem = triangles();
        view.scene().set(Effect.CAUSTICS, false).set(Effect.LIGHT_SHAFTS, false);
        assertEquals(triangles(), withThem);
    }
}
