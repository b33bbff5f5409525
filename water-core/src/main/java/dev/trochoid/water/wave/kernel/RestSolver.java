package dev.trochoid.water.wave.kernel;

import static dev.trochoid.water.wave.kernel.Points.DESCENT;
import static dev.trochoid.water.wave.kernel.Points.HEIGHT;
import static dev.trochoid.water.wave.kernel.Points.NORMAL;
import static dev.trochoid.water.wave.kernel.Points.RADIUS;
import static dev.trochoid.water.wave.kernel.Points.REST_X;
import static dev.trochoid.water.wave.kernel.Points.REST_Z;
import static dev.trochoid.water.wave.kernel.Points.STEP_X;
import static dev.trochoid.water.wave.kernel.Points.STEP_Z;
import static dev.trochoid.water.wave.kernel.Points.TARGET_X;
import static dev.trochoid.water.wave.kernel.Points.TARGET_Z;

/**
 * Finds the rest point that the waves have moved to each target, by Newton's method in a trust region. A point leaves
 * the lanes once the bound on its error is within tolerance, and its last step is taken on the tangent plane.
 *
 * <p>For Gerstner waves the miss is the gradient of a potential. Every step goes down that potential, so where the
 * surface folds the search ends on one of its upward-facing sheets.
 */
final class RestSolver {
    private static final int MOST_STEPS = 64;
    private static final int MOST_POLISHING_STEPS = 8;

    /** Where the surface is squeezed to less than this, Newton's step would be wild. */
    private static final float LEAST_STRETCH = 2e-3f;

    /** The same for a rough step, which has no trust region. */
    private static final float LEAST_ROUGH_STRETCH = 0.15f;

    private final Field field;
    private final Shallows shallows;
    private final float[] lanes;
    private final float[] points;
    private final int[] open = new int[Lanes.WIDTH];

    private Tolerances limits = new Tolerances();

    private enum Aim {
        HEIGHT,
        NORMAL
    }

    RestSolver(Field field, Shallows shallows, float[] points) {
        this.shallows = shallows;

        this.field = field;
        this.lanes = field.lanes;
        this.points = points;
    }

    /** Fills the rest position and the height of each listed point. */
    void findHeights(int[] listed, int count) {
        limits = shallows.isOpen() ? field.state.inOpenWater : field.state.inShallows;
        begin(listed, count);
        if (!shallows.isOpen()) {
            for (int step = 0, left = count; step < MOST_STEPS && left > 0; step++) {
                shallows.all(left);
                left = stepAll(left, Aim.HEIGHT);
            }
            return;
        }
        if (limits.movesSideways) {
            search(count);
        } else {
            field.waveHeights(count);
            for (int lane = 0; lane < count; lane++) {
                points[listed[lane] + HEIGHT] = lanes[Lanes.Y + lane];
            }
        }
        if (field.hasNoise()) {
            begin(listed, count);
            field.noiseHeights(count);
            for (int lane = 0; lane < count; lane++) {
                points[listed[lane] + HEIGHT] += lanes[Lanes.Y + lane];
            }
        }
    }

    /** After {@link #findHeights}: goes on until the normal is right too, and fills it. It is not yet of unit length. */
    void findNormals(int[] listed, int count) {
        begin(listed, count);
        for (int step = 0, left = count; step < MOST_POLISHING_STEPS && left > 0; step++) {
            shallows.all(left);
            for (int lane = 0; lane < left; lane++) {
                takeNormal(lane, open[lane]);
            }
            left = stepAll(left, Aim.NORMAL);
        }
    }

    /** Puts the rest position of each listed point in a lane, in order. */
    void begin(int[] listed, int count) {
        for (int lane = 0; lane < count; lane++) {
            int point = listed[lane];
            open[lane] = point;
            points[point + DESCENT] = 0;
            points[point + RADIUS] = limits.firstRadius;
            Points.toLane(points, point, lanes, lane);
        }
    }

    /** In open water: brings each listed point within about a centimetre of its rest position. */
    void findRoughly(int[] listed, int count) {
        begin(listed, count);
        approach(count);
    }

    private void approach(int count) {
        Approach plan = field.state.approach;
        for (int step = 0; step < plan.steps(); step++) {
            field.roughWaves(step, count);
            roughStep(plan.needsSlopes(step), count);
        }
    }

    private void search(int count) {
        approach(count);
        for (int step = 0, left = count; step < MOST_STEPS && left > 0; step++) {
            field.waves(left);
            left = stepAll(left, Aim.HEIGHT);
        }
    }

    /** A plain Newton step for every point, or a fixed-point step without slopes or where the surface is tightly squeezed. */
    private void roughStep(boolean slopes, int count) {
        float[] rows = lanes;
        for (int lane = 0; lane < count; lane++) {
            int point = open[lane];
            float x = rows[Lanes.AT_X + lane];
            float z = rows[Lanes.AT_Z + lane];
            float missX = (x - points[point + TARGET_X]) + rows[Lanes.X + lane];
            float missZ = (z - points[point + TARGET_Z]) + rows[Lanes.Z + lane];
            float xx = 1 + rows[Lanes.X_BY_X + lane];
            float xz = rows[Lanes.X_BY_Z + lane];
            float zx = rows[Lanes.Z_BY_X + lane];
            float zz = 1 + rows[Lanes.Z_BY_Z + lane];
            float area = xx * zz - xz * zx;
            if (slopes && xx > 0 && area > LEAST_ROUGH_STRETCH * Math.abs(xx + zz)) {
                float inverse = 1 / area;
                x += (xz * missZ - zz * missX) * inverse;
                z += (zx * missX - xx * missZ) * inverse;
            } else {
                x -= missX;
                z -= missZ;
            }
            rows[Lanes.AT_X + lane] = x;
            rows[Lanes.AT_Z + lane] = z;
            points[point + REST_X] = x;
            points[point + REST_Z] = z;
        }
    }

