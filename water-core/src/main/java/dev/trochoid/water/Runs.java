package dev.trochoid.water;

import org.jspecify.annotations.Nullable;

/** One thread's walk through a batch, in runs of neighbours that lie in the same water. A dry point stands alone. */
final class Runs {
    private static final double[] NO_DOUBLES = {};
    private static final float[] NO_FLOATS = {};
    private static final Sounding[] NO_SOUNDINGS = {};

    /** The water of the points from {@link #first} to {@link #end} - 1. */
    @Nullable
    WaterSurface surface;

    int first;
    int end;

    private final PointSearch search;
    private WaterTree tree = WaterTree.EMPTY;
    private @Nullable WaterSurface following;
    private int to;

    // Only one of the three forms holds the points, and none does once the walk is over.
    private double[] xs = NO_DOUBLES;
    private double[] zs = NO_DOUBLES;
    private double originX;
    private double originZ;
    private float[] offsetXs = NO_FLOATS;
    private float[] offsetZs = NO_FLOATS;
    private Sounding[] soundings = NO_SOUNDINGS;

    Runs(PointSearch search) {
        this.search = search;
    }

    Runs over(double[] pointXs, double[] pointZs) {
        xs = pointXs;
        zs = pointZs;
        return this;
    }

    Runs over(double x, double z, float[] pointXs, float[] pointZs) {
        originX = x;
        originZ = z;
        offsetXs = pointXs;
        offsetZs = pointZs;
        return this;
    }

    Runs over(Sounding[] places) {
        soundings = places;
        return this;
    }

    /** Before the points are given. */
    Runs begin(WaterTree waters, int from, int until) {
        forget();
        tree = waters;
        first = -1;
        end = from;
        to = until;
        return this;
    }

    /** Moves to the next run, and returns whether there is one. */
    boolean next() {
        if (end >= to) {
            forget();
            return false;
        }
        surface = first < 0 ? find(end) : following;
        first = end;
        do {
            end++;
            following = end < to ? find(end) : null;
        } while (following != null && following.equals(surface));
        return true;
    }

    /** For a dry point: 0, or NaN if it is no point at all. */
    float nothing() {
        return Waters.dryMotion(x(first), z(first));
    }

    private @Nullable WaterSurface find(int i) {
        return soundings.length > 0
                ? search.find(tree, soundings[i].x(), soundings[i].y(), soundings[i].z())
                : search.find(tree, x(i), Double.POSITIVE_INFINITY, z(i));
    }

    private double x(int i) {
        return xs.length > 0 ? xs[i] : originX + offsetXs[i];
    }

    private double z(int i) {
        return zs.length > 0 ? zs[i] : originZ + offsetZs[i];
    }

    /** A thread's workspace must not keep a caller's arrays or waters alive. */
    private void forget() {
        over(NO_DOUBLES, NO_DOUBLES).over(0, 0, NO_FLOATS, NO_FLOATS).over(NO_SOUNDINGS);
        tree = WaterTree.EMPTY;
        surface = null;
    }
}
