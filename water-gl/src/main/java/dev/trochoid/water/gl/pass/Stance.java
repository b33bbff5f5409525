package dev.trochoid.water.gl.pass;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** How a hull stands in the water at a time, with the waves taken out: the wake field knows only flat water. */
final class Stance {
    /** Doubles in its packed form. */
    static final int SIZE = 12;

    double seconds;

    /** Of the hull's centroid: in the field along X and Z, and above the surface along Y. */
    final Vector3d place = new Vector3d();

    final Quaterniond turn = new Quaterniond();

    /** What to add to the place to get back to the world. */
    final Vector3d shift = new Vector3d();

    double churn;

    void write(double[] dest, int at) {
        dest[at] = seconds;
        for (int axis = 0; axis < 3; axis++) {
            dest[at + 1 + axis] = place.get(axis);
            dest[at + 4 + axis] = shift.get(axis);
        }
        dest[at + 7] = turn.x;
        dest[at + 8] = turn.y;
        dest[at + 9] = turn.z;
        dest[at + 10] = turn.w;
        dest[at + 11] = churn;
    }

    Stance read(double[] source, int at) {
        seconds = source[at];
        place.set(source[at + 1], source[at + 2], source[at + 3]);
        shift.set(source[at + 4], source[at + 5], source[at + 6]);
        turn.set(source[at + 7], source[at + 8], source[at + 9], source[at + 10]);
        churn = source[at + 11];
        return this;
    }

    /** Goes on to a time between its own and that of a later one. */
    void moveToward(Stance later, double time) {
        double share = (time - seconds) / (later.seconds - seconds);
        seconds = time;
        place.lerp(later.place, share);
        shift.lerp(later.shift, share);
        turn.nlerp(later.turn, share);
        churn += share * (later.churn - churn);
    }
}
