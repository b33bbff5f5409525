package dev.trochoid.water.buoyancy;

import dev.trochoid.water.Sounding;
import dev.trochoid.water.place.Seabed;
import org.jspecify.annotations.Nullable;

/**
 * Works out one body in its sounded water. Forces are taken at the pose that the body would coast to by the end of the
 * step, so that one which is about to hit the water already feels it.
 */
final class Immersion {
    private static final int MOST_ROUNDS = 24;

    /** The forces are taken as linear over this share of the draught. */
    private static final double TRUSTED = 0.1;

    /** Along the world's axes, with gravity and the added forces. */
    final Vec acceleration = new Vec();

    /** Along the hull's axes. */
    final Vec angularAcceleration = new Vec();

    private final Displacement displaced = new Displacement();
    private final Loads loads = new Loads();
    private final LocalWater water = new LocalWater();
    private final WetPolygon wet = new WetPolygon();
    private final Rotation ahead = new Rotation();

    /** From the hull's origin to the centre of mass, along the world's axes. */
    private final Vec toCentre = new Vec();

    private final Vec offset = new Vec();
    private final Vec guessedTurn = new Vec();
    private final Vec turnMiss = new Vec();
    private final Vec lastTurnMiss = new Vec();
    private final Vec inHull = new Vec();
    private RigidBody body = new RigidBody(Hull.sphere(1), 1);
    private Sounding[] soundings = new Sounding[0];
    private int first;
    private int firstWet;
    private double gravity;

    /** The body's soundings start at an index, one for each patch. */
    void begin(RigidBody next, Sounding[] answered, int index) {
        body = next;
        soundings = answered;
        first = index;
        firstWet = -1;
        for (int i = index + next.hull.patches.length - 1; i >= index; i--) {
            firstWet = isWet(answered[i]) ? i : firstWet;
        }
        gravity = answered[firstWet < 0 ? index : firstWet].gravity();
        next.rotation.toWorld(toCentre.set(next.centreOfMass));
    }

    double gravity() {
        return gravity;
    }

    /** NaN with no water. */
    double meanSurface() {
        double sum = 0;
        int count = 0;
        for (int i = first; i < first + body.hull.patches.length; i++) {
            if (isWet(soundings[i])) {
                sum += soundings[i].height();
                count++;
            }
        }
        return sum / count;
    }

    /** Fills in the volume and its centre, at the body's present pose. */
    void measure(WaterForces dest) {
        immerse(body.rotation, 0, 0, false);
        dest.submergedVolume = displaced.volume;
        offset.set(displaced.moment).scale(displaced.volume > 0 ? 1 / displaced.volume : 0);
        body.rotation.toWorld(offset).add(toCentre).add(body.origin).get(dest.centreOfBuoyancy);
    }

