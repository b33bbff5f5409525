package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.wave.shore.Shore;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** One thread's workspace for queries: put points in its slots, run it, and read the answers from the same slots. */
public final class Batch {
    /** The number of slots. */
    public static final int SLOTS = Lanes.WIDTH;

    /** Metres from the origin along either axis, past which a point has no answer but NaN. */
    public static final double FARTHEST = 1e12;

    // A region is keyed by 28 bits of X, 28 of Z, and a byte that tells which bands feel the seabed; 0 for none.
    private static final long REGION_MASK = (1 << 28) - 1;
    private static final long NOWHERE = Long.MIN_VALUE;
    private static final double REGION_METRES = Lanes.REGION_CELLS * Lanes.CELL_METRES;

    private final float[] points = new float[SLOTS * Points.SIZE];
    private final double[] xs = new double[SLOTS];
    private final double[] zs = new double[SLOTS];
    private final long[] regions = new long[SLOTS];
    private final int[] inOrder =
            IntStream.range(0, SLOTS).map(slot -> slot * Points.SIZE).toArray();
    private final int[] group = new int[SLOTS];
    private final RegionGroups groups = new RegionGroups(regions);

    private final Field field;
    private final Shallows shallows;
    private final RestSolver solver;
    private final Sounder sounder;

    /** What to find out about each point. */
    public enum Question {
        /** The height at a world point. */
        HEIGHT,
        /** The height, the normal, and the velocity as the motion, at a world point. */
        SAMPLE,
        /** The velocity alone, as the motion. */
        VELOCITY,
        /** The displacement of a rest point, as the motion. */
        DISPLACEMENT,
        /** Pressure and motion under the surface, which the {@link Sounder} holds. */
        SOUNDING
    }

    /** For queries of a state, whatever it is later set to. */
    public Batch(WaveState state) {
        field = new Field(state);
        shallows = new Shallows(field);
        solver = new RestSolver(field, shallows, points);
        sounder = new Sounder(field, shallows, solver, points);
    }

    /** Turns to another state, so that many surfaces can share one workspace. */
    @SuppressWarnings("ReferenceEquality") // A state is no value.
    public void bind(WaveState state) {
        if (state != field.state) {
            field.bind(state);
        }
    }

    /** The world X that was put in a slot. */
    public double x(int slot) {
        return xs[slot];
    }

    /** The world Z that was put in a slot. */
    public double z(int slot) {
        return zs[slot];
    }

    WaveState state() {
        return field.state;
    }

    public Sounder sounder() {
        return sounder;
    }

    /** Puts a point in a slot. */
    public void put(int slot, double x, double z) {
        xs[slot] = x;
        zs[slot] = z;
        double cellX = Math.rint(x * (1 / Lanes.CELL_METRES));
        double cellZ = Math.rint(z * (1 / Lanes.CELL_METRES));
        float targetX = (float) (x - cellX * Lanes.CELL_METRES);
        float targetZ = (float) (z - cellZ * Lanes.CELL_METRES);
        long region = 0;
        if (!(Math.abs(cellX) + Math.abs(cellZ) <= Lanes.REGION_CELLS / 2)) {
            double regionX = Math.rint(cellX * (1 / Lanes.REGION_CELLS));
            double regionZ = Math.rint(cellZ * (1 / Lanes.REGION_CELLS));
            cellX -= regionX * Lanes.REGION_CELLS;
            cellZ -= regionZ * Lanes.REGION_CELLS;
            boolean inReach = Math.abs(x) <= FARTHEST && Math.abs(z) <= FARTHEST;
            region = inReach ? (long) regionX << 36 | ((long) regionZ & REGION_MASK) << 8 : NOWHERE;
        }
        regions[slot] = region;
        int point = slot * Points.SIZE;
        points[point + Points.CELL_X] = (float) cellX;
        points[point + Points.CELL_Z] = (float) cellZ;
        points[point + Points.TARGET_X] = targetX;
        points[point + Points.TARGET_Z] = targetZ;
        points[point + Points.REST_X] = targetX;
        points[point + Points.REST_Z] = targetZ;
    }

