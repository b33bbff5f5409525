package dev.trochoid.water.gl.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.weather.Rain;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL46C;

/** What is off, or has nothing to act on, runs no pass, reads no texture and makes no GL object. */
class IdleCostTest extends Tank {
    private static final int[] COUNTERS = {GL_PRIMITIVES_GENERATED, GL_SAMPLES_PASSED, GL_COMPUTE_SHADER_INVOCATIONS};

    /** The work of a frame, and the numbers of textures and programs after it. */
    private record Cost(List<Integer> work, long textures, long programs) {}

    private Cost cost() {
        return cost(COUNTERS);
    }

    private Cost cost(int... counters) {
        try (OffscreenTarget target = new OffscreenTarget(context, SIDE, SIDE, format)) {
            view.setCamera(viewMatrix, projection);
            int[] queries = new int[counters.length];
            glGenQueries(queries);
            for (int frame = 0; frame < 2; frame++) {
                surface.update(surface.time() + 0.1);
                target.clear(0, 0, 0, 1);
                drawBoxes(toClip(), 1);
                IntStream.range(0, queries.length).forEach(i -> glBeginQuery(counters[i], queries[i]));
                renderer.render(view);
                renderer.renderRain(view);
                IntStream.of(counters).forEach(GL46C::glEndQuery);
            }
            return new Cost(
                    IntStream.of(queries)
                            .mapToObj(query -> glGetQueryObjecti(query, GL_QUERY_RESULT))
                            .toList(),
                    IntStream.range(1, 1000).filter(GL46C::glIsTexture).count(),
                    programs().count());
        }
    }

    private static IntStream programs() {
        return IntStream.range(1, 1000).filter(GL46C::glIsProgram);
    }

    @Test
    void idleFeaturesCostWhatBareWaterDoes() {
        floor(2);
        aim(5, 30, 60);
        HostScene scene =
                view.setSun(new Vector3f(0, 1, 0), new Vector3f(1)).scene().setAll(false);
        Cost bare = cost();
        for (String read : List.of("SceneColour", "SceneDepth", "CausticMap", "Mirror", "ShadowMap", "WakeField")) {
            programs().forEach(program -> assertEquals(-1, glGetUniformLocation(program, "water" + read), read));
        }

        // Each of these shows only through refraction, or from under water.
        for (Effect effect : List.of(
                Effect.DEPTH_DIMMING, Effect.CAUSTICS, Effect.UNDERWATER, Effect.MENISCUS, Effect.LIGHT_SHAFTS)) {
            scene.set(effect, true);
            assertEquals(bare, cost(), effect.name());
        }
        Map.<String, Runnable>of(
                        "rain that has stopped",
                        () -> view.rain().set(new Rain().setWetness(1)).setShelter(new Shelter(32, 64), 987),
                        "a dry volume behind the camera",
                        () -> scene.add(DryVolume.sphere(1).setPose(new Vector3d(0, 0, 50), new Quaterniond())),
                        "wakes that nothing has stirred",
                        water::wakes)
                .forEach((name, feature) -> {
                    feature.run();
                    assertEquals(bare, cost(), name);
                });

        water.wakes().setSize(16).drop(0, -5);
        assertNotEquals(bare.work, cost().work);
        surface.update(surface.time() + 60);
        assertEquals(bare.work, cost().work, "wakes that have died away");

        assertAnEmptySceneCostsOneTriangle();

        format = format.withDepth(0);
        scene.setAll(false);
        List<Integer> depthless = cost().work;
        scene.setAll(true);
        assertEquals(depthless, cost().work, "every effect, with no depth buffer to act on");
    }

    /** Samples are not counted: while the host counts them, the renderer cannot look whether the scene is empty. */
    private void assertAnEmptySceneCostsOneTriangle() {
        boxes.clear();
        view.scene().setAll(false);
        List<Integer> bare = cost(GL_PRIMITIVES_GENERATED, GL_COMPUTE_SHADER_INVOCATIONS).work;
        view.scene().setAll(true);
        assertEquals(
                List.of(bare.get(0) + 1, bare.get(1)),
                cost(GL_PRIMITIVES_GENERATED, GL_COMPUTE_SHADER_INVOCATIONS).work);
    }
}
