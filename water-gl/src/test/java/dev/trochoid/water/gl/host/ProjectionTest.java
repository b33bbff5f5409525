package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProjectionTest extends SharedHost {
    private static final float ASPECT = (float) Host.WIDTH / Host.HEIGHT;
    private static final float ENDLESS = Float.POSITIVE_INFINITY;

    /** Ways to map depth, all with the usual field of view. */
    enum Depths {
        STANDARD(0.5f, 2000, false),
        INFINITE(0.5f, ENDLESS, false),
        NEAR_FAR_PLANE(0.5f, 40, false),
        REVERSED(2000, 0.5f, false),
        REVERSED_INFINITE(ENDLESS, 0.5f, false),
        CLIP_CONTROL(0.5f, 2000, true),
        REVERSED_CLIP_CONTROL(2000, 0.5f, true),
        REVERSED_INFINITE_CLIP_CONTROL(ENDLESS, 0.5f, true);

        final float first;
        final float second;
        final boolean zeroToOne;

        Depths(float first, float second, boolean zeroToOne) {
            this.first = first;
            this.second = second;
            this.zeroToOne = zeroToOne;
        }
    }

    @AfterEach
    void resetConventions() {
        host.clipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        gl.glDepthRangef(0, 1);
    }

    private static Picture picture(Matrix4fc view, Matrix4fc projection, float farDepth) {
        return picture(view, projection, farDepth, Sky.fair());
    }

    private static Picture picture(Matrix4fc view, Matrix4fc projection, float farDepth, Sky sky) {
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            host.drawFrame(
                    renderer,
                    host.view().setCamera(view, projection).setSky(sky),
                    farDepth,
                    new Matrix4f(projection).mul(view));
            return target.read();
        }
    }

    /** Between the floor and the calm water above it, both as the depth buffer gives them back. */
    private static void assertTwoMetresThick(Matrix4fc view, Matrix4fc projection, float farDepth, int depthFormat) {
        surface.set(Water.of(Waves.of()));
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY.withDepth(depthFormat))) {
            WaterView seen = host.view().setCamera(view, projection);
            host.drawScene(new Matrix4f(projection).mul(view), farDepth);
            renderer.render(seen);
            float floor = probe.position.y;
            renderer.render(seen);
            assertEquals(0, probe.position.y, 0.02);
            assertEquals(2, probe.position.y - floor, 0.02);
        }
        surface.set(Host.SEA);
    }

    @ParameterizedTest
    @EnumSource
    void everyDepthMappingGivesTheSamePictureAndThickness(Depths depths) {
        Matrix4f projection = new Matrix4f().perspective(1, ASPECT, depths.first, depths.second, depths.zeroToOne);
        float farDepth = depths.first > depths.second ? 0 : 1;
        host.clipControl(GL_LOWER_LEFT, depths.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        // Past the far plane all waves share one depth, so they hide each other only by the order of drawing.
        Host.assertAlike(usual, picture(Host.VIEW, projection, farDepth), 0.3);
        assertTwoMetresThick(Host.VIEW, projection, farDepth, GL_DEPTH_COMPONENT32F);
        assertTwoMetresThick(Host.VIEW, projection, farDepth, GL_DEPTH_COMPONENT16);
    }

    @Test
    void theDepthRangeMayBeNarrowedOrTurnedRound() {
        for (float[] range : new float[][] {{0.25f, 1}, {1, 0}}) {
            gl.glDepthRangef(range[0], range[1]);
            Host.assertAlike(usual, picture(Host.VIEW, Host.PROJECTION, range[1]), 0.3);
            assertTwoMetresThick(Host.VIEW, Host.PROJECTION, range[1], GL_DEPTH_COMPONENT24);
        }
    }

    @Test
    void anUpperLeftOriginWithAFlippedProjectionGivesTheSamePicture() {
        host.clipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        Matrix4f flipped = new Matrix4f().scaling(1, -1, 1).mul(Host.PROJECTION);
        Host.assertAlike(usual, picture(Host.VIEW, flipped, 1), 0.3);
        assertTwoMetresThick(Host.VIEW, flipped, 1, GL_DEPTH_COMPONENT24);
    }

    @Test
    void aHalfSunkLensSeesTheSameUnderEveryConventionAndInAnOffsetViewport() {
        float eye = surface.height(0, 7.5);
        Matrix4f view = new Matrix4f().rotateZ(0.3f).lookAt(0, eye, 8, 0, eye, 0, 0, 1, 0);
        Picture expected = picture(view, Host.PROJECTION, 1);
        assertTrue(expected.get(Host.WIDTH / 2, 0, 0) < 0.8 * expected.get(Host.WIDTH / 2, 0, 1), "the floor, fogged");

        try (OffscreenTarget target = new OffscreenTarget(host.context, 200, 120, TargetFormat.DISPLAY)) {
            gl.glViewport(24, 16, Host.WIDTH, Host.HEIGHT);
            Matrix4f toClip = new Matrix4f(Host.PROJECTION).mul(view);
            host.drawFrame(renderer, host.view().setCamera(view, Host.PROJECTION), 1, toClip);
            Host.assertAlike(expected, target.read().crop(24, 16, Host.WIDTH, Host.HEIGHT), 0.3);
        }
        host.clipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
        Matrix4f flippedAndReversed = new Matrix4f().scaling(1, -1, 1).perspective(1, ASPECT, ENDLESS, 0.5f, true);
        Host.assertAlike(expected, picture(view, flippedAndReversed, 0), 0.3);
    }

    @Test
    void anOffCentreCameraSeesItsPartOfTheWholePicture() {
        Matrix4f rightHalf = new Matrix4f().translation(-1, 0, 0).scale(2, 1, 1).mul(Host.PROJECTION);
        try (OffscreenTarget target =
                new OffscreenTarget(host.context, Host.WIDTH / 2, Host.HEIGHT, TargetFormat.DISPLAY)) {
            host.drawFrame(
                    renderer, host.view().setCamera(Host.VIEW, rightHalf), 1, new Matrix4f(rightHalf).mul(Host.VIEW));
            Host.assertAlike(usual.crop(Host.WIDTH / 2, 0, Host.WIDTH / 2, Host.HEIGHT), target.read(), 0.3);
        }
    }

    @Test
    void anOrthographicCameraSeesWhatADistantLongLensDoes() {
        Matrix4f orthographic = new Matrix4f().orthoSymmetric(16, 9, 1, 100);
        Matrix4f near = new Matrix4f().lookAt(0, 12, 16, 0, 0, 0, 0, 1, 0);
        assertTwoMetresThick(near, orthographic, 1, GL_DEPTH_COMPONENT24);
        // No wind: the far camera's coarser mesh would shift the glints of its ripples by a pixel or two.
        surface.set(Water.of(Waves.of(
                GerstnerWave.ofLength(17).withSteepness(0.1).towardDegrees(70),
                GerstnerWave.ofLength(7).withSteepness(0.1).towardDegrees(20))));
        Sky noHaze = Sky.fair().withVisibility(1e6);
        Picture parallel = picture(near, orthographic, 1, noHaze);
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            WaterView view = host.view().setCamera(near, orthographic);
            host.drawFrame(renderer, view, 1, new Matrix4f(orthographic).mul(near));
            renderer.render(view);
            assertEquals(surface.height(probe.position.x, probe.position.z), probe.position.y, 0.03);
        }

        Matrix4f far = new Matrix4f().lookAt(0, 240, 320, 0, 0, 0, 0, 1, 0);
        Matrix4f lens = new Matrix4f().perspective(2 * (float) Math.atan(4.5 / 400), ASPECT, 300, 500);
        Host.assertAlike(picture(far, lens, 1, noHaze), parallel, 4);
    }

    @Test
    void aZUpWorldInCentimetresGivesTheSamePicture() {
        Matrix4f waterToHost = new Matrix4f().scaling(100).rotateX((float) Math.PI / 2);
        Matrix4f view = new Matrix4f().lookAt(0, -1200, 400, 0, 0, 100, 0, 0, 1).mul(waterToHost);
        Matrix4f projection = new Matrix4f().perspective(1, ASPECT, 50, 200_000);
        Host.assertAlike(usual, picture(view, projection, 1), 0.3);
        assertTwoMetresThick(view, projection, 1, GL_DEPTH_COMPONENT24);
    }

    @Test
    void aCubeMapInZUpAxesGivesTheSamePicture() {
        Sky yUp = Sky.cubeMap(cubeLitOn(GL_TEXTURE_CUBE_MAP_POSITIVE_Y));
        Sky zUp = Sky.cubeMap(cubeLitOn(GL_TEXTURE_CUBE_MAP_POSITIVE_Z));
        Picture expected = picture(Host.VIEW, Host.PROJECTION, 1, yUp);
        assertTrue(expected.meanDifference(picture(Host.VIEW, Host.PROJECTION, 1, zUp)) > 0.01);

        Sky turned = zUp.withCubeAxes(new Matrix3f().rotateX((float) Math.PI / 2));
        Host.assertAlike(expected, picture(Host.VIEW, Host.PROJECTION, 1, turned), 0.1);
        assertNotEquals(zUp, turned);
        assertThrows(IllegalArgumentException.class, () -> zUp.withCubeAxes(new Matrix3f().zero()));
    }

    private static int cubeLitOn(int litFace) {
        int cube = gl.glGenTextures();
        gl.glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
        gl.glTexStorage2D(GL_TEXTURE_CUBE_MAP, 1, GL_RGBA8, 1, 1);
        for (int face = GL_TEXTURE_CUBE_MAP_POSITIVE_X; face <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z; face++) {
            gl.glTexSubImage2D(face, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, new int[] {face == litFace ? -1 : 0});
        }
        return cube;
    }

    @Test
    void aLeftHandedCameraGivesTheMirrorImage() {
        Matrix4f view = new Matrix4f().lookAtLH(0, 4, 12, 0, 1, 0, 0, 1, 0);
        Picture mirrored = picture(view, new Matrix4f().perspectiveLH(1, ASPECT, 0.5f, 2000), 1);
        double difference = IntStream.range(0, Host.WIDTH * Host.HEIGHT)
                .mapToDouble(i -> usual.get(i % Host.WIDTH, i / Host.WIDTH, 1)
                        - mirrored.get(Host.WIDTH - 1 - i % Host.WIDTH, i / Host.WIDTH, 1))
                .map(Math::abs)
                .average()
                .orElseThrow();
        assertEquals(0, 255 * difference, 0.5);
    }

    @Test
    void twoCamerasFarApartAreEachAsIfAloneAndShareOneSimulation() {
        WaterView far = new WaterView()
                .setCamera(Host.VIEW, Host.PROJECTION)
                .setOrigin(3000, 0, 4000)
                .setSky(Sky.overcast());
        Picture farAlone;
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            host.drawFrame(renderer, far);
            farAlone = target.read();
        }
        assertTrue(farAlone.meanDifference(usual) > 0.02);
        try (OffscreenTarget target =
                new OffscreenTarget(host.context, 2 * Host.WIDTH, Host.HEIGHT, TargetFormat.DISPLAY)) {
            target.clear(1, 0, 1, 1);
            List<WaterView> views = List.of(host.view(), far);
            surface.update(500);
            renderer.render(far);
            int before = probe.simulations;
            gl.glEnable(GL_SCISSOR_TEST);
            for (int i = 0; i < 2; i++) {
                surface.update(Host.SECONDS);
                gl.glViewport(i * Host.WIDTH, 0, Host.WIDTH, Host.HEIGHT);
                gl.glScissor(i * Host.WIDTH, 0, Host.WIDTH, Host.HEIGHT);
                host.drawFrame(renderer, views.get(i));
            }
            gl.glDisable(GL_SCISSOR_TEST);

            assertEquals(before + 1, probe.simulations);
            Host.assertAlike(usual, target.read().crop(0, 0, Host.WIDTH, Host.HEIGHT), 0.2);
            Host.assertAlike(farAlone, target.read().crop(Host.WIDTH, 0, Host.WIDTH, Host.HEIGHT), 0.2);
        }
    }
}
