package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4d;

/**
 * A view's camera mirrored in a level plane, for planar reflections. The host draws its scene through it and hands the
 * picture to {@link HostScene#setPlanarReflection}. The picture is a mirror image, so front faces wind the other way.
 * Nothing here allocates; the returned matrices are live.
 */
public final class MirrorCamera {
    private final Matrix4f viewMatrix = new Matrix4f();
    private final Matrix4f projectionMatrix = new Matrix4f();
    private final Matrix4d matrix = new Matrix4d();
    private final Matrix4d inverse = new Matrix4d();
    private final Vector4d plane = new Vector4d();
    private final Vector4d row = new Vector4d();
    private double level;

    /** Identities, until {@link #set}. */
    public MirrorCamera() {}

    /**
     * Mirrors a view's present camera in the water at a world height, within ±10³⁰ m.
     *
     * @throws IllegalStateException if the view has no camera
     */
    public MirrorCamera set(WaterView view, double waterLevel) {
        Camera camera = view.camera();
        camera.requirePlaced();
        level = Check.coordinate("waterLevel", waterLevel, "give the water's level in metres");
        double hostsLevel = level - camera.origin().y();
        matrix.set(camera.hostView()).assume(0).translate(0, 2 * hostsLevel, 0).scale(1, -1, 1);
        viewMatrix.set(matrix);
        projectionMatrix.set(camera.hostProjection());
        if (camera.y() > level) {
            matrix.invert(inverse).transpose().transform(plane.set(0, 1, 0, -hostsLevel));
            cutAtPlane(camera);
        }
        return this;
    }

    /** Lengyel, "Oblique view frustum depth projection and clipping", 2005, for any range of device depths. */
    private void cutAtPlane(Camera camera) {
        double near = camera.nearDeviceDepth();
        double far = camera.farDeviceDepth();
        matrix.set(projectionMatrix).assume(0).invert(inverse).transpose().transform(plane, row);
        double farthestCorner = Math.abs(row.x) + Math.abs(row.y) + row.z * far + row.w;
        // Otherwise the camera sees no water, and what it mirrors does not matter.
        if (farthestCorner > 0) {
            matrix.getRow(3, row).mul(near).fma((far - near) / farthestCorner, plane);
            projectionMatrix.set(matrix.setRow(2, row));
        }
    }

    /** The view matrix, in the host's own coordinates. */
    public Matrix4fc viewMatrix() {
        return viewMatrix;
    }

    /** The host's projection with its near plane moved onto the water, so that nothing under it is drawn. */
    public Matrix4fc projectionMatrix() {
        return projectionMatrix;
    }

    /** The world height of the mirror, in metres. */
    public double level() {
        return level;
    }
}
