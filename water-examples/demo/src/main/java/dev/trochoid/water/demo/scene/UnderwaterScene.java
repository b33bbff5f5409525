package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.world.World;

final class UnderwaterScene implements Scene {
    @Override
    public String name() {
        return "underwater";
    }

    @Override
    public String description() {
        return "Under the lagoon: light shafts, caustics and Snell's window";
    }

    @Override
    public void build(World world) {
        Lagoon.build(world);
        world.setSun(268, 36).setExposure(0.95);
        world.camera().at(-0.6, -1.9, -3.2).toward(250, 19).withFieldOfView(84);
    }
}
