package dev.trochoid.water.harbour;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera, a sea and a time of day. */
@SuppressWarnings("ImmutableEnumChecker") // The vectors are never changed.
public enum Shot {
    SHALLOWS(new Vector3f(2.2f, 4.2f, 13), new Vector3f(-0.5f, 0.2f, -3)),
    BEACH(new Vector3f(19, 3.6f, -33), new Vector3f(21, 0, -62)),
    DIVE(new Vector3f(1, -1.5f, 12), new Vector3f(-1, -0.9f, 0)),
    WATERLINE(new Vector3f(1, -0.005f, 12), new Vector3f(-1, 0, 0)),
    NIGHT(new Vector3f(2.2f, 2.6f, 14), new Vector3f(-0.5f, 1, -3)),
    /** Shows the motion vectors in place of the picture. */
    MOTION(new Vector3f(19, 3.6f, -33), new Vector3f(21, 0, -62));

    /** Degrees from the top of the picture to its bottom. */
    public static final float FIELD_OF_VIEW = 55;

    /** Metres to the near plane. */
    public static final float NEAR = 0.2f;

    /** Metres to the far plane. */
    public static final float FAR = 1000;

    /** The picture of motion vectors is 0.5 plus this many times each. */
    public static final float MOTION_GAIN = 400;

    private final Vector3fc eye;
    private final Vector3fc target;

    Shot(Vector3fc eye, Vector3fc target) {
        this.eye = eye;
        this.target = target;
    }

    public Vector3fc eye() {
        return eye;
    }

    public Vector3fc target() {
        return target;
    }

    public Hour hour() {
        return this == NIGHT ? Hour.NIGHT : Hour.DAY;
    }

    public SeaState sea() {
        SeaState breeze = SeaState.wind(3.5).withFetch(3000).towardDegrees(200).withSeed(3);
        return this == BEACH || this == MOTION
                ? breeze.withSwell(Swell.of(1.3, 5.5).towardDegrees(175))
                : breeze;
    }
}