    /** Returns how many points are still open; they fill the first lanes. */
    private int stepAll(int count, Aim aim) {
        int left = 0;
        for (int lane = 0; lane < count; lane++) {
            int point = open[lane];
            if (!step(lane, point, aim)) {
                Points.toLane(points, point, lanes, left);
                open[left++] = point;
            }
        }
        return left;
    }

    /** Returns whether the point is done. */
    private boolean step(int lane, int point, Aim aim) {
        float missX = (points[point + REST_X] - points[point + TARGET_X]) + lanes[Lanes.X + lane];
        float missZ = (points[point + REST_Z] - points[point + TARGET_Z]) + lanes[Lanes.Z + lane];
        float xx = 1 + lanes[Lanes.X_BY_X + lane];
        float xz = lanes[Lanes.X_BY_Z + lane];
        float zx = lanes[Lanes.Z_BY_X + lane];
        float zz = 1 + lanes[Lanes.Z_BY_Z + lane];
        float area = xx * zz - xz * zx;
        boolean sound = xx + zz > LEAST_STRETCH && area > LEAST_STRETCH * (xx + zz);
        if (!sound) {
            float stiffening = stiffening(xx, 0.5f * (xz + zx), zz);
            xx += stiffening;
            zz += stiffening;
            area = xx * zz - xz * zx;
        }
        float inverse = 1 / area;
        float stepX = (xz * missZ - zz * missX) * inverse;
        float stepZ = (zx * missX - xx * missZ) * inverse;
        float squared = stepX * stepX + stepZ * stepZ;
        // No direction is magnified more than this on the way from a miss to a step.
        float magnification = (xx + zz) * inverse;
        boolean close;
        if (aim == Aim.HEIGHT) {
            float slopeX = lanes[Lanes.Y_BY_X + lane];
            float slopeZ = lanes[Lanes.Y_BY_Z + lane];
            float slope = Math.abs(slopeX) + Math.abs(slopeZ) + limits.spareSlope;
            close = sound && squared * (1 + slope * magnification) <= limits.heightLimit;
            points[point + HEIGHT] = lanes[Lanes.Y + lane] + (close ? slopeX * stepX + slopeZ * stepZ : 0);
        } else {
            close = sound && squared * magnification * magnification <= limits.normalLimit;
        }
        if (close) {
            points[point + REST_X] += stepX;
            points[point + REST_Z] += stepZ;
            return true;
        }
        if (missX * missX + missZ * missZ <= limits.roundingSquared) {
            return true;
        }
        move(point, missX, missZ, stepX, stepZ);
        return false;
    }

    /** What to add to the diagonal of a symmetric matrix so that its least eigenvalue becomes safely positive. */
    private static float stiffening(float xx, float xz, float zz) {
        float half = 0.5f * (xx - zz);
        float least = 0.5f * (xx + zz) - (float) Math.sqrt(half * half + xz * xz);
        return LEAST_STRETCH + Math.abs(least) - least;
    }

    /** Takes a step, no longer than the trusted radius. That shrinks when the last step overshot by much. */
    private void move(int point, float missX, float missZ, float stepX, float stepZ) {
        float radius = points[point + RADIUS];
        float descent = points[point + DESCENT];
        if (descent > 0) {
            float lastX = points[point + STEP_X];
            float lastZ = points[point + STEP_Z];
            if (missX * lastX + missZ * lastZ > 0.5f * descent) {
                radius = 0.5f * (float) Math.sqrt(lastX * lastX + lastZ * lastZ);
            }
        }
        float squared = stepX * stepX + stepZ * stepZ;
        float share = 1;
        if (squared > radius * radius) {
            share = radius / (float) Math.sqrt(squared);
            radius *= 1.25f;
        }
        points[point + RADIUS] = radius;
        points[point + STEP_X] = share * stepX;
        points[point + STEP_Z] = share * stepZ;
        points[point + REST_X] += share * stepX;
        points[point + REST_Z] += share * stepZ;
        points[point + DESCENT] = -share * (missX * stepX + missZ * stepZ);
    }

    /** The cross product of the two tangents. At a cusp it has no length, and is taken as straight up. */
    private void takeNormal(int lane, int point) {
        float xx = 1 + lanes[Lanes.X_BY_X + lane];
        float xz = lanes[Lanes.X_BY_Z + lane];
        float zx = lanes[Lanes.Z_BY_X + lane];
        float zz = 1 + lanes[Lanes.Z_BY_Z + lane];
        float slopeX = lanes[Lanes.Y_BY_X + lane];
        float slopeZ = lanes[Lanes.Y_BY_Z + lane];
        points[point + NORMAL] = slopeZ * zx - slopeX * zz;
        points[point + NORMAL + 1] = Math.max(1e-6f, xx * zz - xz * zx);
        points[point + NORMAL + 2] = slopeX * xz - slopeZ * xx;
    }
}
