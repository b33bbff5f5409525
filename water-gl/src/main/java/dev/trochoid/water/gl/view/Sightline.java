package dev.trochoid.water.gl.view;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.math.Check;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * The line from a camera to one of the host's transparent objects. It says whether to draw the object before the water
 * or after it, and how to fog it. As the renderer does for each pixel, it judges the camera by where the line crosses
 * the near plane, so a lens that is half under water has objects on both sides. Nothing here allocates.
 */
public final class Sightline {
    /** A surface this far down leaves every colour as it is. */
    private static final float NO_WATER = -1e6f;

    /** Metres by which a sunken eye is held under the surface. */
    private static final double COVER = 0.001;

    private final Vector3d object = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private final Vector3d lens = new Vector3d();
    private boolean beyondSurface;
    private float surfaceHeight = NO_WATER;

    /** A line through the air, until {@link #set}. */
    public Sightline() {}

    /**
     * Looks from a view's present camera at a place in world metres, the view's origin included.
     *
     * @throws IllegalStateException if the view has no camera
     */
    public Sightline set(WaterView view, WaterSurface surface, double x, double y, double z) {
        Camera camera = view.camera();
        camera.requirePlaced();
        String cure = "give the object's world position in metres";
        object.set(Check.coordinate("x", x, cure), Check.coordinate("y", y, cure), Check.coordinate("z", z, cure))
                .sub(camera.x(), camera.y(), camera.z());
        eye.zero();
        if (camera.isOrthographic()) {
            eye.set(camera.forward()).mul(-eye.dot(object)).add(object);
        }
        double atEye = pastNearPlane(camera, eye);
        double share = atEye / (atEye - pastNearPlane(camera, object));
        eye.lerp(object, share > 0 && share < 1 ? share : 0, lens);

        double overLens = level(surface, camera, lens);
        boolean lensUnder = lens.y < overLens;
        beyondSurface = lensUnder != (object.y < level(surface, camera, object));
        // The renderer takes the surface as level at its height over the lens, and so must the object, to match.
        surfaceHeight = lensUnder && !beyondSurface ? (float) Math.max(overLens, eye.y + COVER) : NO_WATER;
        return this;
    }

    /** In proportion to the distance from the near plane. */
    private static double pastNearPlane(Camera camera, Vector3d place) {
        Matrix4dc m = camera.preciseViewProjection();
        double z = m.m02() * place.x + m.m12() * place.y + m.m22() * place.z + m.m32();
        double w = m.m03() * place.x + m.m13() * place.y + m.m23() * place.z + m.m33();
        return z - camera.nearDeviceDepth() * w;
    }

    private static double level(WaterSurface surface, Camera camera, Vector3d place) {
        double x = camera.x() + place.x;
        double z = camera.z() + place.z;
        return surface.contains(x, z) ? surface.height(x, z) - camera.y() : Double.NEGATIVE_INFINITY;
    }

    /** Whether the surface lies between lens and object. If so, draw the object before the water, which fogs it. */
    public boolean isBeyondSurface() {
        return beyondSurface;
    }

    /**
     * What to give {@code waterSubmerge} as {@code surfaceHeight}, in metres above the camera. Unless both lens and
     * object are under water, it is so low that the object's colour stays as it is.
     */
    public float surfaceHeight() {
        return surfaceHeight;
    }
}
