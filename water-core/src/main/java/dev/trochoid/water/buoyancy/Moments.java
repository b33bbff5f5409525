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
