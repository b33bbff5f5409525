package dev.trochoid.water;

import dev.trochoid.water.wave.kernel.Batch;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The surface at one point. Make one and reuse it: each query overwrites it, vectors included. */
public final class WaterSample {
    private final Vector3f normal = new Vector3f(0, 1, 0);
    private final Vector3f velocity = new Vector3f();
    private float height;

    /** Still water at level 0. */
    public WaterSample() {}

    /** The world Y of the surface, in metres. */
    public float height() {
        return height;
    }

    /** Of unit length, pointing out of the water. */
    public Vector3fc normal() {
        return normal;
    }

    /** Of the water that is at the surface there, in m/s. */
    public Vector3fc velocity() {
        return velocity;
    }

    WaterSample read(Batch batch, int slot, float worldHeight) {
        height = worldHeight;
        batch.normal(slot, normal);
        batch.motion(slot, velocity);
        return this;
    }

    WaterSample setStill(float worldHeight) {
        height = worldHeight;
        normal.set(0, 1, 0);
        velocity.zero();
        return this;
    }

    @Override
    public String toString() {
        return "WaterSample[height=" + height + ", normal=" + normal + ", velocity=" + velocity + "]";
    }
}
