package dev.trochoid.water.buoyancy;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the water does to one body over one step. Make one and reuse it: each call overwrites it, vectors included. */
public final class WaterForces {
    final Vector3d force = new Vector3d();
    final Vector3d torque = new Vector3d();
    final Vector3d centreOfBuoyancy = new Vector3d();
    double submergedVolume;

    /** All zero. */
    public WaterForces() {}

    /** Newtons along the world's axes, to apply at the centre of mass. Gravity is not in it. */
    public Vector3dc force() {
        return force;
    }

    /** Newton-metres along the world's axes, about the centre of mass. */
    public Vector3dc torque() {
        return torque;
    }

    /** In m³, at the pose that was given. */
    public double submergedVolume() {
        return submergedVolume;
    }

    /** The world position of the centre of that volume; the centre of mass while there is none. */
    public Vector3dc centreOfBuoyancy() {
        return centreOfBuoyancy;
    }

    @Override
    public String toString() {
        return "WaterForces[force=" + force + ", torque=" + torque + ", submergedVolume=" + submergedVolume + "]";
    }
}
