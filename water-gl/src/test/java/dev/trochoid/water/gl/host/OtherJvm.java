package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.SceneProbe;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.SineWave;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.Version;

/** What {@link OtherJvmTest} runs in processes of their own, as a driver, a locale or a class path is per process. */
final class OtherJvm {
    private OtherJvm() {}

    public static void main(String[] arguments) throws IOException {
        switch (arguments[0]) {
            case "picture" -> picture(Api.valueOf(arguments[1]), Path.of(arguments[2]));
            case "stylized" -> stylized();
            case "refusals" -> refusals();
            case "cycles" -> cycles(Integer.parseInt(arguments[1]));
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }

    private static void picture(Api api, Path file) throws IOException {
        try (Host host = new Host(api)) {
            System.out.println(host.context.describe() + ", LWJGL " + Version.getVersion());
            Picture picture = host.pictureOfEverything();
            byte[] bytes = new byte[4 * Host.WIDTH * Host.HEIGHT];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) Math.round(255 * picture.get(i / 4 % Host.WIDTH, i / 4 / Host.WIDTH, i % 4));
            }
            Files.write(file, bytes);
        }
    }

    private static void stylized() {
        try (Host host = new Host(Api.ES);
                WaterRenderer renderer = WaterRenderer.create();
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            WaterHandle water = renderer.add(Host.surface(Water.of(SineWave.ofLength(20))), WaterMaterial.stylized());
            target.clear(0, 0, 0, 1);
            renderer.render(host.view());
            System.out.println("blue " + (target.read().get(Host.WIDTH - 1, 0, 2) > 0.5));
            water.setMaterial(WaterMaterial.ocean());
            System.out.println(assertThrows(IllegalStateException.class, () -> renderer.render(host.view()))
                    .getMessage());
        }
    }

    private static void refusals() {
        try (HeadlessContext context = HeadlessContext.open(Api.COMPATIBILITY)) {
            System.out.println(assertThrows(IllegalStateException.class, WaterRenderer::create)
                    .getMessage());
            assertEquals(GL_NO_ERROR, context.gl().glGetError());
        }
        System.out.println(
                assertThrows(IllegalStateException.class, WaterRenderer::create).getMessage());
    }

    /** The first half lets the JIT and the driver's caches settle. */
    private static void cycles(int count) throws IOException {
        try (Host host = new Host(Api.CORE);
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            WaterSurface surface = Host.surface(Host.OCEAN);
            host.drawScene();
            int highestName = 1000 + 100 * count;
            List<Long> before = host.liveObjects(highestName);
            long settled = 0;
            for (int i = 0; i < count; i++) {
                settled = i == count / 2 ? residentKibibytes() : settled;
                try (WaterRenderer renderer = Host.renderer(surface)) {
                    SceneProbe.addTo(renderer);
                    renderer.setQuality(Quality.LOW);
                    renderer.setTiming(true);
                    for (int size : new int[] {16, 0, target.height()}) {
                        host.gl.glViewport(0, 0, size, size);
                        renderer.render(host.view());
                    }
                }
            }
            System.out.println("growth " + (residentKibibytes() - settled) + " KiB");
            assertEquals(before, host.liveObjects(highestName));
        }
    }

    private static long residentKibibytes() throws IOException {
        System.gc();
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("RssAnon"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
