package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The sky's mean light toward +X, -X, +Z, -Z and up, so that props are lit by the sky that the water reflects. */
final class SkyProbe implements AutoCloseable {
    private static final int SIZE = 8;
    private static final float[][] AXES = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}};

    /** The sun lights props by itself, so a texel that falls on its disc must not count again. */
    private static final float BRIGHTEST = 4;

    private final Framebuffer target = Framebuffer.ofTexture(SIZE, SIZE, GL_RGBA16F);
    private final float[] light = new float[3 * AXES.length];
    private final Vector3f towardSun = new Vector3f();
    private @Nullable Sky sky;

    /** Reads pixels back only when the sky or sun has changed, and then changes the view's camera. */
    float[] light(WaterRenderer renderer, WaterView view) {
        if (!view.sky().equals(sky) || !view.towardSun().equals(towardSun, 0)) {
            sky = view.sky();
            towardSun.set(view.towardSun());
            target.bind();
            Arrays.fill(light, 0);
            for (int face = 0; face < AXES.length; face++) {
                measure(face, renderer, view);
            }
        }
        return light;
    }

    private void measure(int face, WaterRenderer renderer, WaterView view) {
        float[] axis = AXES[face];
        boolean up = axis[1] > 0;
        view.setCamera(
                new Matrix4f().setLookAlong(axis[0], axis[1], axis[2], axis[1], 1 - axis[1], 0),
                new Matrix4f().setFrustum(-1, 1, up ? -1 : 0, 1, 1, 10));
        renderer.renderSky(view);
        float[] pixels = new float[4 * SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_FLOAT, pixels);
        for (int i = 0; i < 3 * SIZE * SIZE; i++) {
            light[3 * face + i % 3] += Math.min(BRIGHTEST, pixels[4 * (i / 3) + i % 3]) / (SIZE * SIZE);
        }
    }

    @Override
    public void close() {
        target.close();
    }
}
