package dev.trochoid.water.demo.world;

import dev.trochoid.water.gl.view.WaterView;
import org.joml.Matrix4fc;

/** A part of a scene that draws itself, with materials of its own. It lives in the GL context that made it. */
public interface Scenery extends AutoCloseable {
    /**
     * Draws into framebuffers of its own, before the frame's is bound.
     *
     * @param viewProjection takes positions measured from the camera
     * @param skyLight the sky's mean light toward +X, -X, +Z, -Z and up
     */
    void prepare(WaterView view, Matrix4fc viewProjection, float[] skyLight, int width, int height);

    /** Draws what is opaque, before the water. */
    void drawSolids();

    /** Draws the rain, after the water. */
    void drawRain();

    @Override
    void close();
}
