package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Effect;
import org.joml.Vector3d;

/** Finds out whether the near plane may be under a water, for the passes that follow and {@code under/mask.glsl}. */
final class Lens implements Pass {
    /** Metres by which wakes, which no query knows, may lift or sink the drawn surface. */
    private static final double WAKE_REACH = 0.3;

    /** Significant heights by which the drawn surface may differ from the query, with much to spare. */
    private static final double MESH_DOUBT = 0.1;

    // Metres along a ray that are taken to be over the water, if it has no edge and if it has one.
    private static final double ENDLESS_PROBE = 1000;
    private static final double BOUNDED_PROBE = 1;

    private final SceneBlock block;
    private final Vector3d centre = new Vector3d();
    private final Vector3d corner = new Vector3d();
    private double surfaceHeight;
    private double doubt;
    private boolean halfUnder;

    Lens(SceneBlock block) {
        this.block = block;
    }

    @Override
    public void draw(Frame frame, Body body) {
        halfUnder = false;
        if (frame.view().scene().isOn(Effect.UNDERWATER) && mayBeUnder(frame.camera(), body)) {
            frame.features().add(Switch.UNDERWATER);
            double level = body.levelNear(frame.camera()) - frame.camera().y();
            frame.device()
                    .bind(block.setLens(level, surfaceHeight, doubt, body.isBounded() ? BOUNDED_PROBE : ENDLESS_PROBE));
        }
    }

    private boolean mayBeUnder(Camera camera, Body body) {
        camera.preciseWindowToRelative().transformProject(centre.set(0.5, 0.5, camera.nearStoredDepth()));
        double rise = 0;
        double radius = 0;
        for (int i = 0; i < 4; i++) {
            camera.preciseWindowToRelative().transformProject(corner.set(i & 1, i >> 1, camera.nearStoredDepth()));
            rise = Math.max(rise, Math.abs(corner.y - centre.y));
            radius = Math.max(radius, corner.distance(centre));
        }
        double reach = body.waves().verticalReach();
        surfaceHeight = body.levelNear(camera) - camera.y();
        doubt = reach + WAKE_REACH;
        double x = camera.x() + centre.x;
        double z = camera.z() + centre.z;
        if (!body.covers(x, z)) {
            return false;
        }
        // No wave is steeper than 1 in 1 across the lens.
        double doubtOfQuery = radius + MESH_DOUBT * body.waves().significantHeight();
        if (Math.abs(centre.y - surfaceHeight) <= rise + doubt && doubtOfQuery < reach) {
            surfaceHeight = body.surface().height(x, z) - camera.y();
            doubt = doubtOfQuery + WAKE_REACH;
        }
        halfUnder = Math.abs(centre.y - surfaceHeight) <= rise + doubt;
        return halfUnder || centre.y < surfaceHeight;
    }

    /** Whether the surface may cross the lens. */
    boolean mayBeHalfUnder() {
        return halfUnder;
    }
}
