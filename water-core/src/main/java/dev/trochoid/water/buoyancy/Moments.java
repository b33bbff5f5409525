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

    /** Those of a flat region, from its integrals of 1, u, v, u², uv and v² along two axes. */
    void setFlat(double area, double u, double v, double uu, double uv, double vv, Vec alongU, Vec alongV) {
        double ax = alongU.x;
        double ay = alongU.y;
        double az = alongU.z;
        double bx = alongV.x;
        double by = alongV.y;
        double bz = alongV.z;
        double px = uu * ax + uv * bx;
        double py = uu * ay + uv * by;
        double pz = uu * az + uv * bz;
        double qx = uv * ax + vv * bx;
        double qy = uv * ay + vv * by;
        double qz = uv * az + vv * bz;
        size = area;
        first.set(u * ax + v * bx, u * ay + v * by, u * az + v * bz);
        second.set(
                ax * px + bx * qx,
                ay * py + by * qy,
                az * pz + bz * qz,
                ax * py + bx * qy,
                ax * pz + bx * qz,
                ay * pz + by * qz);
    }

    /** Those of a region that is moved. It may be this one. */
    void setMoved(Moments region, Vec by) {
        Vec from = region.first;
        Symmetric s = region.second;
        size = region.size;
        double x = from.x + size * by.x;
        double y = from.y + size * by.y;
        double z = from.z + size * by.z;
        second.set(
                s.xx + by.x * (x + from.x),
                s.yy + by.y * (y + from.y),
                s.zz + by.z * (z + from.z),
                s.xy + (by.x * y + from.x * by.y),
                s.xz + (by.x * z + from.x * by.z),
                s.yz + (by.y * z + from.y * by.z));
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
