package dev.trochoid.water.wave.kernel;

/**
 * One thread's workspace for ray casts. A ray is cut to the slab that the waves can reach, and marched through it in
 * steps that the waves' slope cannot outrun. The first crossing is then narrowed by the Illinois method.
 */
public final class Rays {
    /** The number of slots. */
    public static final int SLOTS = 128;

    /** No ray goes farther inside the slab, in metres. */
    private static final double LONGEST_MARCH = 1e6;

    /** The least step, as a share of the way marched. It bounds the work for a ray that skims the crests. */
    private static final double STEP_GROWTH = 1e-3;

    private static final double LEAST_STEP_OF_HEIGHT = 0.01;
    private static final double CLOSE_METRES = 1e-4;
    private static final int MOST_NARROWINGS = 48;

    private final WaveState state;
    private final Batch batch;
    private final Ray[] rays = new Ray[SLOTS];
    private final Ray[] open = new Ray[SLOTS];

    private static final class Ray {
        double x;
        double y;
        double z;
        double alongX;
        double alongY;
        double alongZ;
        double entry;
        double exit;
        double closing;

        /** The next distance to try; at the end, the answer. */
        double distance;

        double near;
        double nearGap;
        double far;
        double farGap;
        int narrowings;
        boolean movedFar;
    }

    /** Shares the batch with the thread's other queries. */
    public Rays(WaveState state, Batch batch) {
        this.state = state;
        this.batch = batch;
        for (int slot = 0; slot < SLOTS; slot++) {
            rays[slot] = new Ray();
        }
    }

    /** Sets where a ray starts; {@code y} is measured from the level. */
    public void putOrigin(int slot, double x, double y, double z) {
        rays[slot].x = x;
        rays[slot].y = y;
        rays[slot].z = z;
    }

    /** Sets where a ray points; any length but zero will do. */
    public void putDirection(int slot, double x, double y, double z) {
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        double scaledX = x / largest;
        double scaledY = y / largest;
        double scaledZ = z / largest;
        double length = Math.sqrt(scaledX * scaledX + scaledY * scaledY + scaledZ * scaledZ);
        rays[slot].alongX = scaledX / length;
        rays[slot].alongY = scaledY / length;
        rays[slot].alongZ = scaledZ / length;
    }

    /** Casts the first {@code count} rays. */
    public void run(int count, double maxDistance, double shortestWavelength) {
        int left = 0;
        for (int slot = 0; slot < count; slot++) {
            if (enter(rays[slot], maxDistance)) {
                open[left++] = rays[slot];
            }
        }
        double leastStep = Math.max(CLOSE_METRES, LEAST_STEP_OF_HEIGHT * state.significantHeight());
        while (left > 0) {
            for (int i = 0; i < left; i++) {
                Ray ray = open[i];
                batch.put(i, ray.x + ray.distance * ray.alongX, ray.z + ray.distance * ray.alongZ);
            }
            batch.run(Batch.Question.HEIGHT, left, shortestWavelength, 0);
            int tried = left;
            left = 0;
            for (int i = 0; i < tried; i++) {
                Ray ray = open[i];
                if (advance(ray, ray.y + ray.distance * ray.alongY - batch.height(i), leastStep)) {
                    open[left++] = ray;
                }
            }
        }
    }

    /** Metres to the first crossing: infinite for a miss, NaN for a ray that is none. */
    public double distance(int slot) {
        return rays[slot].distance;
    }

    /** Gives a slot an answer that was found another way. */
    public void setDistance(int slot, double metres) {
        rays[slot].distance = metres;
    }

    /** The origin's X, Y or Z for an axis of 0, 1 or 2. */
    public double origin(int slot, int axis) {
        return axis == 0 ? rays[slot].x : axis == 1 ? rays[slot].y : rays[slot].z;
    }

    /** The unit direction's X, Y or Z for an axis of 0, 1 or 2. */
    public double along(int slot, int axis) {
        return axis == 0 ? rays[slot].alongX : axis == 1 ? rays[slot].alongY : rays[slot].alongZ;
    }

    /** Returns whether the ray meets the slab. */
    private boolean enter(Ray ray, double maxDistance) {
        if (!Double.isFinite(ray.x + ray.y + ray.z + ray.alongX + ray.alongY + ray.alongZ)) {
            ray.distance = Double.NaN;
            return false;
        }
        double reach = 1.001 * state.verticalReach() + 10 * CLOSE_METRES;
        double toTop = (reach - ray.y) / ray.alongY;
        double toBottom = (-reach - ray.y) / ray.alongY;
        ray.entry = Math.max(0, Math.min(toTop, toBottom));
        ray.exit = Math.min(Math.min(maxDistance, ray.entry + LONGEST_MARCH), Math.max(toTop, toBottom));
        double level = Math.sqrt(ray.alongX * ray.alongX + ray.alongZ * ray.alongZ);
        ray.closing = Math.abs(ray.alongY) + level * state.bounds.worldSlope();
        ray.nearGap = 0;
        ray.narrowings = 0;
        boolean meets = ray.entry <= ray.exit && Double.isFinite(ray.entry);
        ray.distance = meets ? ray.entry : Double.POSITIVE_INFINITY;
        return meets;
    }

    /** Takes the ray's height over the water at its distance, and returns whether it has a next one to try. */
    private static boolean advance(Ray ray, double gap, double leastStep) {
        if (Double.isNaN(gap)) {
            ray.distance = ray.distance == 0 ? Double.NaN : Double.POSITIVE_INFINITY;
            return false;
        }
        boolean crossed = gap * ray.nearGap < 0;
        if (gap == 0 || crossed || ray.narrowings > 0) {
            return gap != 0 && narrow(ray, gap, crossed);
        }
        ray.near = ray.distance;
        ray.nearGap = gap;
        double step = Math.max(Math.abs(gap) / ray.closing, leastStep + STEP_GROWTH * (ray.near - ray.entry));
        double next = Math.min(ray.exit, ray.near + step);
        ray.distance = next > ray.near ? next : Double.POSITIVE_INFINITY;
        return next > ray.near;
    }

    private static boolean narrow(Ray ray, double gap, boolean crossed) {
        // An end that stays twice running counts for half, or the interval would shrink from one side only.
        double stale = ray.narrowings > 0 && crossed == ray.movedFar ? 0.5 : 1;
        if (crossed) {
            ray.far = ray.distance;
            ray.farGap = gap;
            ray.nearGap *= stale;
        } else {
            ray.near = ray.distance;
            ray.nearGap = gap;
            ray.farGap *= stale;
        }
        ray.movedFar = crossed;
        double last = ray.distance;
        ray.distance = ray.near + (ray.far - ray.near) * ray.nearGap / (ray.nearGap - ray.farGap);
        boolean close = Math.abs(gap) < CLOSE_METRES && Math.abs(ray.distance - last) < CLOSE_METRES;
        return !close && ++ray.narrowings < MOST_NARROWINGS;
    }
}
