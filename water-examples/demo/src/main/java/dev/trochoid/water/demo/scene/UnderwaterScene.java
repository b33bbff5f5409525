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
        world.setSun(262, 50);
        world.camera().at(3, -1.9, 1).toward(262, 12).withFieldOfView(75);
    }
}
