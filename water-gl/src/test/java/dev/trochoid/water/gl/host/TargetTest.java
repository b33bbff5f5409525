package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.OutputEncoding;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest extends SharedHost {
    private static final int WIDTH = Host.WIDTH;
    private static final int HEIGHT = Host.HEIGHT;

    @Test
    void theUsualFrameShowsSkyWallAndWater() {
        assertEquals(1, usual.get(WIDTH * 3 / 11, HEIGHT * 3 / 5, 0), "the wall is red");
        assertEquals(0, usual.get(WIDTH * 3 / 11, HEIGHT * 3 / 5, 2), "the wall is red");
        for (int x = WIDTH / 2; x < WIDTH; x++) {
            for (int y = 0; y < HEIGHT; y++) {
                assertTrue(usual.get(x, y, 1) > 0 && usual.get(x, y, 2) > 0, "neither background nor floor");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void anOffsetViewportIsFilledAndNothingElse(int samples) {
        TargetFormat format = TargetFormat.DISPLAY.withSamples(samples);
        Picture expected = host.picture(renderer, format);
        try (OffscreenTarget target = new OffscreenTarget(host.context, WIDTH + 50, HEIGHT + 30, format)) {
            gl.glViewport(32, 16, WIDTH, HEIGHT);
            assertSceneIsSeen(host.view());
            host.drawFrame(renderer, host.view());
            assertEquals(target.framebuffer(), gl.glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING));

            Picture whole = target.read();
            Host.assertAlike(expected, whole.crop(32, 16, WIDTH, HEIGHT), 0.2);
            for (int x = 0; x < whole.width(); x++) {
                for (int y = 0; y < whole.height(); y++) {
                    boolean inside = x >= 32 && x < 32 + WIDTH && y >= 16 && y < 16 + HEIGHT;
                    assertTrue(inside || (whole.get(x, y, 0) == 1 && whole.get(x, y, 1) == 0), "still magenta");
                }
            }
        }
    }

    @Test
    void aViewportMayHangOverTheTargetsCorner() {
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            gl.glViewport(-20, -10, WIDTH, HEIGHT);
            assertSceneIsSeen(host.view());
            host.drawFrame(renderer, host.view());
            Host.assertAlike(usual.crop(20, 10, 100, 70), target.read().crop(0, 0, 100, 70), 0.2);
        }
    }

    @ParameterizedTest
    @CsvSource({"24, 0", "16, 0", "24, 4"})
    void theDefaultFramebufferWorksLikeAnyOther(int depthBits, int samples) {
        Picture expected = host.picture(renderer, TargetFormat.DISPLAY.withSamples(samples));
        host.context.attachDefaultFramebuffer(WIDTH, HEIGHT, depthBits, samples);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
        // A desktop context that began without a surface has no draw buffer chosen.
        if (gl.glGetInteger(GL_DRAW_BUFFER0) == GL_NONE) {
            gl.glDrawBuffer(GL_BACK);
            gl.glReadBuffer(GL_BACK);
        }
        gl.glViewport(0, 0, WIDTH, HEIGHT);
        assertSceneIsSeen(host.view());
        host.drawFrame(renderer, host.view());
        // A window's rows run the other way, which pairs other pixels for derivatives and mirrors the samples.
        try (OffscreenTarget resolved = host.target(TargetFormat.DISPLAY)) {
            gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
            gl.glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            // The resolved depth is that of one sample, so the bed then lies most of a pixel apart in the two.
            Host.assertAlike(expected, resolved.read(), samples > 0 ? 4 : 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {GL_RGBA8, GL_RGB8, GL_SRGB8_ALPHA8, GL_RGB10_A2, GL_RGBA16F, GL_RGBA32F, GL_R11F_G11F_B10F})
    void everyColourFormatDisplaysTheSameWithSrgbWritingOnOrOff(int colour) {
        boolean floats = colour == GL_RGBA16F || colour == GL_RGBA32F || colour == GL_R11F_G11F_B10F;
        TargetFormat format = TargetFormat.DISPLAY.withColour(colour);
        // 32-bit floats always take the fragment path, which ComputePathTest holds to the other.
        renderer.setComputeShaders(colour != GL_RGBA32F);
        Picture expected = host.picture(renderer, TargetFormat.DISPLAY);
        renderer.setComputeShaders(true);
        for (boolean writing : new boolean[] {true, false}) {
            if (writing) {
                gl.glEnable(GL_FRAMEBUFFER_SRGB);
            } else {
                gl.glDisable(GL_FRAMEBUFFER_SRGB);
            }
            Picture stored = host.picture(renderer, format);
            Host.assertAlike(
                    expected, floats ? stored.encodedForDisplay() : stored, colour == GL_R11F_G11F_B10F ? 1 : 0.5);
            try (OffscreenTarget target = host.target(format.withSamples(4))) {
                assertSceneIsSeen(host.view());
                target.clear(0.25f, 0.25f, 0.25f, 1);
                renderer.renderSky(host.view());
                assertEquals(0.25, probe.colour.x, 0.004, "the scene reads as it was written");
            }
        }
    }

    @Test
    void theViewOverridesTheEncoding() {
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY.withColour(GL_RGBA16F))) {
            host.drawFrame(renderer, host.view().setOutputEncoding(OutputEncoding.LINEAR));
            Host.assertAlike(usual, target.read().encodedForDisplay(), 0.5);
        }
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            host.drawFrame(renderer, host.view().setOutputEncoding(OutputEncoding.LINEAR));
            Host.assertAlike(usual, target.read().encodedForDisplay(), 2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                GL_DEPTH_COMPONENT16,
                GL_DEPTH_COMPONENT24,
                GL_DEPTH24_STENCIL8,
                GL_DEPTH_COMPONENT32F,
                GL_DEPTH32F_STENCIL8
            })
    void everyDepthFormatGivesTheSamePictureAndScene(int depth) {
        TargetFormat format = TargetFormat.DISPLAY.withDepth(depth);
        Host.assertAlike(usual, host.picture(renderer, format), 0.2);
        Host.assertAlike(usual, host.picture(renderer, format.withTextures()), 0.2);
        for (TargetFormat each : List.of(format, format.withTextures(), format.withSamples(4))) {
            try (OffscreenTarget target = host.target(each)) {
                assertSceneIsSeen(host.view());
            }
        }
    }

    @Test
    void aTargetWithoutDepthStillGetsWater() {
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY.withDepth(0))) {
            host.drawScene();
            renderer.render(host.view());
            assertEquals(1, probe.storedDepth);
            assertTrue(target.read().get(WIDTH / 2, HEIGHT / 5, 2) > 0, "the floor is covered");
        }
    }

    @Test
    void otherDrawBuffersAreLeftAlone() {
        try (OffscreenTarget normals = host.target(TargetFormat.DISPLAY);
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            host.drawScene();
            normals.clear(0, 1, 0, 1);
            Picture before = normals.read();
            target.bind();
            gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_RENDERBUFFER, normals.colourName());
            gl.glDrawBuffers(new int[] {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
            gl.glReadBuffer(GL_COLOR_ATTACHMENT1);
            renderer.renderSky(host.view());
            renderer.render(host.view());

            assertEquals(1, probe.colour.x, "the scene comes from the first draw buffer");
            assertEquals(GL_COLOR_ATTACHMENT1, gl.glGetInteger(GL_DRAW_BUFFER1));
            assertEquals(GL_COLOR_ATTACHMENT1, gl.glGetInteger(GL_READ_BUFFER));
            Host.assertAlike(before, normals.read(), 0);
        }
    }

    @Test
    void handedInTexturesAreReadUnlessTheyAreBeingDrawnInto() {
        try (OffscreenTarget given = host.target(TargetFormat.DISPLAY.withTextures());
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            WaterView view = host.view().setSceneTextures(given.colourName(), given.depthName());
            given.clear(0, 0, 1, 0.5f);
            target.clear(1, 0, 0, 1);
            renderer.render(view);
            assertEquals(1, probe.colour.z);
            assertEquals(0.5, probe.storedDepth, 1e-6);

            given.bind();
            assertSceneIsSeen(view);
            view.setSceneTextures(987_654, 0);
            assertThrows(IllegalArgumentException.class, () -> renderer.render(view));
        }
    }

    @Test
    void multisamplingLeavesNoOutlierAtTheHorizonOrAroundObjects() {
        Matrix4f grazing = new Matrix4f().rotateZ(0.05f).lookAt(0, 1.2f, 12, 0, 1.2f, 0, 0, 1, 0);
        WaterView view = host.view().setCamera(grazing, Host.PROJECTION).setSky(Sky.overcast());
        TargetFormat format = TargetFormat.DISPLAY.withColour(GL_RGBA16F);
        Picture multisampled;
        Picture finer;
        try (OffscreenTarget target = host.target(format.withSamples(4));
                OffscreenTarget large = new OffscreenTarget(host.context, 3 * WIDTH, 3 * HEIGHT, format)) {
            host.drawFrame(renderer, view, 1, new Matrix4f(Host.PROJECTION).mul(grazing));
            finer = large.read();
            target.bind();
            host.drawFrame(renderer, view, 1, new Matrix4f(Host.PROJECTION).mul(grazing));
            multisampled = target.read();
        }
        // A pixel is a mix of what lies under it, so it may not leave the range that a finer picture has around there.
        for (int i = 0; i < 3 * (WIDTH - 2) * (HEIGHT - 2); i++) {
            int channel = i % 3;
            int x = 1 + i / 3 % (WIDTH - 2);
            int y = 1 + i / 3 / (WIDTH - 2);
            var around = IntStream.range(0, 81)
                    .mapToDouble(n -> finer.get(3 * x - 3 + n % 9, 3 * y - 3 + n / 9, channel))
                    .summaryStatistics();
            float resolved = multisampled.get(x, y, channel);
            assertTrue(
                    resolved > around.getMin() - 0.05 && resolved < around.getMax() + 0.05,
                    () -> x + ", " + y + " is " + resolved + " among " + around);
        }
    }

    @Test
    void multisamplingLeavesNoDarkSpeckOnTheHorizon() {
        Matrix4f grazing = new Matrix4f().rotateZ(0.05f).lookAt(0, 1.2f, 0, 0, 1.2f, -1, 0, 1, 0);
        WaterView view = host.view().setCamera(grazing, Host.PROJECTION).setDebugView(DebugView.FRESNEL);
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY.withSamples(4))) {
            target.clear(1, 1, 1, 1);
            renderer.render(view);
            Picture picture = target.read();
            // Far water reflects about evenly, so a pixel that is part sky is no darker than the water under it.
            for (int x = 0; x < WIDTH; x++) {
                int y = HEIGHT - 1;
                while (picture.get(x, y, 1) == 1) {
                    y--;
                }
                assertTrue(picture.get(x, y, 1) > picture.get(x, y - 1, 1) - 0.03, x + ", " + y);
            }
        } finally {
            view.setDebugView(DebugView.NONE);
        }
    }

    @Test
    void multisamplingDrawsNoLineOnAHazyHorizon() {
        Matrix4f aloft = new Matrix4f().rotateZ(0.05f).translate(0, -3000, 0);
        WaterView view = host.view().setCamera(aloft, Host.PROJECTION).setSky(Sky.clear());
        Picture[] pictures = new Picture[2];
        for (int i = 0; i < pictures.length; i++) {
            try (OffscreenTarget target = host.target(TargetFormat.DISPLAY.withSamples(4 * i))) {
                target.clear(0, 0, 0, 1);
                renderer.renderSky(view);
                renderer.render(view);
                pictures[i] = target.read();
            }
        }
        for (int x = 0; x < WIDTH; x++) {
            for (int y = HEIGHT / 2 - 5; y < HEIGHT / 2 + 5; y++) {
                assertEquals(pictures[0].get(x, y, 0), pictures[1].get(x, y, 0), 0.02, x + ", " + y);
            }
        }
    }

    @Test
    void aMinimisedWindowOrAnUnfinishedFramebufferIsSkipped() {
        try (OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            host.drawScene();
            Picture before = target.read();
            gl.glViewport(0, 0, 0, 0);
            renderer.renderSky(host.view());
            renderer.render(host.view());
            Host.assertAlike(before, target.read(), 0);

            gl.glViewport(0, 0, WIDTH, HEIGHT);
            gl.glBindFramebuffer(GL_FRAMEBUFFER, gl.glGenFramebuffers());
            renderer.render(host.view());
            // Mesa answers the question whether it is complete with a message as well.
            host.takeMessages();
        }
        Host.assertAlike(usual, host.picture(renderer, TargetFormat.DISPLAY), 0);
    }
}
