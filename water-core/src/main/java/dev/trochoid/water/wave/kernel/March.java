package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Directions;
import org.joml.Vector3d;

/**
 * One ray's search for where it first crosses a surface of bounded slope: it names a distance, is told its height over
 * the surface there, and names the next. The slope keeps the ray clear for some way on both sides of each reading, so it
 * strides ahead and checks that those stretches meet (Keinert et al., "Enhanced Sphere Tracing"). A crossing is then
 * narrowed by the Illinois method.
 */
public final class March {
    /** The least step, as a share of the way marched. It bounds the work for a ray that skims the crests. */
    private static final double STEP_GROWTH = 1e-3;

    /** In safe steps. Over level water the two stretches would just meet at 2. */
    private static final double STRIDE = 1.7;

    /** Metres over or under the surface, from which one more interpolation ends the search. */
    private static final double CLOSE = 4e-4;

    private static final int MOST_NARROWINGS = 48;

    // The origin, with its Y measured from the level, and the unit direction.
    public double x;
    public double y;
    public double z;
    public final Vector3d along = new Vector3d();

    /** The next distance to try; at the end, the answer: infinite for a miss, NaN for a ray that is none. */
    public double distance;

    private double entry;
    private double exit;
    private double leastStep;

    /** The most by which the surface rises or falls for each metre of the ray. */
    private double slope;

    private double near;
    private double nearGap;
    private double far;
    private double farGap;
    private boolean striding;
    private int narrowings;
    private boolean movedFar;

    /** Sets where it starts. */
    public March from(double originX, double originY, double originZ) {
        x = originX;
        y = originY;
        z = originZ;
        return this;
    }

    /** Sets where it points; any length but zero will do. */
    public void toward(double directionX, double directionY, double directionZ) {
        Directions.unit(directionX, directionY, directionZ, along);
    }

    /** Whether its origin and direction are numbers. */
    private boolean isFinite() {
        return Double.isFinite(x + y + z + along.x + along.y + along.z);
    }

    /** The share of its length that runs along the level. */
    public double run() {
        return Math.sqrt(along.x * along.x + along.z * along.z);
    }

    /** Cuts it to the slab between two heights, and to a length within that. Returns whether anything is left. */
    public boolean enter(double bottom, double top, double maxDistance, double longestMarch) {
        double toTop = (top - y) / along.y;
        double toBottom = (bottom - y) / along.y;
        double first = Math.max(0, Math.min(toTop, toBottom));
        exit = Math.min(Math.min(maxDistance, first + longestMarch), Math.max(toTop, toBottom));
        if (!isFinite()) {
            distance = Double.NaN;
            return false;
        }
        return restartAt(first);
    }

    /** Tells it of the surface's greatest slope, and of the thinnest crest that it must not pass through. */
    public void expect(double steepest, double thinnest) {
        slope = run() * steepest;
        leastStep = thinnest;
    }

    /** Forgets what it has read, and returns whether the distance is still in the slab. */
    public boolean restartAt(double metres) {
        entry = metres;
        nearGap = 0;
        narrowings = 0;
        striding = false;
        boolean within = metres <= exit && Double.isFinite(metres);
        distance = within ? metres : Double.POSITIVE_INFINITY;
        return within;
    }

    /** Takes the ray's height over the surface at its distance, and returns whether it has a next one to try. */
    public boolean advance(double gap) {
        if (Double.isNaN(gap)) {
            distance = distance == 0 ? Double.NaN : Double.POSITIVE_INFINITY;
            return false;
        }
        boolean crossed = gap * nearGap < 0;
        if (striding && !isSound(gap, crossed)) {
            return step(1);
        }
        if (gap == 0 || crossed || narrowings > 0) {
            striding = false;
            return gap != 0 && narrow(gap, crossed);
        }
        near = distance;
        nearGap = gap;
        return step(STRIDE);
    }

    /** The distance up to which it is known to have crossed nothing. */
    public double cleared() {
        return nearGap == 0 ? entry : near;
    }

    /** How fast the ray itself nears the surface from its side. */
    private double fall() {
        return nearGap > 0 ? -along.y : along.y;
    }

    private double safeStep() {
        return Math.abs(nearGap) / (Math.abs(along.y) + slope);
    }

    /** Whether the last stride can have hidden no crossing before the one that it may have found. */
    private boolean isSound(double gap, boolean crossed) {
        double unknown = distance - near - safeStep() - leastStep;
        return slope <= fall() || unknown * (slope - fall()) <= (crossed ? 0 : Math.abs(gap));
    }

    private boolean step(double safeSteps) {
        double least = leastStep + STEP_GROWTH * (near - entry);
        double length = safeSteps * safeStep();
        striding = safeSteps > 1 && length > least;
        double next = Math.min(exit, near + Math.max(length, least));
        distance = next > near ? next : Double.POSITIVE_INFINITY;
        return next > near;
    }

    private boolean narrow(double gap, boolean crossed) {
        // An end that stays twice running counts for half, or the interval would shrink from one side only.
        boolean close = Math.abs(gap) < Math.min(CLOSE, leastStep);
        double stale = narrowings > 0 && crossed == movedFar && !close ? 0.5 : 1;
        if (crossed) {
            far = distance;
            farGap = gap;
            nearGap *= stale;
        } else {
            near = distance;
            nearGap = gap;
            farGap *= stale;
        }
        movedFar = crossed;
        distance = near + (far - near) * nearGap / (nearGap - farGap);
        return ++narrowings < MOST_NARROWINGS && !close;
    }
}
