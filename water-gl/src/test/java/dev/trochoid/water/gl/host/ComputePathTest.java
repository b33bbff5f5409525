package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class ComputePathTest {
    /** From 0.9 m the fixed pipeline finds the rest points; from higher up, a compute shader does. */
    @Test
    void itDrawsWhatTheFragmentPathDraws() {
        try (Host host = new Host(Api.CORE);
                WaterRenderer renderer = Host.renderer(Host.surface(Host.SEA));
                OffscreenTarget target = host.target(TargetFormat.DISPLAY)) {
            for (float height : new float[] {0.9f, 5, 40}) {
                Matrix4f camera = new Matrix4f().lookAt(0, height, 12, 0, 0.3f * height, 0, 0, 1, 0);
                WaterView view = host.view().setCamera(camera, Host.PROJECTION);
                Matrix4f toClip = new Matrix4f(Host.PROJECTION).mul(camera);
                renderer.setComputeShaders(false);
                host.drawFrame(renderer, view, 1, toClip);
                Picture expected = target.read();
                float[] expectedDepths = target.readDepth();
                renderer.setComputeShaders(true);
                host.drawFrame(renderer, view, 1, toClip);
                Host.assertAlike(expected, target.read(), 2);
                float[] depths = target.readDepth();
                int apart = 0;
                for (int i = 0; i < depths.length; i++) {
                    apart += Math.abs(depths[i] - expectedDepths[i]) > 0.002 * (1 - expectedDepths[i]) + 2e-6 ? 1 : 0;
                }
                // The two may give a pixel on the outline of a crest to different waves.
                assertTrue(apart < depths.length / 200, apart + " depths differ from " + height + " m up");
            }
            host.assertQuiet();
        }
    }
}
