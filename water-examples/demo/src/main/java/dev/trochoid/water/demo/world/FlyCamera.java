package dev.trochoid.water.demo.world;

import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A camera that flies where it looks. Its matrices leave its position out, so they are exact anywhere. */
public final class FlyCamera {
    private static final float NEAR = 0.2f;
    private static final float FAR = 50_000;
    private static final double STEEPEST = 89.9;

    private final Vector3d position = new Vector3d(0, 4, 0);
    private Bearing bearing = new Bearing(270, -5);
    private double fieldOfView = 50;
    private double lift;

    /** Puts it at a world point, in metres. */
    public FlyCamera at(double x, double y, double z) {
        position.set(x, y, z);
        lift = 0;
        return this;
    }

    /** Points it: 0 degrees is +X, 90 is +Z, and an elevation above 0 looks up. */
    public FlyCamera toward(double degrees, double elevation) {
        bearing = new Bearing(degrees, Math.max(-STEEPEST, Math.min(STEEPEST, elevation)));
        return this;
    }

    /** Sets the angle from the bottom of the picture to its top, in degrees; 50 by default. */
    public FlyCamera withFieldOfView(double degrees) {
        fieldOfView = degrees;
        return this;
    }

    /** Turns it by some degrees. */
    public void turn(double right, double up) {
        toward(bearing.degrees() + right, bearing.elevation() + up);
    }

    /** Moves it by some metres: along its line of sight, to its right, and straight up. */
    public void move(double ahead, double right, double up) {
        position.fma(ahead, bearing.direction(new Vector3f()))
                .fma(right, new Bearing(bearing.degrees() + 90, 0).direction(new Vector3f()))
                .add(0, up, 0);
    }

    /** Holds it some metres above where it has been put or flown. */
    void setLift(double metres) {
        position.y += metres - lift;
        lift = metres;
    }

    double lift() {
        return lift;
    }

    public Vector3dc position() {
        return position;
    }

    public Bearing bearing() {
        return bearing;
    }

    /** The view matrix for positions measured from the camera. */
    public Matrix4f rotation(Matrix4f dest) {
        return dest.rotationX((float) Math.toRadians(-bearing.elevation()))
                .rotateY((float) Math.toRadians(bearing.degrees() + 90));
    }

    /** For a picture with this ratio of width to height. */
    public Matrix4f projection(float aspect, Matrix4f dest) {
        return dest.setPerspective((float) Math.toRadians(fieldOfView), aspect, NEAR, FAR);
    }
}
