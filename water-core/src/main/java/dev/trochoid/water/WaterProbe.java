package dev.trochoid.water;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.wave.kernel.Batch;
import dev.trochoid.water.wave.kernel.Batch.Question;
import dev.trochoid.water.wave.kernel.March;
import dev.trochoid.water.wave.kernel.Rays;
import dev.trochoid.water.wave.kernel.Sounder;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * The queries of a {@link WaterSurface}, answered for its last update. None allocates after a thread's first.
 *
 * <p>Positions are world metres. A point's answer has the same bits alone or in any batch, on any thread and machine.
 * A position that is NaN, or more than 10¹² m out, gives NaN for that point alone. Batches cover the indices {@code
 * from} to {@code to - 1}; a batch of vectors holds x, y and z of point i at 3i, 3i + 1 and 3i + 2.
 */
public sealed class WaterProbe implements WaterQuery permits WaterSurface {
    final Moment moment;
    private final double shortest;

    WaterProbe(Moment moment, double shortest) {
        this.moment = moment;
        this.shortest = shortest;
    }

    /**
     * A probe that leaves out shorter waves, so that a ship ignores ripples and pays nothing for them. It follows the
     * surface through every update: make it once.
     *
     * @param metres the shortest wavelength to keep, from 0 up
     */
    public final WaterProbe withShortestWavelength(double metres) {
        return new WaterProbe(
                moment, Check.range("shortest wavelength", metres, 0, Double.MAX_VALUE, "give metres; 0 keeps all"));
    }

    /** The description that it answers for. */
    public final Water water() {
        return moment.water;
    }

    /** The time of the last update, in seconds. */
    public final double time() {
        return moment.waves.seconds();
    }

    /** The wind 10 m above the water, in m/s; zero for waves made by hand. */
    public final Vector3f wind(Vector3f dest) {
        return dest.set((float) moment.waves.windX(), 0, (float) moment.waves.windZ());
    }

    /** Whether (x, z) is inside the water's outline. Outside it, the other queries carry the surface on. */
    public final boolean contains(double x, double z) {
        return moment.water.outline().contains(x, z);
    }

    /** The world Y of the surface at (x, z). */
    public final float height(double x, double z) {
        return worldHeight(ask(Question.HEIGHT, x, z, 0), 0);
    }

    /** As {@link #height}, for many points. */
    public final void heights(double[] xs, double[] zs, int from, int to, float[] dest) {
        checkRange(from, to, xs.length, zs.length, dest.length);
        for (int first = from; first < to; first = end(first, to)) {
            readHeights(ask(Question.HEIGHT, xs, zs, first, to, 0), first, to, dest);
        }
    }

    /** As {@link #height}, for many points given as offsets from an origin. */
    public final void heights(double originX, double originZ, float[] xs, float[] zs, int from, int to, float[] dest) {
        checkRange(from, to, xs.length, zs.length, dest.length);
        for (int first = from; first < to; first = end(first, to)) {
            readHeights(ask(Question.HEIGHT, originX, originZ, xs, zs, first, to), first, to, dest);
        }
    }

    /**
     * Metres of water between the surface and the seabed at (x, z): 0 where it is dry, infinite with no seabed. A river
     * gives its own depth.
     */
    public final float depth(double x, double z) {
        River river = moment.water.river();
        return river == null
                ? moment.water.depthUnder(x, z, height(x, z))
                : moment.workspace().flow().depth(river, x, z);
    }

    /** The height, the normal and the water's velocity at (x, z). */
    public final WaterSample sample(double x, double z, WaterSample dest) {
        Batch batch = ask(Question.SAMPLE, x, z, 0);
        return dest.read(batch, 0, worldHeight(batch, 0));
    }

    /** As {@link #sample}, for many points. The samples in {@code dest} must exist. */
    public final void samples(double[] xs, double[] zs, int from, int to, WaterSample[] dest) {
        checkSamples(from, to, xs.length, zs.length, dest);
        for (int first = from; first < to; first = end(first, to)) {
            readSamples(ask(Question.SAMPLE, xs, zs, first, to, 0), first, to, dest);
        }
    }

    /** As {@link #sample}, for many points given as offsets from an origin. */
    public final void samples(
            double originX, double originZ, float[] xs, float[] zs, int from, int to, WaterSample[] dest) {
        checkSamples(from, to, xs.length, zs.length, dest);
        for (int first = from; first < to; first = end(first, to)) {
            readSamples(ask(Question.SAMPLE, originX, originZ, xs, zs, first, to), first, to, dest);
        }
    }

