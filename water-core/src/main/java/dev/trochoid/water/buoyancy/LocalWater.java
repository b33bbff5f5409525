package dev.trochoid.water.buoyancy;

import dev.trochoid.water.Sounding;

/** The water round one patch, along the hull's axes. */
final class LocalWater {
    /** In a breaking crest the water is in free fall, and has no pressure; it never pulls. */
    private static final double LEAST_WEIGHT = 0.05;

    /** A patch counts as deep once its top is under by this share of its reach. */
    private static final double DEEP = 0.25;

    /** Under the surface, measured straight down. */
    final Linear depth = new Linear();

    /** The pressure, in metres of still water. */
    final Linear head = new Linear();

    /** How much deeper a point of the hull gets over the step. */
    final Linear sunk = new Linear();

    /** Of the centre of mass through this water. */
    final Vec motion = new Vec();

    double squaredSpeed;

    final Vec acceleration = new Vec();

    /**
     * @param centre from the sounding's place to the centre of mass, along the world's axes
     * @param rise how far to raise the surface
     */
    void setSurface(Sounding water, Rotation rotation, Vec centre, double rise) {
        depth.gradient.set(water.slopeX(), -1, water.slopeZ());
        depth.atCentre = water.height() - water.y() + rise + depth.gradient.dot(centre);
        rotation.toBody(depth.gradient);
    }

    /**
     * After {@link #setSurface}. Pressure grows with depth by the water's weight under the waves. Deep down it has a
     * plane of its own, which would not be zero at the surface, so the excess fades in as the patch goes under.
     *
     * @param cover how far the patch's top is under, in units of its reach
     */
    void setPressure(Sounding water, Rotation rotation, Vec centre, double cover) {
        double perGravity = 1 / water.gravity();
        double weight = Math.max(LEAST_WEIGHT, 1 + water.accelerationY() * perGravity);
        head.gradient.zero();
        head.atCentre = 0;
        if (cover > 0) {
            double share = Math.min(1, cover / DEEP);
            head.gradient.set(
                    -water.accelerationX() * perGravity - weight * water.slopeX(),
                    0,
                    -water.accelerationZ() * perGravity - weight * water.slopeZ());
            double excess = water.head() - weight * Math.max(0, water.height() - water.y());
            head.atCentre = share * (excess + head.gradient.dot(centre));
            rotation.toBody(head.gradient.scale(share));
        }
        head.atCentre += weight * depth.atCentre;
        head.gradient.addScaled(weight, depth.gradient);
    }

    /** After {@link #setSurface}. The velocity is along the world's axes, and the spin along the hull's. */
    void setMotion(Sounding water, Rotation rotation, Vec velocity, Vec spin, double dt) {
        rotation.toBody(motion.set(velocity).add(-water.velocityX(), -water.velocityY(), -water.velocityZ()));
        rotation.toBody(acceleration.set(water.accelerationX(), water.accelerationY(), water.accelerationZ()));
        squaredSpeed = motion.dot(motion);
        sunk.setSpeed(dt * depth.gradient.dot(motion), spin, depth.gradient)
                .gradient
                .scale(dt);
    }
}
