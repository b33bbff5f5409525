package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.Check;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A vector whose arithmetic has the same bits everywhere, which JOML's options take from its own. */
final class Vec {
    double x;
    double y;
    double z;

    Vec set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    Vec set(Vec v) {
        return set(v.x, v.y, v.z);
    }

    Vec set(Vector3dc v) {
        return set(v.x(), v.y(), v.z());
    }

    Vec set(double[] values, int at) {
        return set(values[at], values[at + 1], values[at + 2]);
    }

    Vec zero() {
        return set(0, 0, 0);
    }

    Vec add(Vec v) {
        return set(x + v.x, y + v.y, z + v.z);
    }

    Vec add(double moreX, double moreY, double moreZ) {
        return set(x + moreX, y + moreY, z + moreZ);
    }

    Vec sub(Vec v) {
        return set(x - v.x, y - v.y, z - v.z);
    }

    Vec scale(double factor) {
        return set(factor * x, factor * y, factor * z);
    }

    Vec addScaled(double factor, Vec v) {
        return set(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    Vec setCross(Vec a, Vec b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    Vec addCross(Vec a, Vec b) {
        return set(x + (a.y * b.z - a.z * b.y), y + (a.z * b.x - a.x * b.z), z + (a.x * b.y - a.y * b.x));
    }

    double dot(Vec v) {
        return x * v.x + y * v.y + z * v.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    Vector3d get(Vector3d dest) {
        return dest.set(x, y, z);
    }

    void get(double[] dest, int at) {
        dest[at] = x;
        dest[at + 1] = y;
        dest[at + 2] = z;
    }

    /** Returns a caller's vector if no component is larger than the limit. */
    static Vector3dc checked(String name, Vector3dc v, double limit, String cure) {
        Check.range(name, v.x(), -limit, limit, cure);
        Check.range(name, v.y(), -limit, limit, cure);
        Check.range(name, v.z(), -limit, limit, cure);
        return v;
    }
}
