package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.SceneProbe;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LifetimeTest {
    private static void assertNamesCure(String cure, Executable misuse) {
        String message = assertThrows(IllegalStateException.class, misuse).getMessage();
        assertTrue(message.contains(cure), message);
    }

    private static void onAnotherThread(Runnable action) throws Throwable {
        try {
            CompletableFuture.runAsync(action, task -> new Thread(task).start()).join();
        } catch (CompletionException e) {
            throw e.getCause();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CORE", "ES"})
    void aTextureOfTheWrongKindAndATransposedProjectionAreRefused(Api api) {
        try (Host host = new Host(api);
                WaterRenderer renderer = Host.renderer(Host.surface(Host.SEA));
                OffscreenTarget target = host.target(TargetFormat.DISPLAY.withTextures())) {
            WaterView view = host.view().setSky(Sky.cubeMap(target.depthName()));
            String message = assertThrows(IllegalArgumentException.class, () -> renderer.render(view))
                    .getMessage();
            assertTrue(message.contains("GL_TEXTURE_CUBE_MAP"), message);
            // The driver has logged the trial, but no error is left for the host to find.
            host.takeMessages();

            Matrix4f transposed =
                    new Matrix4f().perspective(1, 1.5f, 0.1f, 1000).transpose();
            message = assertThrows(IllegalArgumentException.class, () -> view.setCamera(Host.VIEW, transposed))
                    .getMessage();
            assertTrue(message.contains("transpose"), message);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CORE", "ES"})
    void misuseNamesItsCure(Api api) {
        try (Host host = new Host(api)) {
            WaterRenderer renderer = Host.renderer(Host.surface(Host.SEA));
            assertNamesCure("setCamera", () -> renderer.render(new WaterView()));
            assertNamesCure("thread that renders", () -> onAnotherThread(WaterRenderer::create));
            assertNamesCure("thread that renders", () -> onAnotherThread(() -> renderer.render(host.view())));
            assertNamesCure("close it on thread", () -> onAnotherThread(renderer::close));

            host.context.release();
            assertNamesCure("made the context current", WaterRenderer::create);
            assertNamesCure("made the context current", () -> renderer.render(host.view()));
            host.context.makeCurrent();

            renderer.close();
            renderer.close();
            assertNamesCure("create a new one", () -> renderer.render(host.view()));
            assertNamesCure("create a new one", () -> renderer.add(Host.surface(Host.SEA), WaterMaterial.ocean()));
        }
    }

    @Test
    void aContextMayMoveToAnotherThread() throws Throwable {
        try (Host host = new Host(Api.CORE);
                WaterRenderer renderer = Host.renderer(Host.surface(Host.SEA))) {
            Picture expected = host.picture(renderer, TargetFormat.DISPLAY);
            host.context.release();
            onAnotherThread(() -> {
                host.context.makeCurrent();
                Host.assertAlike(expected, host.picture(renderer, TargetFormat.DISPLAY), 0);
                host.context.release();
            });
            host.context.makeCurrent();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CORE", "ES"})
    void afterALostContextNoStaleNameIsDeleted(Api api) {
        WaterRenderer stale;
        Picture expected;
        try (Host lost = new Host(api)) {
            stale = Host.renderer(Host.surface(Host.SEA));
            expected = lost.picture(stale, TargetFormat.DISPLAY);
        }
        // The same calls in the same order, so the new objects have exactly the old names.
        try (Host host = new Host(api);
                WaterRenderer renderer = Host.renderer(Host.surface(Host.SEA))) {
            Host.assertAlike(expected, host.picture(renderer, TargetFormat.DISPLAY), 0);
            List<Long> before = host.liveObjects(500);
            assertNamesCure("create a new one", () -> stale.render(host.view()));
            stale.close();
            assertEquals(before, host.liveObjects(500));
            Host.assertAlike(expected, host.picture(renderer, TargetFormat.DISPLAY), 0);
        }
    }

    @Test
    void closingAfterTheContextIsGoneIsHarmless() {
        WaterRenderer renderer;
        WaterView view;
        try (Host host = new Host(Api.CORE)) {
            view = host.view();
            renderer = WaterRenderer.create();
        }
        renderer.close();
        assertNamesCure("closed", () -> renderer.render(view));
    }

    @Test
    void resizingAddingAndNewViewsHoldNoMoreObjectsAsTimeGoesOn() {
        try (Host host = new Host(Api.CORE);
                WaterRenderer renderer = WaterRenderer.create();
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            SceneProbe.addTo(renderer);
            WaterSurface surface = Host.surface(Host.SEA);
            // A sky that is quick to bake, as every view has its own.
            int cube = host.gl.glGenTextures();
            host.gl.glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
            host.gl.glTexStorage2D(GL_TEXTURE_CUBE_MAP, 1, GL_RGBA8, 1, 1);
            Sky sky = Sky.cubeMap(cube);
            renderer.setQuality(Quality.LOW);
            List<WaterView> held = new ArrayList<>();
            List<List<Long>> counts = new ArrayList<>();
            for (int i = 1; i <= 24; i++) {
                WaterHandle water = renderer.add(surface, WaterMaterial.lake());
                held.add(new WaterView().setCamera(Host.VIEW, Host.PROJECTION).setSky(sky));
                host.gl.glViewport(0, 0, i, 30 - i);
                renderer.render(held.get(i - 1));
                water.remove();
                water.remove();
                if (i == 18 || i == 24) {
                    counts.add(host.liveObjects(3000));
                }
            }
            assertEquals(counts.get(0), counts.get(1));

            host.drawScene();
            Picture dry = target.read();
            renderer.render(host.view());
            Host.assertAlike(dry, target.read(), 0);
        }
    }
}
