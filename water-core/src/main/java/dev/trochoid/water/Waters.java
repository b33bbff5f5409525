package dev.trochoid.water;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.place.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Several waters as one: finds the water at a point, in a time that grows with the logarithm of their number, and
 * passes the query to it. Answers have that surface's own bits; see {@link WaterProbe} for their meaning.
 *
 * <p>Where outlines overlap, a query by x and z gets the water with the highest level, and one that has a y gets the
 * water whose level is nearest. Of equal levels, the one added last wins, or a river. <b>Where there is no water</b>, the height is
 * negative infinity, so that nothing is under it, the normal points up and every motion is zero.
 *
 * <p>Between calls of {@link #add}, {@link #remove} and {@link #update}, any number of threads may query. Queries and
 * updates allocate nothing after a thread's first, unless an outline has changed.
 */
public final class Waters implements WaterQuery {
    private static final float DRY = Float.NEGATIVE_INFINITY;

    private record Searches(PointSearch points, Runs runs, RaySearch rays) {
        static Searches create() {
            PointSearch points = new PointSearch();
            return new Searches(points, new Runs(points), new RaySearch());
        }
    }

    private final ThreadLocal<Searches> searches = ThreadLocal.withInitial(Searches::create);
    private final ThreadLocal<Workspace> shared = Workspace.forEachThread();
    private List<WaterSurface> surfaces = List.of();
    private List<Outline> outlines = List.of();
    private WaterTree tree = WaterTree.EMPTY;

    private Waters() {}

    /** Of any number of surfaces, each given once. They keep their times until {@link #update}. */
    public static Waters of(WaterSurface... surfaces) {
        return of(List.of(surfaces));
    }

    /** As {@link #of(WaterSurface...)}. */
    public static Waters of(List<WaterSurface> surfaces) {
        Waters waters = new Waters();
        waters.index(surfaces);
        return waters;
    }

    /** Adds a surface that is not yet here. Each call builds the index anew, so give many to {@link #of} at once. */
    public void add(WaterSurface surface) {
        List<WaterSurface> more = new ArrayList<>(surfaces);
        more.add(Objects.requireNonNull(surface, "surface"));
        index(more);
    }

    /** Takes a surface away, if it is here. */
    public void remove(WaterSurface surface) {
        index(surfaces.stream().filter(kept -> !kept.equals(surface)).toList());
    }

    private void index(List<WaterSurface> all) {
        if (all.stream().distinct().count() < all.size()) {
            throw new IllegalArgumentException(
                    "A surface is given twice but must be given once: make one for each water");
        }
        surfaces = List.copyOf(all);
        surfaces.forEach(surface -> surface.moment.workspaces = shared);
        outlines = all.stream().map(surface -> surface.water().outline()).toList();
        tree = WaterTree.of(surfaces);
    }

    /** The surfaces, in the order in which they were added. */
    public List<WaterSurface> surfaces() {
        return surfaces;
    }

    /** Moves every surface to an absolute time within ±10¹⁰ s. Call it also after {@link WaterSurface#set} has changed an
     * outline. */
    @SuppressWarnings("ReferenceEquality") // An equal outline would cost more to compare than to index.
    public void update(double seconds) {
        Water.checkTime("seconds", seconds);
        boolean moved = false;
        for (int i = 0; i < surfaces.size(); i++) {
            surfaces.get(i).update(seconds);
            moved |= surfaces.get(i).water().outline() != outlines.get(i);
        }
        if (moved) {
            index(surfaces);
        }
    }

    /** The highest water at (x, z), or null. */
    public @Nullable WaterSurface at(double x, double z) {
        return at(x, Double.POSITIVE_INFINITY, z);
    }

    /** The water over or under a point whose level is nearest to it, or null: the sea, under a pool on a deck. */
    public @Nullable WaterSurface at(double x, double y, double z) {
        return searches.get().points.find(tree, x, y, z);
    }

    /** Whether there is any water at (x, z). */
    public boolean contains(double x, double z) {
        return at(x, z) != null;
    }

    /** The world Y of the surface at (x, z). */
    public float height(double x, double z) {
        WaterSurface surface = at(x, z);
        return surface == null ? dryMotion(x, z) + DRY : surface.height(x, z);
    }

    /** As {@link #height}, for many points. Neighbours in the arrays that share a water are answered together. */
    public void heights(double[] xs, double[] zs, int from, int to, float[] dest) {
        WaterProbe.checkRange(from, to, xs.length, zs.length, dest.length);
        for (Runs run = runs(from, to).over(xs, zs); run.next(); ) {
            if (run.surface == null) {
                dest[run.first] = run.nothing() + DRY;
            } else {
                run.surface.heights(xs, zs, run.first, run.end, dest);
            }
        }
    }

    /** As {@link #heights}, for offsets from an origin. */
    public void heights(double originX, double originZ, float[] xs, float[] zs, int from, int to, float[] dest) {
        WaterProbe.checkRange(from, to, xs.length, zs.length, dest.length);
        for (Runs run = runs(from, to).over(originX, originZ, xs, zs); run.next(); ) {
            if (run.surface == null) {
                dest[run.first] = run.nothing() + DRY;
            } else {
                run.surface.heights(originX, originZ, xs, zs, run.first, run.end, dest);
            }
        }
    }

    /** Metres of water at (x, z), as {@link WaterProbe#depth} gives them; 0 where there is no water. */
    public float depth(double x, double z) {
        WaterSurface surface = at(x, z);
        return surface == null ? dryMotion(x, z) : surface.depth(x, z);
    }

    /** The height, the normal and the water's velocity at (x, z). */
    public WaterSample sample(double x, double z, WaterSample dest) {
        WaterSurface surface = at(x, z);
        return surface == null ? dest.setStill(dryMotion(x, z) + DRY) : surface.sample(x, z, dest);
    }

    /** As {@link #sample}, for many points. The samples in {@code dest} must exist. */
    public void samples(double[] xs, double[] zs, int from, int to, WaterSample[] dest) {
        WaterProbe.checkSamples(from, to, xs.length, zs.length, dest);
        for (Runs run = runs(from, to).over(xs, zs); run.next(); ) {
            if (run.surface == null) {
                dest[run.first].setStill(run.nothing() + DRY);
            } else {
                run.surface.samples(xs, zs, run.first, run.end, dest);
            }
        }
    }

    /** As {@link #samples}, for offsets from an origin. */
    public void samples(double originX, double originZ, float[] xs, float[] zs, int from, int to, WaterSample[] dest) {
        WaterProbe.checkSamples(from, to, xs.length, zs.length, dest);
        for (Runs run = runs(from, to).over(originX, originZ, xs, zs); run.next(); ) {
            if (run.surface == null) {
                dest[run.first].setStill(run.nothing() + DRY);
            } else {
                run.surface.samples(originX, originZ, xs, zs, run.first, run.end, dest);
            }
        }
    }

    /** The velocity of the water at a depth of 0 to 1,000,000 m under (x, z), in m/s. */
    public Vector3f velocity(double x, double z, double depth, Vector3f dest) {
        WaterProbe.checkDepth(depth);
        WaterSurface surface = at(x, z);
        return surface == null ? dest.set(dryMotion(x, z)) : surface.velocity(x, z, depth, dest);
    }

    /** As {@link #velocity}, for many points at one depth. */
    public void velocities(double[] xs, double[] zs, double depth, int from, int to, float[] dest) {
        vectors(xs, zs, WaterProbe.checkDepth(depth), from, to, dest);
    }

    /** How far the water that rests at (restX, restZ) has moved, in metres. */
    public Vector3f displacement(double restX, double restZ, Vector3f dest) {
        WaterSurface surface = at(restX, restZ);
        return surface == null ? dest.set(dryMotion(restX, restZ)) : surface.displacement(restX, restZ, dest);
    }

    /** As {@link #displacement}, for many points. */
    public void displacements(double[] restXs, double[] restZs, int from, int to, float[] dest) {
        vectors(restXs, restZs, -1, from, to, dest);
    }

    /** Velocities at a depth or, for a negative one, displacements. */
    private void vectors(double[] xs, double[] zs, double depth, int from, int to, float[] dest) {
        WaterProbe.checkRange(from, to, xs.length, zs.length, dest.length / 3);
        for (Runs run = runs(from, to).over(xs, zs); run.next(); ) {
            if (run.surface == null) {
                Arrays.fill(dest, 3 * run.first, 3 * run.end, run.nothing());
            } else if (depth < 0) {
                run.surface.displacements(xs, zs, run.first, run.end, dest);
            } else {
                run.surface.velocities(xs, zs, depth, run.first, run.end, dest);
            }
        }
    }

    /** Where there is no water, gravity is that of the first surface. */
    @Override
    public void sound(Sounding[] soundings, int from, int to) {
        WaterProbe.checkRange(from, to, soundings.length, soundings.length, soundings.length);
        for (Runs run = runs(from, to).over(soundings); run.next(); ) {
            if (run.surface == null) {
                soundings[run.first].setDry(
                        surfaces.isEmpty()
                                ? Dispersion.GRAVITY
                                : surfaces.get(0).water().gravity());
            } else {
                run.surface.sound(soundings, run.first, run.end);
            }
        }
    }

    /** As {@link WaterProbe#raycast}, for the first water that the ray meets inside that water's outline. */
    public boolean raycast(Vector3dc origin, Vector3dc direction, double maxDistance, Vector3d dest) {
        WaterProbe.checkDistance(maxDistance);
        RaySearch ray = searches.get().rays;
        ray.origin.set(origin);
        ray.direction.set(direction);
        if (ray.find(tree, maxDistance) == null) {
            return false;
        }
        ray.pointAt(ray.distance, dest);
        return true;
    }

    /** As {@link #raycast}, for many rays. Each gets its distance: infinite for a miss, NaN for no ray at all. */
    public void raycasts(double[] origins, double[] directions, double maxDistance, int from, int to, double[] dest) {
        WaterProbe.checkDistance(maxDistance);
        WaterProbe.checkRange(from, to, origins.length / 3, directions.length / 3, dest.length);
        RaySearch ray = searches.get().rays;
        for (int i = from; i < to; i++) {
            ray.origin.set(origins[3 * i], origins[3 * i + 1], origins[3 * i + 2]);
            ray.direction.set(directions[3 * i], directions[3 * i + 1], directions[3 * i + 2]);
            ray.find(tree, maxDistance);
            dest[i] = ray.distance;
        }
    }

    private Runs runs(int from, int to) {
        return searches.get().runs.begin(tree, from, to);
    }

    static float dryMotion(double x, double z) {
        return Double.isFinite(x) && Double.isFinite(z) ? 0 : Float.NaN;
    }
}
