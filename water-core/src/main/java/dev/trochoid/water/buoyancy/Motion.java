package dev.trochoid.water.buoyancy;

/**
 * The equations of motion of one body, along its own axes: a 6×6 inertia times the accelerations equals the loads.
 *
 * <p>A force that depends on the motion is put in as what it is now, and as inertia for how it will change over the step:
 * damping × dt, stiffness × dt². That is a backward Euler step, which no stiffness can make unstable.
 */
final class Motion {
    final Vec force = new Vec();
    final Vec torque = new Vec();
    final Symmetric turning = new Symmetric();

    private final Symmetric moving = new Symmetric();

    /** The force that each unit of angular acceleration takes, about X, Y and Z. */
    private final Vec byX = new Vec();

    private final Vec byY = new Vec();
    private final Vec byZ = new Vec();
    private final Vec lever = new Vec();
    private final Symmetric inverse = new Symmetric();

    void clear() {
        force.zero();
        torque.zero();
        moving.zero();
        turning.zero();
        byX.zero();
        byY.zero();
        byZ.zero();
    }

    void addBody(double mass, Symmetric inertia) {
        moving.addDiagonal(mass);
        turning.addScaled(1, inertia);
    }

    /** Adds a mass, per unit of a region, that resists only motion along a direction. */
    void addAlong(double density, Moments region, Vec direction) {
        lever.setCross(region.first, direction).scale(density);
        moving.addSquare(density * region.size, direction);
        turning.addCrossed(density, region.second, direction);
        byX.addScaled(lever.x, direction);
        byY.addScaled(lever.y, direction);
        byZ.addScaled(lever.z, direction);
    }

    /** Adds a mass, per unit of a region, that resists motion every way. */
    void addAllRound(double density, Moments region) {
        Vec first = lever.set(region.first).scale(density);
        moving.addDiagonal(density * region.size);
        turning.addInertia(density, region.second);
        byX.set(byX.x, byX.y - first.z, byX.z + first.y);
        byY.set(byY.x + first.z, byY.y, byY.z - first.x);
        byZ.set(byZ.x - first.y, byZ.y + first.x, byZ.z);
    }

    /** Eliminates the linear acceleration, which spoils the equations for all but {@link #respond}. */
    void factor() {
        inverse.setInverse(moving);
        inverse.transform(lever.set(byX));
        turning.xx -= lever.dot(byX);
        turning.xy -= lever.dot(byY);
        turning.xz -= lever.dot(byZ);
        inverse.transform(lever.set(byY));
        turning.yy -= lever.dot(byY);
        turning.yz -= lever.dot(byZ);
        turning.zz -= inverse.form(byZ);
        turning.setInverse(turning);
    }

    /** After {@link #factor}: the accelerations under a force and a torque. */
    void respond(Vec push, Vec twist, Vec acceleration, Vec angularAcceleration) {
        inverse.transform(lever.set(push));
        turning.transform(
                angularAcceleration.set(twist.x - byX.dot(lever), twist.y - byY.dot(lever), twist.z - byZ.dot(lever)));
        inverse.transform(acceleration
                .set(push)
                .addScaled(-angularAcceleration.x, byX)
                .addScaled(-angularAcceleration.y, byY)
                .addScaled(-angularAcceleration.z, byZ));
    }
}
