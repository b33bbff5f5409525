package dev.trochoid.water.buoyancy;

import dev.trochoid.water.Sounding;

/** The water round one patch, as linear fields along the hull's axes, of the offset r from the centre of mass. */
final class LocalWater {
    /** In a breaking crest the water is in free fall, and has no pressure; it never pulls. */
    private static final double LEAST_WEIGHT = 0.05;

    /** The gradient of the depth under the surface, which is measured straight down. */
    final Vec deeper = new Vec();

    /** Of the centre of mass through this water. */
    final Vec motion = new Vec();

    final Vec acceleration = new Vec();

    private final Vec excessGradient = new Vec();
    private final Vec sunkGradient = new Vec();
    private double sunk;
    private double depth;
    private double weight;
    private double excess;
    private double perExcessDepth;

    /**
     * @param centre from the sounding's place to the centre of mass, along the world's axes
     * @param reach of the patch
     * @param rise how far to raise the surface
     */
    void set(Sounding water, Rotation rotation, Vec centre, Vec velocity, double reach, double rise) {
        double perGravity = 1 / water.gravity();
        double sounded = water.height() - water.y();
        weight = Math.max(LEAST_WEIGHT, 1 + water.accelerationY() * perGravity);
        deeper.set(water.slopeX(), -1, water.slopeZ());
        excessGradient.set(
                -water.accelerationX() * perGravity - weight * water.slopeX(),
                0,
                -water.accelerationZ() * perGravity - weight * water.slopeZ());
        depth = sounded + rise + deeper.dot(centre);
        excess = water.head() - weight * Math.max(0, sounded) + excessGradient.dot(centre);
        perExcessDepth = 1 / Math.max(0.25 * reach + 1e-9, Math.min(sounded, reach));
        rotation.toBody(deeper);
        rotation.toBody(excessGradient);
        rotation.toBody(motion.set(water.velocityX(), water.velocityY(), water.velocityZ())
                .scale(-1)
                .add(velocity));
        rotation.toBody(acceleration.set(water.accelerationX(), water.accelerationY(), water.accelerationZ()));
    }

    /** After {@link #set}. The spin is about the hull's axes. */
    void setStep(Vec spin, double dt) {
        sunk = dt * deeper.dot(motion);
        sunkGradient.setCross(deeper, spin).scale(dt);
    }

    /** How much deeper a point of the hull gets over the step. */
    double sunk(double x, double y, double z) {
        return sunk + sunkGradient.x * x + sunkGradient.y * y + sunkGradient.z * z;
    }

    double depth(double x, double y, double z) {
        return depth + deeper.x * x + deeper.y * y + deeper.z * z;
    }

    /**
     * The pressure at a wet point, in metres of still water. The plane through the sounding would not be zero at the
     * surface, so its excess fades out there.
     */
    double head(double x, double y, double z, double depthThere) {
        double more = excess + excessGradient.x * x + excessGradient.y * y + excessGradient.z * z;
        double share = depthThere * perExcessDepth;
        return weight * depthThere + (share < 1 ? share * more : more);
    }
}
