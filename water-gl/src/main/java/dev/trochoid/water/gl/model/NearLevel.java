package dev.trochoid.water.gl.model;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverSample;

/** Finds the level plane that stands for a water near a camera. Only a river has more than one. */
public final class NearLevel {
    private final RiverSample place = new RiverSample();

    /** Allocates nothing after this. */
    public NearLevel() {}

    /** A world Y. */
    public double of(Water water, Camera camera) {
        River river = water.river();
        return water.level()
                + (river == null
                        ? 0
                        : river.sample(camera.x(), camera.z(), place).rise());
    }
}
