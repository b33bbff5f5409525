package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.Outline;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers ponds that differ only in level and outline, so that they are simulated once and drawn in one call, and leaves
 * out those that the camera cannot see. The first of a company leads it: passes run for that body alone and keep their
 * state in it, but find there the surface of the pond nearest to the camera.
 */
final class Companies {
    private final List<Body> leaders = new ArrayList<>();
    private final List<Body> seen = new ArrayList<>();

    /** The bodies to run the passes for. The list is reused. */
    List<Body> gather(List<Body> bodies, Camera camera) {
        sortIntoKinds(bodies);
        leaders.clear();
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            Body leader = leaderFor(body);
            Water water = body.ownSurface().water();
            leader.company().join(body.ownSurface(), body.isPond() ? distance(water, body, camera) : 0);
        }
        seen.clear();
        for (int i = 0; i < leaders.size(); i++) {
            if (leaders.get(i).company().isSeen()) {
                seen.add(leaders.get(i));
            }
        }
        return seen;
    }

    /** Comparing descriptions is slow and allocates, so it is done only when a pond has a new one. */
    @SuppressWarnings("ReferenceEquality")
    private static void sortIntoKinds(List<Body> bodies) {
        boolean changed = false;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            changed |=
                    body.isPond() && body.company().sorted != body.ownSurface().water();
        }
        if (!changed) {
            return;
        }
        List<Water> kinds = new ArrayList<>();
        for (Body body : bodies) {
            Water water = body.ownSurface().water();
            int kind = 0;
            while (kind < kinds.size() && !water.differsOnlyInPlace(kinds.get(kind))) {
                kind++;
            }
            if (kind == kinds.size()) {
                kinds.add(water);
            }
            body.company().kind = kind;
            body.company().sorted = water;
        }
    }

    private Body leaderFor(Body body) {
        body.company().disband();
        for (int i = 0; body.isPond() && i < leaders.size(); i++) {
            Body leader = leaders.get(i);
            if (leader.company().kind == body.company().kind
                    && leader.isPond()
                    && leader.seconds() == body.seconds()
                    && leader.material().equals(body.material())) {
                return leader;
            }
        }
        leaders.add(body);
        return body;
    }

    /** Squared metres to a pond's box; infinite if it is out of view. From over or under it, it always counts. */
    private static double distance(Water water, Body body, Camera camera) {
        Outline outline = water.outline();
        double minX = outline.minX() - camera.x();
        double maxX = outline.maxX() - camera.x();
        double minZ = outline.minZ() - camera.z();
        double maxZ = outline.maxZ() - camera.z();
        double height = water.level() - camera.y();
        double reach = body.ownSurface().waves().verticalReach();
        double gapX = Math.max(0, Math.max(minX, -maxX));
        double gapZ = Math.max(0, Math.max(minZ, -maxZ));
        return gapX + gapZ == 0 || camera.maySee(minX, height - reach, minZ, maxX, height + reach, maxZ)
                ? gapX * gapX + gapZ * gapZ + height * height
                : Double.POSITIVE_INFINITY;
    }
}
