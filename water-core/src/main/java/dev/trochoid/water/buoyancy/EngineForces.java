package dev.trochoid.water.buoyancy;

/** Infers what else a physics engine did to a body in its last step, and takes it that it will do the same again. */
final class EngineForces {
    // What gravity and the water alone would have led to.
    private final Vec velocity = new Vec();
    private final Vec spin = new Vec();
    private double perDt;

    void infer(RigidBody body) {
        body.force.set(body.velocity).sub(velocity).scale(body.mass * perDt);
        body.rotation.toBody(body.torque.set(body.spin).sub(spin).scale(perDt));
        body.rotation.toWorld(body.inertia.transform(body.torque));
    }

    void expect(RigidBody body, WaterForces water, double gravity, double dt) {
        perDt = dt > 0 ? 1 / dt : 0;
        velocity.set(water.force).scale(dt / body.mass).add(body.velocity);
        velocity.y -= dt * gravity;
        body.inverseInertia.transform(body.rotation.toBody(spin.set(water.torque)));
        body.rotation.toWorld(spin).scale(dt).add(body.spin);
    }
}
