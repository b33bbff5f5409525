package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.place.Seabed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps a floating body out of the seabed, by sequential impulses with Coulomb friction (Catto, "Iterative Dynamics with
 * Temporal Coherence"). They act through the body's equations in the water, so a hull that is aground at one end still
 * floats truly at the other. Nothing is kept from step to step, which leaves a saved state complete.
 */
final class Grounding {
    /** Wood or steel on wet sand. A body stays put on slopes up to 31°. */
    private static final double FRICTION = 0.6;

    /** A share of the spin lost each second on the ground, or a ball would roll for ever. */
    private static final double ROLLING_LOSS = 0.5;

    /** The hull's box is cut in three each way, and only the lowest point of each part touches. */
    private static final int ZONES = 27;

    private static final int MOST_SWEEPS = 48;

    /** M/s: sweeps end once none changes a velocity by more. */
    private static final double SETTLED = 1e-5;

    /** Of the hull's length: points this near the ground may be brought onto it by the other contacts. */
    private static final double MARGIN = 0.02;

    /** Of the grid's spacing, for differencing its slope. */
    private static final double NUDGE = 1e-3;

    /** From the centre of a ball to where it feels for a second slope, as in a ditch: two rings round its lower half. */
    private static final List<Vec> FEELERS = IntStream.range(0, 16)
            .mapToObj(i -> {
                double tilt = i % 2 == 0 ? 0.6 : 1.2;
                double round = FastSine.TURN * i / 16;
                return new Vec()
                        .set(
                                StrictMath.sin(tilt) * StrictMath.cos(round),
                                -StrictMath.cos(tilt),
                                StrictMath.sin(tilt) * StrictMath.sin(round));
            })
            .toList();

    private final Contact[] contacts = new Contact[ZONES];
    private final Contact[] touching = new Contact[ZONES];
    private int count;

    // The motion at the end of the step, along the hull's axes.
    private final Vec velocity = new Vec();
    private final Vec spin = new Vec();

    private final Vec corner = new Vec();
    private final Vec place = new Vec();
    private final Vec inHull = new Vec();
    private final Vec scratch = new Vec();

    /** One direction in which the ground pushes at a point. */
    private static final class Push {
        final Vec direction = new Vec();
        final Vec lever = new Vec();

        // What a unit impulse does to the body, and to the point's own speed.
        final Vec velocity = new Vec();
        final Vec spin = new Vec();
        double mobility;

        double impulse;
    }

    private static final class Contact {
        /** From the centre of mass, along the hull's axes. */
        final Vec arm = new Vec();

        /** Where it would get to without the ground, and how far over the ground that is. */
        final Vec goal = new Vec();

        double clearance;

        /** The ground's normal, along the world's axes. */
        final Vec up = new Vec();

        /** Metres from the ground now, along that. */
        double gap;

        final Push normal = new Push();
        final Push along = new Push();
        final Push across = new Push();
    }

    Grounding() {
        Arrays.setAll(contacts, zone -> new Contact());
    }

    /** Amends a solved step's accelerations, and returns whether the ground pushes. It lifts out a body that is in it. */
    boolean resolve(RigidBody body, Seabed seabed, Immersion solved, double dt) {
        body.rotation.toBody(velocity.set(body.velocity).addScaled(dt, solved.acceleration));
        body.rotation.toBody(spin.set(body.spin)).addScaled(dt, solved.angularAcceleration);
        findContacts(body, seabed, dt);
        if (count == 0) {
            return false;
        }
        Motion motion = solved.motion();
        for (int i = 0; i < count; i++) {
            prepare(touching[i], body, seabed, motion, dt);
        }
        boolean pushes = false;
        for (int sweep = 0; sweep < MOST_SWEEPS && sweep(dt) > SETTLED; sweep++) {
            pushes = true;
        }
        if (pushes) {
            body.rotation
                    .toWorld(solved.acceleration.set(velocity))
                    .sub(body.velocity)
                    .scale(1 / dt);
            spin.scale(1 / (1 + ROLLING_LOSS * dt)).sub(body.rotation.toBody(scratch.set(body.spin)));
            solved.angularAcceleration.set(spin).scale(1 / dt);
        }
        liftOut(body);
        return pushes;
    }

    private void findContacts(RigidBody body, Seabed seabed, double dt) {
        count = 0;
        Hull hull = body.hull;
        double margin = MARGIN * hull.length + dt * (velocity.length() + spin.length() * hull.length);
        for (Patch patch : hull.patches) {
            carry(body, corner.set(patch.centre).sub(body.centreOfMass), dt);
            double reach = patch.reach + margin;
            if (!Double.isFinite(reach) || place.y - reach > seabed.highestNear(place.x, place.z, reach)) {
                continue;
            }
            for (Face face : patch.faces) {
                for (int i = 0; i < face.corners.length / 2; i++) {
                    carry(body, face.corner(i, corner).sub(body.centreOfMass), dt);
                    offer(body, seabed, scratch.zero(), margin);
                }
            }
            for (Vec centre : patch.balls) {
                carry(body, corner.set(centre).sub(body.centreOfMass), dt);
                offerBall(body, seabed, margin);
            }
        }
    }

    /** Sets {@link #place} to the world point that an arm's end would get to. */
    private void carry(RigidBody body, Vec arm, double dt) {
        place.setCross(spin, arm).add(velocity).scale(dt).add(arm).add(body.centreOfMass);
        body.rotation.toWorld(place).add(body.origin);
    }

    private void offerBall(RigidBody body, Seabed seabed, double margin) {
        double radius = body.hull.ballRadius;
        offer(body, seabed, normal(seabed, place, scratch).scale(-radius), margin);
        for (int i = 0; i < FEELERS.size(); i++) {
            offer(body, seabed, scratch.set(FEELERS.get(i)).scale(radius), margin);
        }
    }

    private static Vec normal(Seabed seabed, Vec at, Vec dest) {
        double ground = seabed.height(at.x, at.z);
        double nudge = NUDGE * seabed.spacing();
        dest.set(ground - seabed.height(at.x + nudge, at.z), nudge, ground - seabed.height(at.x, at.z + nudge));
        return dest.scale(1 / dest.length());
    }

    /** Tries the ground at a world offset from {@link #place}, to which the arm {@link #corner} has been carried. */
    private void offer(RigidBody body, Seabed seabed, Vec feeler, double margin) {
        double clearance = place.y + feeler.y - seabed.height(place.x + feeler.x, place.z + feeler.z);
        if (!(clearance < margin)) {
            return;
        }
        body.rotation.toBody(inHull.set(feeler)).add(corner).add(body.centreOfMass);
        Contact contact = contacts[body.hull.extent.third(inHull)];
        int index = 0;
        while (index < count && !contact.equals(touching[index])) {
            index++;
        }
        if (index == count || clearance < contact.clearance) {
            touching[index] = contact;
            count = Math.max(count, index + 1);
            contact.arm.set(corner);
            contact.goal.set(place).add(feeler);
            contact.clearance = clearance;
        }
    }

    private void prepare(Contact contact, RigidBody body, Seabed seabed, Motion motion, double dt) {

        Vec up = normal(seabed, contact.goal, contact.up);
        Vec normal = body.rotation.toBody(contact.normal.direction.set(up));
        double approach = dt * scratch.setCross(spin, contact.arm).add(velocity).dot(normal);
        contact.gap = contact.clearance * up.y - approach;
        contact.arm.addScaled(-body.hull.ballRadius, normal);

        Vec along = body.rotation.toBody(contact.along.direction.set(up.y, -up.x, 0));
        contact.across.direction.setCross(normal, along.scale(1 / along.length()));
        prepare(contact.normal, contact.arm, motion);
        prepare(contact.along, contact.arm, motion);
        prepare(contact.across, contact.arm, motion);
    }

    private static void prepare(Push push, Vec arm, Motion motion) {
        push.lever.setCross(arm, push.direction);
        motion.respond(push.direction, push.lever, push.velocity, push.spin);
        push.mobility = push.velocity.dot(push.direction) + push.spin.dot(push.lever);
        push.impulse = 0;
    }

    /** Returns the most that it changed the speed of any point. */
    private double sweep(double dt) {
        double most = 0;
        for (int i = 0; i < count; i++) {
            Contact contact = touching[i];
            double support = Math.max(0, stopping(contact.normal, Math.max(0, contact.gap) / dt));
            most = Math.max(most, apply(contact.normal, support));
            double along = stopping(contact.along, 0);
            double across = stopping(contact.across, 0);
            double grip = Math.sqrt(along * along + across * across);
            double held = grip > FRICTION * support ? FRICTION * support / grip : 1;
            most = Math.max(most, apply(contact.along, held * along) + apply(contact.across, held * across));
        }
        return most;
    }

    /** The whole impulse that leaves the point closing at a speed. */
    private double stopping(Push push, double closing) {
        return push.impulse - (velocity.dot(push.direction) + spin.dot(push.lever) + closing) / push.mobility;
    }

    private double apply(Push push, double impulse) {
        double more = impulse - push.impulse;
        push.impulse = impulse;
        velocity.addScaled(more, push.velocity);
        spin.addScaled(more, push.spin);
        return Math.abs(more) * push.mobility;
    }

    /** By moving it, since a push would leave it with the speed to leap. */
    private void liftOut(RigidBody body) {
        Contact deepest = touching[0];
        for (int i = 1; i < count; i++) {
            deepest = touching[i].gap < deepest.gap ? touching[i] : deepest;
        }
        if (deepest.gap < 0) {
            body.origin.addScaled(-deepest.gap, deepest.up);
        }
    }
}
