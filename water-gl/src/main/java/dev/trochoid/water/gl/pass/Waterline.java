package dev.trochoid.water.gl.pass;

import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.WaterView;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.joml.Vector4d;

/** Finds by a query which part of a view looks through air, for what is drawn apart from the waters. */
final class Waterline {
    /** A plane about the camera: what lies on its positive side is seen through air. */
    final Vector4d air = new Vector4d();

    private final NearPlane near = new NearPlane();
    private final WaterSample sample = new WaterSample();
    private final Vector3d lens = new Vector3d();
    private final Vector4d face = new Vector4d();

    /** Sets {@link #air}, and returns false if the whole lens is under water. */
    boolean find(WaterView view, List<Body> bodies) {
        Camera camera = view.camera();
        near.set(camera);
        near.centre.add(camera.x(), camera.y(), camera.z(), lens);
        air.set(0, 0, 0, 1);
        double deepest = -near.radius;
        for (int i = 0; i < bodies.size(); i++) {
            WaterSurface surface = bodies.get(i).ownSurface();
            // The bound spares an FFT sea its transforms on the CPU while the camera is clear of the crests.
            boolean close = bodies.get(i).isRiver()
                    || lens.y - near.rise
                            < surface.water().level() + surface.waves().verticalReach();
            if (close && surface.contains(lens.x, lens.z) && surface.height(lens.x, lens.z) - lens.y > deepest) {
                deepest = surface.sample(lens.x, lens.z, sample).height() - lens.y;
            }
        }
        if (deepest == -near.radius) {
            return true;
        }
        if (isDry(view.scene().dryVolumes())) {
            air.set(0, 1, 0, camera.y() - sample.height());
            return true;
        }
        cutLens(camera, deepest);
        return deepest < near.radius;
    }

    /** The plane through the line in which the surface meets the lens, and along the rays there. */
    private void cutLens(Camera camera, double depth) {
        // The lens of an orthographic camera spans whole waves, so the slope at one point says nothing.
        if (camera.isOrthographic()) {
            air.set(0, 1, 0, 0);
        } else {
            air.set(sample.normal().x(), sample.normal().y(), sample.normal().z(), 0);
        }
        Vector3fc forward = camera.forward();
        double nearDepth = near.centre.dot(forward.x(), forward.y(), forward.z());
        double offset = -near.centre.dot(air.x, air.y, air.z) - depth * air.y;
        if (camera.isOrthographic()) {
            air.add(-forward.y() * forward.x(), -forward.y() * forward.y(), -forward.y() * forward.z(), 0);
            air.w = offset + nearDepth * forward.y();
        } else {
            air.mul(nearDepth).add(offset * forward.x(), offset * forward.y(), offset * forward.z(), 0);
        }
    }

    private boolean isDry(List<DryVolume> volumes) {
        for (int i = 0; i < volumes.size(); i++) {
            DryVolume volume = volumes.get(i);
            boolean inside = lens.distance(volume.position()) < volume.radius();
            for (int j = 0; inside && j < volume.faceCount(); j++) {
                volume.face(j, face);
                inside = lens.dot(face.x, face.y, face.z) - volume.position().dot(face.x, face.y, face.z) + face.w < 0;
            }
            if (inside) {
                return true;
            }
        }
        return false;
    }
}
