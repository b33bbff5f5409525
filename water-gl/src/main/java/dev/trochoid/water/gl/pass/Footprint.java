package dev.trochoid.water.gl.pass;

import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A hull as the wakes need it, about its centroid, with every track that shares it. */
final class Footprint {
    private static final int MOST_TRIANGLES = 20_000;

    final Hull hull;
    final Vector3d centroid;

    /** Nine floats each. */
    final float[] triangles;

    /** Its longest and its middle side. */
    final double length;

    final double beam;
    final List<Track> tracks = new ArrayList<>();

    Footprint(Hull hull) {
        this.hull = hull;
        centroid = hull.centroid(new Vector3d());
        triangles = hull.triangles();
        Check.range("the hull's triangle count", triangles.length / 9, 1, MOST_TRIANGLES, "give a rougher hull");
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        for (int i = 0; i < triangles.length; i++) {
            int axis = i % 3;
            triangles[i] -= (float) centroid.get(axis);
            low.setComponent(axis, Math.min(low.get(axis), triangles[i]));
            high.setComponent(axis, Math.max(high.get(axis), triangles[i]));
        }
        Vector3f size = high.sub(low);
        length = size.get(size.maxComponent());
        beam = size.x + size.y + size.z - length - size.get(size.minComponent());
    }
}
