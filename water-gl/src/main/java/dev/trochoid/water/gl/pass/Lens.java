package dev.trochoid.water.gl.pass;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Effect;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Finds out whether the near plane may be under a water, for the passes that follow and {@code under/mask.glsl}. */
final class Lens implements Pass {
    /** Metres that allow for a river's slope and a coarse mesh; wakes, which no query knows, may need more. */
    private static final double LEAST_MARGIN = 0.3;

    /** Significant heights by which the drawn surface may differ from the query, with much to spare. */
    private static final double MESH_DOUBT = 0.1;

    // Metres along a ray that are taken to be over the water, if it has no edge and if it has one.
    private static final double ENDLESS_PROBE = 1000;
    private static final double BOUNDED_PROBE = 1;

    private final SceneBlock block;
    private final NearPlane near = new NearPlane();
    private final Vector4d plane = new Vector4d();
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
            frame.device().bind(block.setLens(level, plane, doubt, body.isBounded() ? BOUNDED_PROBE : ENDLESS_PROBE));
        }
    }

    private boolean mayBeUnder(Camera camera, Body body) {
        near.set(camera);
        Vector3d centre = near.centre;
        Disturbances wakes = body.disturbances();
        double margin = Math.max(LEAST_MARGIN, wakes == null ? 0 : wakes.reach());
        double reach = body.waves().verticalReach();
        double surfaceHeight = body.levelNear(camera) - camera.y();
        plane.set(0, 1, 0, -surfaceHeight);
        doubt = reach + margin;
        double x = camera.x() + centre.x;
        double z = camera.z() + centre.z;
        if (!body.covers(x, z)) {
            return false;
        }
        // No wave is steeper than 1 in 1 across the lens.
        double doubtOfQuery = near.radius + MESH_DOUBT * body.waves().significantHeight();
        if (Math.abs(centre.y - surfaceHeight) <= near.rise + doubt && doubtOfQuery < reach) {
            WaterSurface surface = body.surface();
            surfaceHeight = surface.height(x, z) - camera.y();
            // Across the lens, as a ripple's slope at one point would mislead.
            double span = Math.max(near.radius, 1e-3);
            double slopeX = (surface.height(x + span / 2, z) - surface.height(x - span / 2, z)) / span;
            double slopeZ = (surface.height(x, z + span / 2) - surface.height(x, z - span / 2)) / span;
            plane.set(-slopeX, 1, -slopeZ, slopeX * centre.x + slopeZ * centre.z - surfaceHeight);
            doubt = doubtOfQuery + margin;
        }
        halfUnder = Math.abs(centre.y - surfaceHeight) <= near.rise + doubt;
        return halfUnder || centre.y < surfaceHeight;
    }

    /** Whether the surface may cross the lens. */
    boolean mayBeHalfUnder() {
        return halfUnder;
    }
}