    /**
     * The velocity of the water under (x, z), in m/s. Each wave's share dies away with depth against its length.
     *
     * @param depth metres under the surface, from 0 to 1,000,000, as measured in still water
     */
    public final Vector3f velocity(double x, double z, double depth, Vector3f dest) {
        return ask(velocityAt(depth), x, z, depth).motion(0, dest);
    }

    /** As {@link #velocity}, for many points at one depth. */
    public final void velocities(double[] xs, double[] zs, double depth, int from, int to, float[] dest) {
        askVectors(velocityAt(depth), xs, zs, depth, from, to, dest);
    }

    @Override
    public final void sound(Sounding[] soundings, int from, int to) {
        checkRange(from, to, soundings.length, soundings.length, soundings.length);
        Batch batch = moment.workspace().batch();
        for (int first = from; first < to; first = end(first, to)) {
            int count = end(first, to) - first;
            for (int slot = 0; slot < count; slot++) {
                Sounding place = soundings[first + slot];
                batch.put(slot, place.x(), place.z());
                batch.sounder().put(slot, place.y() - moment.water.level(), place.radius());
            }
            batch.run(Question.SOUNDING, count, shortest, 0);
            for (int slot = 0; slot < count; slot++) {
                readSounding(batch.sounder(), slot, soundings[first + slot]);
            }
        }
    }

    /** How far the water that rests at (restX, restZ) has moved, in metres. A drawn vertex moves by the same. */
    public final Vector3f displacement(double restX, double restZ, Vector3f dest) {
        return ask(Question.DISPLACEMENT, restX, restZ, 0).motion(0, dest);
    }

    /** As {@link #displacement}, for many points. */
    public final void displacements(double[] restXs, double[] restZs, int from, int to, float[] dest) {
        askVectors(Question.DISPLACEMENT, restXs, restZs, 0, from, to, dest);
    }

    /**
     * Finds where a ray first meets the surface, from above or below. It can pass through the tip of a crest that is
     * thinner than 1 % of the significant height plus 0.1 % of the way that it has skimmed the waves.
     *
     * @param direction of any length; zero or NaN hits nothing
     * @param maxDistance metres, from 0 to infinity
     * @param dest gets the point on a hit, and is left alone otherwise
     */
    public final boolean raycast(Vector3dc origin, Vector3dc direction, double maxDistance, Vector3d dest) {
        checkDistance(maxDistance);
        Rays rays = moment.workspace().rays();
        March ray = rays.get(0);
        ray.from(origin.x(), origin.y() - moment.water.level(), origin.z())
                .toward(direction.x(), direction.y(), direction.z());
        cast(rays, 1, maxDistance);
        double distance = ray.distance;
        if (Double.isFinite(distance)) {
            dest.set(
                    origin.x() + distance * ray.along.x,
                    origin.y() + distance * ray.along.y,
                    origin.z() + distance * ray.along.z);
        }
        return Double.isFinite(distance);
    }

    /** As {@link #raycast}, for many rays. Each gets its distance: infinite for a miss, NaN for no ray at all. */
    public final void raycasts(
            double[] origins, double[] directions, double maxDistance, int from, int to, double[] dest) {
        checkDistance(maxDistance);
        checkRange(from, to, origins.length / 3, directions.length / 3, dest.length);
        Rays rays = moment.workspace().rays();
        for (int first = from, count; first < to; first += count) {
            count = Math.min(Rays.SLOTS, to - first);
            for (int slot = 0, at = 3 * first; slot < count; slot++, at += 3) {
                rays.get(slot)
                        .from(origins[at], origins[at + 1] - moment.water.level(), origins[at + 2])
                        .toward(directions[at], directions[at + 1], directions[at + 2]);
            }
            cast(rays, count, maxDistance);
            for (int slot = 0; slot < count; slot++) {
                dest[first + slot] = rays.get(slot).distance;
            }
        }
    }

    private void cast(Rays rays, int count, double maxDistance) {
        River river = moment.water.river();
        if (river == null) {
            rays.run(count, maxDistance, shortest);
            return;
        }
        for (int slot = 0; slot < count; slot++) {
            RiverRay.cast(rays.get(slot), this, river, maxDistance);
        }
    }

    /** The calm surface's height at a point, by which overlapping waters are ranked.   */
    final double rank(double x, double z) {
        River river = moment.water.river();
        return moment.water.level()
                + (river == null ? 0 : Math.max(0, moment.workspace().flow().rise(river, x, z)) + RiverGrid.PRECEDENCE);
    }

    /** One past the last index that fits in the batch which begins at {@code first}. */
    private static int end(int first, int to) {
        return first + Math.min(Batch.SLOTS, to - first);
    }

    private Batch ask(Question question, double x, double z, double depth) {
        Workspace workspace = moment.workspace();
        workspace.batch().put(0, x, z);
        return run(workspace, question, 1, depth);
    }

