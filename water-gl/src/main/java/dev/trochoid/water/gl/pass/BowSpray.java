package dev.trochoid.water.gl.pass;

import java.util.Random;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Throws up puffs of spray where a hull's waterline drives into the water, and over splashes. They are born at fixed
 * ticks of the water's clock, each with its own seed, so the frame rate does not matter.
 */
final class BowSpray {
    /** Seconds that a puff may fly. */
    static final double LIFE = 1.2;

    private static final double TICK = 1 / 30.0;
    private static final int MOST_PUFFS = 4096;

    /** M/s into the water, under which a face only pushes it aside. */
    private static final double LEAST_SPEED = 0.45;

    private static final double FASTEST_SPRAY = 9;

    /** Puffs a tick from a waterline as long as the hull, for each m/s over the least. */
    private static final double PUFFS = 220;

    private static final int PUFFS_A_SPLASH = 120;

    final Puff[] puffs = new Puff[MOST_PUFFS];

    private final Random random = new Random(0);
    private final Stance stance = new Stance();
    private final Matrix3d turn = new Matrix3d();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d[] ends = {new Vector3d(), new Vector3d()};
    private final Vector3d normal = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private long last = Long.MIN_VALUE / 2;
    private int next;

    /** As it is born, in the world. */
    static final class Puff {
        final Vector3d place = new Vector3d();
        final Vector3d velocity = new Vector3d();
        double born = Double.NaN;
        double radius;
        double opacity;
        double patternU;
        double patternV;
    }

    BowSpray() {
        for (int i = 0; i < MOST_PUFFS; i++) {
            puffs[i] = new Puff();
        }
    }

    void advance(Disturbances record, double seconds) {
        long target = (long) Math.floor(seconds / TICK);
        long earliest = target - (long) (LIFE / TICK);
        if (last > target || last < earliest) {
            for (Puff puff : puffs) {
                puff.born = Double.NaN;
            }
            last = earliest;
        }
        while (last < target) {
            random.setSeed(++last * 0x9E3779B97F4A7C15L);
            for (int i = 0; i < record.footprints.size(); i++) {
                Footprint footprint = record.footprints.get(i);
                for (int t = 0; t < footprint.tracks.size(); t++) {
                    throwFrom(footprint.tracks.get(t));
                }
            }
            for (int i = 0; i < record.splashes.count(); i++) {
                Splashes.Splash splash = record.splashes.get(i);
                if (splash.white && (long) Math.floor(splash.stance.seconds / TICK) + 1 == last) {
                    throwFrom(splash);
                }
            }
        }
    }

    private void throwFrom(Track track) {
        if (!track.stanceAt(last * TICK, stance, velocity) || velocity.length() < LEAST_SPEED) {
            return;
        }
        turn.set(stance.turn);
        float[] triangles = track.footprint.triangles;
        for (int i = 0; i < triangles.length; i += 9) {
            for (int c = 0; c < 3; c++) {
                int at = i + 3 * c;
                turn.transform(corners[c].set(triangles[at], triangles[at + 1], triangles[at + 2])).y += stance.place.y;
            }
            int found = 0;
            for (int c = 0; c < 3; c++) {
                Vector3d from = corners[c];
                Vector3d to = corners[(c + 1) % 3];
                if ((from.y < 0) != (to.y < 0)) {
                    from.lerp(to, from.y / (from.y - to.y), ends[found++]);
                }
            }
            if (found == 2) {
                throwAlongWaterline(track.footprint);
            }
        }
    }

    /** The water leaves along the face, outward and up, at about twice the speed at which the face meets it. */
    private void throwAlongWaterline(Footprint footprint) {
        corners[1]
                .sub(corners[0], normal)
                .cross(corners[2].sub(corners[0], scratch))
                .normalize();
        double speed = Math.min(normal.dot(velocity), FASTEST_SPRAY);
        double expected = PUFFS * Math.min(3, speed - LEAST_SPEED) * ends[0].distance(ends[1]) / footprint.length;
        double level = Math.sqrt(normal.x * normal.x + normal.z * normal.z) + 1e-9;
        for (double left = expected - random.nextDouble(); left > 0; left--) {
            Puff puff = born(footprint.beam * 0.022, Math.min(0.6, 0.45 * speed));
            ends[0].lerp(ends[1], random.nextDouble(), puff.place)
                    .add(stance.place.x, 0, stance.place.z)
                    .add(stance.shift);
            double out = Math.min(FASTEST_SPRAY, 2 * speed) * (0.4 + 0.8 * random.nextDouble()) / level;
            double up = Math.min(FASTEST_SPRAY, 1.6 * speed) * (0.2 + 0.8 * random.nextDouble());
            puff.velocity.set(normal.x * out + 0.3 * velocity.x, up, normal.z * out + 0.3 * velocity.z);
            puff.place.fma(-(last * TICK - puff.born), scratch.set(velocity.x, 0, velocity.z));
        }
    }

    private void throwFrom(Splashes.Splash splash) {
        double speed = Math.min(FASTEST_SPRAY, 8 * Math.sqrt(splash.depth));
        for (int i = 0; i < PUFFS_A_SPLASH; i++) {
            Puff puff = born(0.14 * splash.radius, Math.min(0.6, 2 * splash.depth / splash.radius));
            double angle = 2 * Math.PI * random.nextDouble();
            double out = random.nextDouble();
            scratch.set(Math.cos(angle), 0, Math.sin(angle)).mul(out);
            puff.place.set(splash.stance.place).add(splash.stance.shift).fma(splash.radius, scratch);
            puff.velocity.set(scratch).mul(0.4 * speed).y = speed * (0.3 + 0.7 * random.nextDouble());
        }
    }

    private Puff born(double radius, double opacity) {
        next = (next + 1) % MOST_PUFFS;
        Puff puff = puffs[next];
        puff.born = (last - random.nextDouble()) * TICK;
        puff.radius = radius * (0.6 + 0.8 * random.nextDouble());
        puff.opacity = opacity;
        puff.patternU = random.nextDouble();
        puff.patternV = random.nextDouble();
        return puff;
    }
}
