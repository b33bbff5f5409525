package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.world.World;

final class WaterlineScene implements Scene {
    @Override
    public String name() {
        return "waterline";
    }

    @Override
    public String description() {
        return "A lens half under water";
    }

    @Override
    public void build(World world) {
        Lagoon.build(world);
        world.setSun(20, 55);
        world.camera().at(-1, -0.008, -3).toward(254, -2).withFieldOfView(62);
    }
}
