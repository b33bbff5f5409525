package dev.trochoid.water;

import dev.trochoid.water.math.Directions;
import dev.trochoid.water.place.Outline;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One thread's search for the first water that a ray meets inside its outline. */
final class RaySearch implements WaterTree.Search {
    /** After meeting a surface where it has no water, a ray goes on by at least this many metres, and more each time. */
    private static final double FIRST_SKIP = 1e-3;

    private static final double SKIP_GROWTH = 1.1;

    final Vector3d origin = new Vector3d();
    final Vector3d direction = new Vector3d();

    /** Metres to the nearest hit so far; before any, the longest way allowed. */
    double distance;

    private final Vector3d start = new Vector3d();
    private final Vector3d hit = new Vector3d();
    private @Nullable WaterSurface best;
    private double entry;
    private double exit;

    /** Casts from {@link #origin} along {@link #direction}, which it makes a unit; a ray that is none gives NaN. */
    @Nullable
    WaterSurface find(WaterTree tree, double maxDistance) {
        Directions.unit(direction.x, direction.y, direction.z, direction);
        if (!origin.isFinite() || !direction.isFinite()) {
            distance = Double.NaN;
            return null;
        }
        distance = maxDistance;
        tree.run(this);
        WaterSurface found = best;
        best = null;
        distance = found == null ? Double.POSITIVE_INFINITY : distance;
        return found;
    }

    Vector3d pointAt(double metres, Vector3d dest) {
        return dest.set(
                origin.x + metres * direction.x, origin.y + metres * direction.y, origin.z + metres * direction.z);
    }

    @Override
    public boolean mayTouch(WaterTree box) {
        entry = 0;
        exit = distance;
        clip(origin.x, direction.x, box.minX, box.maxX);
        clip(origin.z, direction.z, box.minZ, box.maxZ);
        return entry <= exit;
    }

    private void clip(double from, double along, double min, double max) {
        if (along != 0) {
            entry = Math.max(entry, ((along > 0 ? min : max) - from) / along);
            exit = Math.min(exit, ((along > 0 ? max : min) - from) / along);
        } else if (from < min || from > max) {
            exit = -1;
        }
    }

    @Override
    public void offer(WaterSurface surface, int order) {
        Outline outline = surface.water().outline();
        double skip = FIRST_SKIP;
        for (double way = entry; way <= exit && surface.raycast(pointAt(way, start), direction, exit - way, hit); ) {
            way += (hit.x - start.x) * direction.x + (hit.y - start.y) * direction.y + (hit.z - start.z) * direction.z;
            if (surface.contains(hit.x, hit.z)) {
                best = surface;
                distance = way;
                return;
            }
            way += Math.max(skip, outline.distanceToShore(hit.x, hit.z, Double.POSITIVE_INFINITY));
            skip *= SKIP_GROWTH;
        }
    }
}
