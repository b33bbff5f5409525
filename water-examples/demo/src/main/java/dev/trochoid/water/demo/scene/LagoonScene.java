package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.world.World;

final class LagoonScene implements Scene {
    @Override
    public String name() {
        return "lagoon";
    }

    @Override
    public String description() {
        return "An island and a pier in clear shallows, with caustics on the sand";
    }

    @Override
    public void build(World world) {
        Lagoon.build(world);
        world.setSun(295, 45).setMirrored(true).setExposure(1.05);
        world.camera().at(1.5, 4, 3).toward(262, -13);
    }
}
