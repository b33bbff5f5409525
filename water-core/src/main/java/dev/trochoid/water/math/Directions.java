package dev.trochoid.water.math;

import org.joml.Vector3d;

/** Arithmetic on directions that JOML's own would not give the same bits for everywhere. */
public final class Directions {
    private Directions() {}

    /** For any length, however great or small; NaN for none. */
    public static Vector3d unit(double x, double y, double z, Vector3d dest) {
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        double scaledX = x / largest;
        double scaledY = y / largest;
        double scaledZ = z / largest;
        double length = Math.sqrt(scaledX * scaledX + scaledY * scaledY + scaledZ * scaledZ);
        return dest.set(scaledX / length, scaledY / length, scaledZ / length);
    }
}