    /**
     * Finds the accelerations over a step, with the surface raised by {@code rise}. If they carry the body far from the
     * pose that they were found for, as they do a pea or a slab of foam, it tries again from nearer the answer.
     */
    void solve(double dt, double rise) {
        double guessedRise = 0;
        double lastRiseMiss = 0;
        double stride = 1;
        double armSquared = body.hull.length * body.hull.length / 4;
        guessedTurn.zero();
        lastTurnMiss.zero();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            solveAt(dt, rise, guessedRise);
            double riseMiss = dt * dt * acceleration.y - guessedRise;
            turnMiss.set(angularAcceleration).scale(dt * dt).sub(guessedTurn);
            double trusted = TRUSTED * displaced.deepest;
            if (firstWet < 0 || !(riseMiss * riseMiss + armSquared * turnMiss.dot(turnMiss) > trusted * trusted)) {
                return;
            }
            boolean overshot = riseMiss * lastRiseMiss + armSquared * turnMiss.dot(lastTurnMiss) < 0;
            stride *= overshot ? 0.5 : 1;
            guessedRise += stride * riseMiss;
            guessedTurn.addScaled(stride, turnMiss);
            lastRiseMiss = riseMiss;
            lastTurnMiss.set(turnMiss);
        }
        acceleration.y = guessedRise / (dt * dt);
        angularAcceleration.set(guessedTurn).scale(1 / (dt * dt));
    }

    private void solveAt(double dt, double rise, double guessedRise) {
        ahead.setTurned(
                body.rotation, body.rotation.toWorld(offset.set(guessedTurn)).addScaled(dt, body.spin), 1);
        loads.begin(body.hydrodynamics, firstWet < 0 ? 0 : soundings[firstWet].density(), gravity, dt);
        body.rotation.toBody(loads.spin.set(body.spin));
        immerse(ahead, rise - body.velocity.y * dt - guessedRise, dt, true);
        if (!loads.isWet()) {
            acceleration.set(0, -gravity, 0).addScaled(1 / body.mass, body.force);
            body.inverseInertia.transform(body.rotation.toBody(angularAcceleration.set(body.torque)));
            return;
        }
        loads.addHull(body, displaced, guessedRise, guessedTurn);
        Motion motion = loads.motion;
        motion.addBody(body.mass, body.inertia);
        motion.force.add(ahead.toBody(offset.set(body.force))).addScaled(-body.mass * gravity, loads.up);
        motion.torque.add(body.rotation.toBody(offset.set(body.torque)));
        motion.factor();
        motion.respond(motion.force, motion.torque, acceleration, angularAcceleration);
        ahead.toWorld(acceleration);
    }

    /** Once after {@link #solve}: the factored equations, by which the body answers any further push in this step. */
    Motion motion() {
        if (!loads.isWet()) {
            loads.motion.addBody(body.mass, body.inertia);
            loads.motion.factor();
        }
        return loads.motion;
    }

    /** The first that any of its soundings found. */
    @Nullable
    Seabed seabed() {
        Seabed found = null;
        for (int i = first; found == null && i < first + body.hull.patches.length; i++) {
            found = soundings[i].seabed();
        }
        return found;
    }

    /** After {@link #solve}, at the pose that it took. */
    double volume() {
        return displaced.volume;
    }

    /** After {@link #solve}: what gives the bare body those accelerations, beside gravity and the added forces. */
    void takeForces(WaterForces dest) {
        if (!loads.isWet()) {
            dest.force.zero();
            dest.torque.zero();
            return;
        }
        offset.set(0, gravity, 0)
                .add(acceleration)
                .scale(body.mass)
                .sub(body.force)
                .get(dest.force);
        body.inertia.transform(offset.set(angularAcceleration));
        body.rotation.toWorld(offset).sub(body.torque).get(dest.torque);
    }

    private void immerse(Rotation rotation, double rise, double dt, boolean loading) {
        displaced.clear();
        if (firstWet < 0) {
            return;
        }
        rotation.up(loads.up);
        Patch[] patches = body.hull.patches;
        for (int i = 0; i < patches.length; i++) {
            Patch patch = patches[i];
            Sounding sounding = nearestWet(first + i);
            Vec origin = body.origin;
            offset.set(origin.x - sounding.x(), origin.y - sounding.y(), origin.z - sounding.z());
            water.setSurface(sounding, rotation, offset.add(toCentre), rise);
            double depth = water.depth.at(inHull.set(patch.centre).sub(body.centreOfMass));
            double range = patch.range(water.depth.gradient);
            if (depth + range <= 0) {
                displaced.afloat = true;
                continue;
            }
            if (loading) {
                water.setPressure(sounding, rotation, offset, (depth - range) / patch.reach);
                water.setMotion(sounding, rotation, body.velocity, loads.spin, dt);
            }
            for (Face face : patch.faces) {
                immerseFace(face, loading);
            }
            displaced.addColumns(water.depth, loads.up);
            for (Vec centre : patch.balls) {
                immerseBall(centre, loading);
            }
            if (loading) {
                loads.endPatch(water);
            }
        }
        displaced.finish(body.hull, body.centreOfMass);
    }

    private void immerseFace(Face face, boolean loading) {
        if (wet.cut(face, body.centreOfMass, water)) {
            double upward = face.normal.dot(loads.up);
            displaced.addFace(wet, upward);
            if (loading) {
                loads.addFace(face, upward, wet, water);
            }
        }
        displaced.afloat |= wet.shallowest <= 0;
    }

    private void immerseBall(Vec centre, boolean loading) {
        double radius = body.hull.ballRadius;
        inHull.set(centre).sub(body.centreOfMass);
        double depth = water.depth.at(inHull) / water.depth.gradient.length();
        double cap = Math.min(2 * radius, depth + radius);
        if (cap > 0) {
            displaced.addCap(inHull, radius, cap, water.depth.gradient, depth);
            if (loading) {
                loads.addBall(inHull, radius, cap, depth, water);
            }
        }
        displaced.afloat |= depth < radius;
    }

    /**
     * A patch beyond the water's edge takes the water of one inside, near it in the order of cells. Without that, the
     * pressure on the far side alone would push the hull ashore.
     */
    private Sounding nearestWet(int index) {
        int end = first + body.hull.patches.length;
        for (int away = 0; ; away++) {
            if (index - away >= first && isWet(soundings[index - away])) {
                return soundings[index - away];
            }
            if (index + away < end && isWet(soundings[index + away])) {
                return soundings[index + away];
            }
        }
    }

    private static boolean isWet(Sounding sounding) {
        return sounding.hasWater() && !Double.isNaN(sounding.height());
    }
}
