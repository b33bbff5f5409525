package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Buoy;
import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.spectrum.SeaState;

final class WavesScene implements Scene {
    @Override
    public String name() {
        return "waves";
    }

    @Override
    public String description() {
        return "Buoys ride a sea of Gerstner waves, placed by the CPU query";
    }

    @Override
    public void build(World world) {
        world.setSea(Sea.gerstner(SeaState.beaufort(4).towardDegrees(55).withSeed(7), 128));
        world.setSun(185, 34);
        world.camera().at(0, 3.2, 0).toward(270, -5);
        world.add(new Buoy(BuoyModel.port(), -3.6, -13));
        world.add(new Buoy(BuoyModel.starboard(), 11, -27));
        world.add(new Buoy(BuoyModel.cardinal(), -27, -52));
        BuoyModel ball = BuoyModel.mooringBall();
        for (int i = 0; i < 12; i++) {
            world.add(new Buoy(ball, 3.2 - 0.12 * i, -8 - 3.5 * i));
        }
    }
}
