package dev.trochoid.water.buoyancy;

/** The integrals of 1, r and r rᵀ over an area or a volume. */
final class Moments {
    double size;
    final Vec first = new Vec();
    final Symmetric second = new Symmetric();

    Moments zero() {
        size = 0;
        first.zero();
        second.zero();
        return this;
    }

    void set(Moments other) {
        size = other.size;
        first.set(other.first);
        Symmetric s = other.second;
        second.set(s.xx, s.yy, s.zz, s.xy, s.xz, s.yz);
    }

    /**
     * Those of a flat polygon, whose corners are the numbers up to {@code end}, about a point of its own plane. Each
     * edge makes a triangle with that point.
     */
    Moments setPolygon(double[] corners, int end, Vec normal) {
        zero();
        for (int i = 0, last = end - 3; i < end; last = i, i += 3) {
            double ax = corners[last];
            double ay = corners[last + 1];
            double az = corners[last + 2];
            double bx = corners[i];
            double by = corners[i + 1];
            double bz = corners[i + 2];
            double twice =
                    normal.x * (ay * bz - az * by) + normal.y * (az * bx - ax * bz) + normal.z * (ax * by - ay * bx);
            double x = twice * (ax + bx);
            double y = twice * (ay + by);
            double z = twice * (az + bz);
            double cx = x + twice * ax;
            double cy = y + twice * ay;
            double dx = x + twice * bx;
            double dy = y + twice * by;
            size += twice;
            first.add(x, y, z);
            second.xx += cx * ax + dx * bx;
            second.yy += cy * ay + dy * by;
            second.zz += (z + twice * az) * az + (z + twice * bz) * bz;
            second.xy += cx * ay + dx * by;
            second.xz += cx * az + dx * bz;
            second.yz += cy * az + dy * bz;
        }
        size *= 0.5;
        first.scale(1.0 / 6);
        second.scale(1.0 / 24);
        return this;
    }

    /** Moves the region. */
    void shift(Vec by) {
        double x = first.x + size * by.x;
        double y = first.y + size * by.y;
        double z = first.z + size * by.z;
        second.xx += by.x * (x + first.x);
        second.yy += by.y * (y + first.y);
        second.zz += by.z * (z + first.z);
        second.xy += by.x * y + first.x * by.y;
        second.xz += by.x * z + first.x * by.z;
        second.yz += by.y * z + first.y * by.z;
        first.set(x, y, z);
    }

    void addScaled(double factor, Moments other) {
        size += factor * other.size;
        first.addScaled(factor, other.first);
        second.addScaled(factor, other.second);
    }

    /** Adds an amount that lies all at one point. */
    void addPoint(double amount, Vec at) {
        size += amount;
        first.addScaled(amount, at);
        second.addSquare(amount, at);
    }
}
