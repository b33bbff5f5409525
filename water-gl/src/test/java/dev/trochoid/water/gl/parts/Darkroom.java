package dev.trochoid.water.gl.parts;

import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.TargetFormat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;

/** One context, target and renderer for a whole class of tests, as compiling shaders is slow. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Darkroom {
    final HeadlessContext context = HeadlessContext.open();
    final WaterRenderer renderer = WaterRenderer.create();
    final OffscreenTarget target;

    Darkroom(int width, int height, TargetFormat format) {
        target = new OffscreenTarget(context, width, height, format);
    }

    @AfterAll
    void close() {
        renderer.close();
        target.close();
        context.close();
    }
}
