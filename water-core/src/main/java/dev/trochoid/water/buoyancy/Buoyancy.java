package dev.trochoid.water.buoyancy;

import dev.trochoid.water.Sounding;
import dev.trochoid.water.WaterQuery;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.Seabed;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the water's forces on bodies, with one batched query for all of them. It is a workspace: keep one for each
 * thread. Once it has met its largest batch it allocates nothing, and a body's result has the same bits in any batch.
 */
public final class Buoyancy {
    /** Less counts as no time: the solver divides by the step. */
    private static final double SHORTEST_STEP = 1e-12;

    /** Soundings in one query: enough for full speed, and few enough to stay in the cache. */
    private static final int BATCH = 1024;

    /** A little over 1/20 s, so that rounding does not split such a step. */
    private static final double LONGEST_PART = 0.0501;

    private static final double LONGEST_STEP = 1;

    private final Immersion immersion = new Immersion();

    /** Made when a seabed is first met, since each lone body has a workspace. */
    private @Nullable Grounding grounding;

    private final Vec up = new Vec();
    private final Vec scratch = new Vec();
    private final RigidBody[] oneBody = new RigidBody[1];
    private final WaterForces[] oneResult = new WaterForces[1];
    private Sounding[] soundings = new Sounding[0];

    /** An empty workspace. */
    public Buoyancy() {}

    /**
     * The force and torque for a physics engine to apply during its next step, beside its own gravity, which must be the
     * water's. They allow for the motion that they cause, which keeps a light body stable, and so depend on the step.
     * The forces that were added to the body are allowed for too, then cleared; they are not in the result.
     *
     * @param dt the step, from 0 to 1 s; 0 gives the forces of the instant
     */
    public WaterForces compute(WaterQuery water, RigidBody body, double dt, WaterForces dest) {
        oneBody[0] = body;
        oneResult[0] = dest;
        compute(water, oneBody, 0, 1, dt, oneResult);
        return dest;
    }

    /** The same for the bodies from index {@code from} to {@code to - 1}. Each result goes to its body's index. */
    public void compute(WaterQuery water, RigidBody[] bodies, int from, int to, double dt, WaterForces[] dest) {
        Check.range("dt", dt, 0, LONGEST_STEP, "give the physics engine's step, in seconds");
        checkEntries("bodies", bodies, from, to);
        checkEntries("dest", dest, from, to);
        for (int next = from; next < to; ) {
            int end = sound(water, bodies, next, to);
            for (int at = 0; next < end; at += bodies[next++].hull.patches.length) {
                computeOne(bodies[next], at, dt < SHORTEST_STEP ? 0 : dt, dest[next]);
            }
        }
    }

    /** As {@link FloatingBody#step}, for the bodies from index {@code from} to {@code to - 1}. */
    public void step(WaterQuery water, FloatingBody[] bodies, int from, int to, double dt) {
        double seconds = Math.min(LONGEST_STEP, Check.range("dt", dt, 0, Double.MAX_VALUE, "give seconds"));
        checkEntries("bodies", bodies, from, to);
        int parts = seconds < SHORTEST_STEP ? 0 : (int) Math.ceil(seconds / LONGEST_PART);
        for (int part = 1; part <= parts; part++) {
            for (int next = from; next < to; ) {
                int end = sound(water, bodies, next, to);
                for (int at = 0; next < end; at += bodies[next++].hull.patches.length) {
                    stepPart(bodies[next], at, part, parts, seconds / parts);
                }
            }
        }
        for (int i = from; i < to; i++) {
            bodies[i].clearForces();
            bodies[i].publish();
        }
    }

    private void computeOne(RigidBody body, int at, double dt, WaterForces dest) {
        EngineForces engine = body.engineForces;
        if (engine != null) {
            engine.infer(body);
        }
        immersion.begin(body, soundings, at);
        immersion.measure(dest);
        immersion.solve(dt, 0);
        immersion.takeForces(dest);
        if (engine != null) {
            engine.expect(body, dest, immersion.gravity(), dt);
        }
        body.clearForces();
    }

    /** The water is known only at the end of a long step, so its surface is brought there from where it last was. */
    private void stepPart(FloatingBody body, int at, int part, int parts, double dt) {
        immersion.begin(body, soundings, at);
        double surface = immersion.meanSurface();
        if (part == 1) {
            double lag = body.lastSurface - surface;
            body.surfaceLag = Double.isFinite(lag) ? lag : 0;
        }
        body.lastSurface = surface;
        immersion.solve(dt, part == parts ? 0 : body.surfaceLag * (parts - part) / parts);
        body.submergedVolume = immersion.volume();
        Seabed seabed = immersion.seabed();
        body.aground = seabed != null && grounding().resolve(body, seabed, immersion, dt);
        body.advance(immersion.acceleration, immersion.angularAcceleration, dt);
    }

    private Grounding grounding() {
        if (grounding == null) {
            grounding = new Grounding();
        }
        return grounding;
    }

    /** Sounds the water for as many bodies as fill a batch, and returns the index after the last of them. */
    private int sound(WaterQuery water, RigidBody[] bodies, int first, int to) {
        int count = 0;
        int end = first;
        do {
            RigidBody body = bodies[end++];
            reserve(count + body.hull.patches.length);
            body.rotation.up(up);
            for (Patch patch : body.hull.patches) {
                body.rotation.toWorld(scratch.set(patch.centre)).add(body.origin);
                soundings[count++].setPlace(scratch.x, scratch.y, scratch.z, patch.radius(up));
            }
        } while (end < to && count + bodies[end].hull.patches.length <= BATCH);
        water.sound(soundings, 0, count);
        return end;
    }

    private void reserve(int count) {
        int had = soundings.length;
        if (count > had) {
            soundings = Arrays.copyOf(soundings, Math.max(count, Math.min(BATCH, 2 * had)));
            for (int i = had; i < soundings.length; i++) {
                soundings[i] = new Sounding();
            }
        }
    }

    private static void checkEntries(String name, Object[] entries, int from, int to) {
        Check.range("to", to, 0, entries.length, "each array must reach to index 'to' - 1");
        Check.range("from", from, 0, to, "the bodies from index 'from' up to 'to' - 1 are taken");
        for (int i = from; i < to; i++) {
            Objects.requireNonNull(entries[i], name);
        }
    }
}
