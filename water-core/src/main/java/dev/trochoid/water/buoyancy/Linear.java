package dev.trochoid.water.buoyancy;

/** A field that changes evenly with the offset r from the centre of mass. */
final class Linear {
    double atCentre;
    final Vec gradient = new Vec();

    /** How fast a point of a body moves along a direction. */
    Linear setSpeed(double ofCentre, Vec spin, Vec direction) {
        atCentre = ofCentre;
        gradient.setCross(direction, spin);
        return this;
    }

    double at(double x, double y, double z) {
        return atCentre + gradient.x * x + gradient.y * y + gradient.z * z;
    }

    double at(Vec r) {
        return at(r.x, r.y, r.z);
    }

    /** ∫f. */
    double integral(Moments region) {
        return atCentre * region.size + gradient.dot(region.first);
    }

    /** ∫f·r. */
    Vec moment(Moments region, Vec dest) {
        return region.second.transform(dest.set(gradient)).addScaled(atCentre, region.first);
    }
}
