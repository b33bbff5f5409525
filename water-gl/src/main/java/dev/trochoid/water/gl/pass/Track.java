package dev.trochoid.water.gl.pass;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One hull's recent past, from which any view can take its stance at the times of its own steps. */
public final class Track {
    /** Seconds between the stances that are kept. */
    private static final double SPACING = 0.07;

    private static final int KEPT = 240;

    /** Over a longer gap, or at a higher speed, nothing is known of the way between two poses. */
    private static final double LONGEST_GAP = 1.5;

    private static final double TELEPORT_SPEED = 150;

    /** Seconds over which a hull that appears in the water takes up its weight, so that it makes no splash. */
    private static final double EASING = 0.7;

    /** Seconds over which its velocity is measured. */
    private static final double STRIDE = 0.1;

    final Footprint footprint;
    final boolean solid;
    final Vector3d centre = new Vector3d();
    final Quaterniond orientation = new Quaterniond();
    double churn;
    boolean placed;
    boolean removed;

    private final double[] past;
    private final Stance other = new Stance();
    private final Stance earlier = new Stance();
    private int newest;
    private int count;
    private double since;

    Track(Footprint footprint, boolean solid) {
        this.footprint = footprint;
        this.solid = solid;
        past = new double[KEPT * Stance.SIZE];
    }

    public void place(Vector3dc position, Quaterniondc turn) {
        orientation.set(turn).normalize().transform(footprint.centroid, centre).add(position);
        placed = true;
    }

    public void setChurn(double share) {
        churn = share;
    }

    public void remove() {
        removed = true;
    }

    /** The newest stance is replaced by each later one, until it is a whole spacing after the one before. */
    void record(Stance now) {
        while (count > 0 && time(0) >= now.seconds) {
            dropNewest();
        }
        if (count > 0) {
            double gap = now.seconds - time(0);
            double leap = other.read(past, at(0)).place.distance(now.place);
            count = gap > LONGEST_GAP || leap > TELEPORT_SPEED * gap + footprint.beam ? 0 : count;
        }
        if (count > 1 && time(0) - time(1) < SPACING) {
            dropNewest();
        }
        since = count == 0 ? now.seconds : since;
        newest = (newest + 1) % KEPT;
        count = Math.min(KEPT, count + 1);
        now.write(past, at(0));
    }

    /** Returns false, and leaves both alone, if it was not there yet. The velocity is through the water. */
    boolean stanceAt(double seconds, Stance dest, Vector3d velocity) {
        if (count == 0 || (seconds < time(count - 1) && !solid)) {
            return false;
        }
        interpolate(seconds, dest);
        interpolate(seconds - STRIDE, earlier);
        dest.place.sub(earlier.place, velocity).div(STRIDE);
        return true;
    }

    /** From 0 as it appears to 1. */
    double presence(double seconds) {
        double share = Math.max(0, Math.min(1, (seconds - since) / EASING));
        return share * share * (3 - 2 * share);
    }

    private void interpolate(double seconds, Stance dest) {
        int age = 0;
        while (age < count - 1 && time(age) > seconds) {
            age++;
        }
        dest.read(past, at(age));
        if (age > 0 && seconds > dest.seconds) {
            dest.moveToward(other.read(past, at(age - 1)), seconds);
        }
    }

    private void dropNewest() {
        newest = (newest + KEPT - 1) % KEPT;
        count--;
    }

    private double time(int age) {
        return past[at(age)];
    }

    private int at(int age) {
        return (newest + KEPT - age) % KEPT * Stance.SIZE;
    }
}
