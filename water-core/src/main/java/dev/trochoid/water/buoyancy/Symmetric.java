package dev.trochoid.water.buoyancy;

/** A symmetric 3×3 matrix. */
final class Symmetric {
    double xx;
    double yy;
    double zz;
    double xy;
    double xz;
    double yz;

    Symmetric set(double newXx, double newYy, double newZz, double newXy, double newXz, double newYz) {
        xx = newXx;
        yy = newYy;
        zz = newZz;
        xy = newXy;
        xz = newXz;
        yz = newYz;
        return this;
    }

    Symmetric zero() {
        return set(0, 0, 0, 0, 0, 0);
    }

    Symmetric addDiagonal(double value) {
        return set(xx + value, yy + value, zz + value, xy, xz, yz);
    }

    Symmetric addScaled(double factor, Symmetric m) {
        return set(
                xx + factor * m.xx,
                yy + factor * m.yy,
                zz + factor * m.zz,
                xy + factor * m.xy,
                xz + factor * m.xz,
                yz + factor * m.yz);
    }

    /** Adds factor · v vᵀ. */
    Symmetric addSquare(double factor, Vec v) {
        double x = factor * v.x;
        double y = factor * v.y;
        return set(xx + x * v.x, yy + y * v.y, zz + factor * v.z * v.z, xy + x * v.y, xz + x * v.z, yz + y * v.z);
    }

    /** For second moments ∫r rᵀ, adds factor · ∫(r·r − r rᵀ): the inertia that they make. */
    Symmetric addInertia(double factor, Symmetric second) {
        return addScaled(-factor, second).addDiagonal(factor * (second.xx + second.yy + second.zz));
    }

    /** For second moments ∫r rᵀ, adds factor · ∫(r × n)(r × n)ᵀ. */
    void addCrossed(double factor, Symmetric s, Vec n) {
        double nxx = factor * n.x * n.x;
        double nyy = factor * n.y * n.y;
        double nzz = factor * n.z * n.z;
        double nxy = factor * n.x * n.y;
        double nxz = factor * n.x * n.z;
        double nyz = factor * n.y * n.z;
        xx += nzz * s.yy - 2 * nyz * s.yz + nyy * s.zz;
        yy += nxx * s.zz - 2 * nxz * s.xz + nzz * s.xx;
        zz += nyy * s.xx - 2 * nxy * s.xy + nxx * s.yy;
        xy += nxz * s.yz - nzz * s.xy - nxy * s.zz + nyz * s.xz;
        xz += nyz * s.xy - nxz * s.yy - nyy * s.xz + nxy * s.yz;
        yz += nxy * s.xz - nxx * s.yz - nyz * s.xx + nxz * s.xy;
    }

    /** In place. */
    Vec transform(Vec v) {
        return v.set(xx * v.x + xy * v.y + xz * v.z, xy * v.x + yy * v.y + yz * v.z, xz * v.x + yz * v.y + zz * v.z);
    }

    /** vᵀ M v. */
    double form(Vec v) {
        return v.x * (xx * v.x + 2 * (xy * v.y + xz * v.z)) + v.y * (yy * v.y + 2 * yz * v.z) + zz * v.z * v.z;
    }

    double determinant() {
        return xx * (yy * zz - yz * yz) + xy * (xz * yz - xy * zz) + xz * (xy * yz - xz * yy);
    }

    Symmetric setInverse(Symmetric m) {
        double scale = 1 / m.determinant();
        return set(
                scale * (m.yy * m.zz - m.yz * m.yz),
                scale * (m.xx * m.zz - m.xz * m.xz),
                scale * (m.xx * m.yy - m.xy * m.xy),
                scale * (m.xz * m.yz - m.xy * m.zz),
                scale * (m.xy * m.yz - m.xz * m.yy),
                scale * (m.xy * m.xz - m.xx * m.yz));
    }
}
