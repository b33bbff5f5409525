package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Fading;

/**
 * Finds pressure and motion under the surface, for points that each have a depth and a radius of their own.
 *
 * <p>Water keeps the pressure that it has at rest. So the head is the depth under the surface, plus how much more the
 * waves lift the water there than they lift the surface; the gradient of that lift is the acceleration.
 */
public final class Sounder {
    // What is known about a slot. Heights count from the level, and accelerations are in units of gravity.
    public static final int HEIGHT = 0;
    public static final int SLOPE_X = 1;
    public static final int SLOPE_Z = 2;
    public static final int HEAD = 3;
    public static final int VELOCITY = 4;
    public static final int ACCELERATION = 7;

    private static final int Y = 10;
    private static final int RADIUS = 11;
    private static final int DEPTH = 12;

    // Two readings of the lift, each with its slopes along X and Z.
    private static final int UPPER = 13;
    private static final int LOWER = 16;

    /** Of the surface, at the rest point of those readings. */
    private static final int LIFT = 19;

    /** At most this many metres lie between that rest point and the true one. */
    private static final int STRAY = 20;

    private static final int SIZE = 21;

    /** A cusp has any slope, but a body wider than the cusp feels no more than this. */
    private static final float STEEPEST = 1;

    /** Metres of radius from which a rough rest point will do: the mean plane is followed for the rest of the way. */
    private static final float WIDE = 0.1f;

    /** Of the radius. At a sharp crest a rough search strays farther, and is taken up again. */
    private static final float MOST_STRAY = 0.2f;

    /** Keeps the slope finite where the surface folds. */
    private static final float LEAST_AREA = 0.05f;

    private final float[] known = new float[Lanes.WIDTH * SIZE];
    private final int[] somePoints = new int[Lanes.WIDTH];
    private final int[] roughPoints = new int[Lanes.WIDTH];
    private final Field field;
    private final Shallows shallows;
    private final RestSolver solver;
    private final float[] lanes;
    private final float[] points;
    private final Fading fading;

    Sounder(Field field, Shallows shallows, RestSolver solver, float[] points) {
        this.points = points;
        this.field = field;
        this.shallows = shallows;
        this.solver = solver;
        this.lanes = field.lanes;
        this.fading = field.fading;
    }

    /** Adds the height above the level and the radius to a point that {@link Batch#put} has placed. */
    public void put(int slot, double y, double radius) {
        known[slot * SIZE + Y] = (float) y;
        known[slot * SIZE + RADIUS] = (float) radius;
    }

    /** One of the answers; a vector takes three from its constant on. */
    public float get(int slot, int what) {
        return known[slot * SIZE + what];
    }

    void refuse(int point) {
        for (int what = HEIGHT; what < Y; what++) {
            known[at(point) + what] = Float.NaN;
        }
    }

    void answer(int[] listed, int count) {
        int wide = 0;
        int narrow = 0;
        for (int i = 0; i < count; i++) {
            if (shallows.isOpen() && known[at(listed[i]) + RADIUS] >= WIDE) {
                roughPoints[wide++] = listed[i];
            } else {
                somePoints[narrow++] = listed[i];
            }
        }
        if (wide > 0) {
            solver.findRoughly(roughPoints, wide);
            readSurface(roughPoints, wide);
        }
        for (int i = 0; i < wide; i++) {
            int at = at(roughPoints[i]);
            if (!(known[at + STRAY] < MOST_STRAY * (WIDE + known[at + RADIUS]))) {
                somePoints[narrow++] = roughPoints[i];
            }
        }
        if (narrow > 0) {
            solver.findHeights(somePoints, narrow);
            readSurface(somePoints, narrow);
        }
        solver.begin(listed, count);
        fading.switchOn(false);
        for (int lane = 0; lane < count; lane++) {
            fading.depths[lane] = known[at(listed[lane]) + DEPTH];
            fading.blurs[lane] = blur(at(listed[lane]));
        }
        readVelocity(listed, count);
        field.setOnlyLift(true);
        readPressure(listed, count);
        field.setOnlyLift(false);
        fading.switchOff();
    }

    private static int at(int point) {
        return point / Points.SIZE * SIZE;
    }