    /**
     * Answers the first {@code count} slots, which must each be put anew before the next run.
     *
     * @param shortestWavelength shorter waves are left out
     * @param depth how far under the surface the water in question lies when at rest
     */
    public void run(Question question, int count, double shortestWavelength, double depth) {
        field.select(shortestWavelength, depth);
        Shore shore = field.state.shore();
        for (int slot = 0; shore != null && slot < count; slot++) {
            markShallows(shore, slot);
        }
        long differences = 0;
        for (int slot = 1; slot < count; slot++) {
            differences |= regions[slot] ^ regions[0];
        }
        if (differences == 0) {
            answer(question, regions[0], inOrder, count);
            return;
        }
        groups.fill(count);
        for (int slot = 0, left = count; left > 0; slot++) {
            int taken = groups.take(regions[slot], group);
            if (taken > 0) {
                answer(question, regions[slot], group, taken);
                left -= taken;
            }
        }
    }

    /** Above the level. */
    public float height(int slot) {
        return points[slot * Points.SIZE + Points.HEIGHT];
    }

    /** Of unit length. */
    public Vector3f normal(int slot, Vector3f dest) {
        int at = slot * Points.SIZE + Points.NORMAL;
        float x = points[at];
        float y = points[at + 1];
        float z = points[at + 2];
        float scale = 1 / (float) Math.sqrt(x * x + y * y + z * z);
        return dest.set(x * scale, y * scale, z * scale);
    }

    /** The velocity or the displacement. */
    public Vector3f motion(int slot, Vector3f dest) {
        int at = slot * Points.SIZE + Points.MOTION;
        return dest.set(points[at], points[at + 1], points[at + 2]);
    }

    /** The same, as three floats from {@code index} on. */
    public void motion(int slot, int index, float[] dest) {
        System.arraycopy(points, slot * Points.SIZE + Points.MOTION, dest, index, 3);
    }

    private void markShallows(Shore shore, int slot) {
        if (regions[slot] != NOWHERE) {
            regions[slot] |= Shallows.OPEN - Shallows.firstBand(field.state, shore, xs[slot], zs[slot]);
        }
    }

    private static double originX(long region) {
        return (region >> 36) * REGION_METRES;
    }

    private static double originZ(long region) {
        return originX(region << 28);
    }

    /** Replaces an answer, for what lies beyond the waves. */
    public void setHeight(int slot, float height) {
        points[slot * Points.SIZE + Points.HEIGHT] = height;
    }

    /** Likewise; of any length. */
    public void setNormal(int slot, float x, float y, float z) {
        set(slot * Points.SIZE + Points.NORMAL, x, y, z);
    }

    /** Likewise. */
    public void setMotion(int slot, float x, float y, float z) {
        set(slot * Points.SIZE + Points.MOTION, x, y, z);
    }

    private void set(int at, float x, float y, float z) {
        points[at] = x;
        points[at + 1] = y;
        points[at + 2] = z;
    }

    private void answer(Question question, long region, int[] listed, int count) {
        if (region == NOWHERE) {
            for (int i = 0; i < count; i++) {
                Arrays.fill(points, listed[i], listed[i] + Points.SIZE, Float.NaN);
                sounder.refuse(listed[i]);
            }
            return;
        }
        field.moveTo(originX(region), originZ(region));
        shallows.select(Shallows.OPEN - (byte) region);
        if (question == Question.DISPLACEMENT) {
            solver.begin(listed, count);
            shallows.all(count);
            takeMotion(listed, count, Lanes.X, Lanes.Y, Lanes.Z);
            return;
        }
        if (question == Question.SOUNDING) {
            sounder.answer(listed, count);
            return;
        }
        solver.findHeights(listed, count);
        if (question == Question.SAMPLE) {
            solver.findNormals(listed, count);
        }
        if (question != Question.HEIGHT) {
            solver.begin(listed, count);
            shallows.velocity(count);
            takeMotion(listed, count, Lanes.VELOCITY_X, Lanes.VELOCITY_Y, Lanes.VELOCITY_Z);
        }
    }

    private void takeMotion(int[] listed, int count, int rowX, int rowY, int rowZ) {
        for (int lane = 0; lane < count; lane++) {
            int at = listed[lane] + Points.MOTION;
            points[at] = field.lanes[rowX + lane];
            points[at + 1] = field.lanes[rowY + lane];
            points[at + 2] = field.lanes[rowZ + lane];
        }
    }
}
