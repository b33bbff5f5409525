package dev.trochoid.water.buoyancy;

/** A unit quaternion, kept with the world directions of the body's axes. */
final class Rotation {
    double x;
    double y;
    double z;
    double w = 1;

    final Vec alongX = new Vec().set(1, 0, 0);
    final Vec alongY = new Vec().set(0, 1, 0);
    final Vec alongZ = new Vec().set(0, 0, 1);

    /** From a quaternion of any length but zero. */
    void setNormalised(double qx, double qy, double qz, double qw) {
        double scale = 1 / Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
        set(scale * qx, scale * qy, scale * qz, scale * qw);
    }

    /** Keeps the bits that it is given. */
    void set(double qx, double qy, double qz, double qw) {
        x = qx;
        y = qy;
        z = qz;
        w = qw;
        alongX.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        alongY.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        alongZ.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
    }

    /** Where {@code start} gets to at a spin about world axes. However fast that is, it turns by under half a turn. */
    void setTurned(Rotation start, Vec spin, double seconds) {
        double half = 0.5 * seconds;
        // The first two terms of the half angle's tangent.
        double scale = half * (1 + half * half * spin.dot(spin) * (1.0 / 3));
        double a = scale * spin.x;
        double b = scale * spin.y;
        double c = scale * spin.z;
        setNormalised(
                start.x + a * start.w + b * start.z - c * start.y,
                start.y + b * start.w + c * start.x - a * start.z,
                start.z + c * start.w + a * start.y - b * start.x,
                start.w - a * start.x - b * start.y - c * start.z);
    }

    /** In place. */
    Vec toWorld(Vec v) {
        return v.set(
                alongX.x * v.x + alongY.x * v.y + alongZ.x * v.z,
                alongX.y * v.x + alongY.y * v.y + alongZ.y * v.z,
                alongX.z * v.x + alongY.z * v.y + alongZ.z * v.z);
    }

    /** In place. */
    Vec toBody(Vec v) {
        return v.set(alongX.dot(v), alongY.dot(v), alongZ.dot(v));
    }

    /** The world's up, in the body's axes. */
    Vec up(Vec dest) {
        return dest.set(alongX.y, alongY.y, alongZ.y);
    }
}
