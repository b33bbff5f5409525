package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.view.Camera;
import org.joml.Vector3d;

/** Where a camera's near plane lies, in metres from it. */
final class NearPlane {
    final Vector3d centre = new Vector3d();

    /** How far its corners are above or below the centre, and from it. */
    double rise;

    double radius;

    private final Vector3d corner = new Vector3d();

    void set(Camera camera) {
        camera.preciseWindowToRelative().transformProject(centre.set(0.5, 0.5, camera.nearStoredDepth()));
        rise = 0;
        radius = 0;
        for (int i = 0; i < 4; i++) {
            camera.preciseWindowToRelative().transformProject(corner.set(i & 1, i >> 1, camera.nearStoredDepth()));
            rise = Math.max(rise, Math.abs(corner.y - centre.y));
            radius = Math.max(radius, corner.distance(centre));
        }
    }
}