    private void readSurface(int[] listed, int count) {
        solver.begin(listed, count);
        fading.switchOn(false);
        for (int lane = 0; lane < count; lane++) {
            fading.depths[lane] = 0;
            fading.blurs[lane] = blur(at(listed[lane]));
        }
        shallows.all(count);
        fading.switchOff();
        keepLift(listed, count, UPPER);
        for (int lane = 0; lane < count; lane++) {
            int at = at(listed[lane]);
            float xx = 1 + lanes[Lanes.X_BY_X + lane];
            float xz = lanes[Lanes.X_BY_Z + lane];
            float zx = lanes[Lanes.Z_BY_X + lane];
            float zz = 1 + lanes[Lanes.Z_BY_Z + lane];
            float byX = lanes[Lanes.Y_BY_X + lane];
            float byZ = lanes[Lanes.Y_BY_Z + lane];
            float inverse = 1 / Math.max(LEAST_AREA, xx * zz - xz * zx);
            known[at + SLOPE_X] = limited((byX * zz - byZ * zx) * inverse);
            known[at + SLOPE_Z] = limited((byZ * xx - byX * xz) * inverse);
            int point = listed[lane];
            float missX = (lanes[Lanes.AT_X + lane] - points[point + Points.TARGET_X]) + lanes[Lanes.X + lane];
            float missZ = (lanes[Lanes.AT_Z + lane] - points[point + Points.TARGET_Z]) + lanes[Lanes.Z + lane];
            known[at + HEIGHT] = lanes[Lanes.Y + lane] - (known[at + SLOPE_X] * missX + known[at + SLOPE_Z] * missZ);
            known[at + LIFT] = lanes[Lanes.Y + lane];
            known[at + DEPTH] = Math.max(0, known[at + HEIGHT] - known[at + Y]);
            known[at + STRAY] = (Math.abs(missX) + Math.abs(missZ)) * (Math.abs(xx) + Math.abs(zz)) * inverse;
        }
    }

    private static float limited(float slope) {
        return Math.max(-STEEPEST, Math.min(STEEPEST, slope));
    }

    private void readVelocity(int[] listed, int count) {
        shallows.velocity(count);
        takeVelocity(listed, count, Lanes.VELOCITY_X, 0);
        takeVelocity(listed, count, Lanes.VELOCITY_Z, 2);
        if (fading.feltBottom()) {
            fading.switchOn(true);
            shallows.velocity(count);
            fading.switchOn(false);
        }
        takeVelocity(listed, count, Lanes.VELOCITY_Y, 1);
    }

    private void takeVelocity(int[] listed, int count, int row, int component) {
        for (int lane = 0; lane < count; lane++) {
            known[at(listed[lane]) + VELOCITY + component] = lanes[row + lane];
        }
    }

    /** Reads the lift under each point, and over those for which the surface is too far up to serve. */
    private void readPressure(int[] listed, int count) {
        int deep = 0;
        for (int lane = 0; lane < count; lane++) {
            int at = at(listed[lane]);
            fading.depths[lane] = lower(at);
            if (upper(at) > 0) {
                somePoints[deep++] = listed[lane];
            }
        }
        shallows.all(count);
        keepLift(listed, count, LOWER);
        if (deep > 0) {
            solver.begin(somePoints, deep);
            for (int lane = 0; lane < deep; lane++) {
                fading.depths[lane] = upper(at(somePoints[lane]));
                fading.blurs[lane] = blur(at(somePoints[lane]));
            }
            shallows.all(deep);
            keepLift(somePoints, deep, UPPER);
        }
        for (int lane = 0; lane < count; lane++) {
            int at = at(listed[lane]);
            float perSpan = 1 / (lower(at) - upper(at));
            float share = (known[at + DEPTH] - upper(at)) * perSpan;
            known[at + HEAD] = known[at + DEPTH] + (between(at, 0, share) - known[at + LIFT]);
            known[at + ACCELERATION] = -between(at, 1, share);
            known[at + ACCELERATION + 1] = (known[at + LOWER] - known[at + UPPER]) * perSpan;
            known[at + ACCELERATION + 2] = -between(at, 2, share);
        }
    }

    private void keepLift(int[] listed, int count, int reading) {
        for (int lane = 0; lane < count; lane++) {
            int at = at(listed[lane]) + reading;
            known[at] = lanes[Lanes.Y + lane];
            known[at + 1] = lanes[Lanes.Y_BY_X + lane];
            known[at + 2] = lanes[Lanes.Y_BY_Z + lane];
        }
    }

    private float between(int at, int component, float share) {
        float upper = known[at + UPPER + component];
        return upper + share * (known[at + LOWER + component] - upper);
    }

    private float blur(int at) {
        return known[at + RADIUS] * known[at + RADIUS] / 8;
    }

    private float upper(int at) {
        return Math.max(0, known[at + DEPTH] - spread(at));
    }

    private float lower(int at) {
        return known[at + DEPTH] + spread(at);
    }

    /** Metres from a point to its two readings. It grows with depth, as rounding does. */
    private float spread(int at) {
        return 0.02f + 0.01f * known[at + DEPTH] + 0.5f * known[at + RADIUS];
    }
}
