package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import org.joml.Matrix4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work on the scene is left out while there is none, and must be back in the very frame that has one. */
class EmptySceneTest {
    /** Enough for the renderer to notice. */
    private static final int EMPTY_FRAMES = 36;

    private static final Matrix4f TO_CLIP = new Matrix4f(Host.PROJECTION).mul(Host.VIEW);
    private static final Matrix4f ASIDE = new Matrix4f(TO_CLIP).translate(8, 0, 0);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSceneThatComesAndGoesLeavesNoTrace(boolean asOnAGpu) {
        try (Host host = new Host(Api.CORE);
                WaterRenderer renderer = WaterRenderer.create();
                OffscreenTarget target = new OffscreenTarget(host.context, 64, 36, TargetFormat.DISPLAY)) {
            renderer.add(Host.surface(Host.SEA), WaterMaterial.ocean());
            if (asOnAGpu) {
                renderer.setComputeShaders(true);
            }
            WaterView view = host.view();
            host.drawFrame(renderer, view);
            Picture full = target.read();
            // The copies now hold another scene.
            host.drawFrame(renderer, view, 1, ASIDE);
            Picture empty = drawEmpty(renderer, view, target);
            for (int frame = 0; frame < EMPTY_FRAMES; frame++) {
                Host.assertAlike(empty, drawEmpty(renderer, view, target), 0);
            }
            host.drawFrame(renderer, view);
            Host.assertAlike(full, target.read(), 0);
            Host.assertAlike(empty, drawEmpty(renderer, view, target), 0);

            // The renderer must not ask while the host does.
            int query = glGenQueries();
            glBeginQuery(GL_SAMPLES_PASSED, query);
            Host.assertAlike(empty, drawEmpty(renderer, view, target), 0.05);
            glEndQuery(GL_SAMPLES_PASSED);
            assertTrue(glGetQueryObjecti(query, GL_QUERY_RESULT) > 0);

            view.scene().setAll(false);
            Host.assertAlike(empty, drawEmpty(renderer, view, target), 0.05);
        }
    }

    private static Picture drawEmpty(WaterRenderer renderer, WaterView view, OffscreenTarget target) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        renderer.render(view);
        return target.read();
    }
}