    private Batch ask(Question question, double[] xs, double[] zs, int first, int to, double depth) {
        Workspace workspace = moment.workspace();
        int count = end(first, to) - first;
        for (int slot = 0; slot < count; slot++) {
            workspace.batch().put(slot, xs[first + slot], zs[first + slot]);
        }
        return run(workspace, question, count, depth);
    }

    private Batch ask(Question question, double originX, double originZ, float[] xs, float[] zs, int first, int to) {
        Workspace workspace = moment.workspace();
        int count = end(first, to) - first;
        for (int slot = 0; slot < count; slot++) {
            workspace.batch().put(slot, originX + xs[first + slot], originZ + zs[first + slot]);
        }
        return run(workspace, question, count, 0);
    }

    private Batch run(Workspace workspace, Question question, int count, double depth) {
        Batch batch = workspace.batch();
        batch.run(Flow.asked(question, moment.water), count, shortest, depth);
        for (int slot = 0; slot < count && moment.water.flows(); slot++) {
            workspace.flow().amend(moment, question, batch, slot);
        }
        return batch;
    }

    /** At the surface it has the bits of a sample's, whose search goes on for the normal's sake. */
    private static Question velocityAt(double depth) {
        return checkDepth(depth) == 0 ? Question.SAMPLE : Question.VELOCITY;
    }

    private void askVectors(Question question, double[] xs, double[] zs, double depth, int from, int to, float[] dest) {
        checkRange(from, to, xs.length, zs.length, dest.length / 3);
        for (int first = from; first < to; first = end(first, to)) {
            Batch batch = ask(question, xs, zs, first, to, depth);
            for (int i = first; i < end(first, to); i++) {
                batch.motion(i - first, 3 * i, dest);
            }
        }
    }

    private float worldHeight(Batch batch, int slot) {
        return (float) (moment.water.level() + batch.height(slot));
    }

    private void readHeights(Batch batch, int first, int to, float[] dest) {
        for (int i = first, end = end(first, to); i < end; i++) {
            dest[i] = worldHeight(batch, i - first);
        }
    }

    private void readSamples(Batch batch, int first, int to, WaterSample[] dest) {
        for (int i = first, end = end(first, to); i < end; i++) {
            dest[i].read(batch, i - first, worldHeight(batch, i - first));
        }
    }

    private void readSounding(Sounder sounder, int slot, Sounding dest) {
        Water water = moment.water;
        double gravity = water.gravity();
        if (water.outline().hasShore() && !contains(dest.x(), dest.z())) {
            dest.setDry(gravity).setSeabed(water.seabed());
            return;
        }
        dest.setStill(water.level(), water.density(), gravity)
                .setSeabed(water.seabed())
                .setSurface(
                        water.level() + sounder.get(slot, Sounder.HEIGHT),
                        sounder.get(slot, Sounder.SLOPE_X),
                        sounder.get(slot, Sounder.SLOPE_Z))
                .setHead(sounder.get(slot, Sounder.HEAD))
                .setVelocity(
                        sounder.get(slot, Sounder.VELOCITY),
                        sounder.get(slot, Sounder.VELOCITY + 1),
                        sounder.get(slot, Sounder.VELOCITY + 2))
                .setAcceleration(
                        gravity * sounder.get(slot, Sounder.ACCELERATION),
                        gravity * sounder.get(slot, Sounder.ACCELERATION + 1),
                        gravity * sounder.get(slot, Sounder.ACCELERATION + 2));
        if (water.flows()) {
            moment.workspace().flow().amend(moment, dest);
        }
    }

    static void checkRange(int from, int to, int first, int second, int dest) {
        Check.range("to", to, 0, Math.min(first, second), "the input arrays must hold every point");
        Check.range("to", to, 0, dest, "dest must hold every answer, at the index of its point");
        Check.range("from", from, 0, to, "the points from index 'from' up to 'to' - 1 are answered");
    }

    static void checkSamples(int from, int to, int xs, int zs, WaterSample[] dest) {
        checkRange(from, to, xs, zs, dest.length);
        for (int i = from; i < to; i++) {
            if (dest[i] == null) {
                throw new IllegalArgumentException(
                        "dest[" + i + "] is null but must be a sample: fill the array with new WaterSample() once");
            }
        }
    }

    static double checkDepth(double depth) {
        return Check.range("depth", depth, 0, 1e6, "give metres under the surface, as a positive number");
    }

    static void checkDistance(double maxDistance) {
        Check.range("maxDistance", maxDistance, 0, Double.POSITIVE_INFINITY, "give metres along the ray");
    }
}
