package dev.trochoid.water.gl;

import dev.trochoid.water.gl.pass.Track;
import dev.trochoid.water.math.Check;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** A hull or an obstacle in {@link Wakes}. Its pose may come from anywhere: physics, an animation or the network. */
public final class WakeMaker {
    static final double FARTHEST = 1e11;

    private final Track track;

    WakeMaker(Track track) {
        this.track = track;
    }

    /**
     * Where it is at the next render, and until another is given. Speeds are worked out from the poses; a leap of over
     * 150 m/s is taken as a teleport.
     *
     * @param position of the hull's origin, within ±10¹¹ world metres
     * @param orientation from the hull's axes to the world's; it is normalised
     */
    public WakeMaker setPose(Vector3dc position, Quaterniondc orientation) {
        for (int axis = 0; axis < 3; axis++) {
            Check.range("position", position.get(axis), -FARTHEST, FARTHEST, "give world metres");
        }
        double length = Math.sqrt(orientation.lengthSquared());
        Check.range("the orientation's length", length, 1e-6, 1e6, "give a unit quaternion; (0, 0, 0, 1) is upright");
        track.place(position, orientation);
        return this;
    }

    /** How hard a screw whitens the water along the hull's track: from 0, the default, to 1 at full throttle. */
    public WakeMaker setChurn(double share) {
        track.setChurn(Check.range("churn", share, 0, 1, "give the throttle's size"));
        return this;
    }

    /** Takes it out of the water; its waves run on. A second call does nothing. */
    public void remove() {
        track.remove();
    }
}
