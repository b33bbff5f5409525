package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Buoy;
import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;

final class StormScene implements Scene {
    @Override
    public String name() {
        return "storm";
    }

    @Override
    public String description() {
        return "Beaufort 9 under an overcast sky, with spray";
    }

    @Override
    public void build(World world) {
        world.setSea(
                Sea.fft(SeaState.beaufort(9).towardDegrees(40).withChoppiness(2).withSeed(5)));
        world.setSky(Sky.overcast().withVisibility(5000)).setSun(240, 35);
        world.camera().at(0, 9, 0).toward(270, -9);
        world.add(new Buoy(BuoyModel.cardinal(), -13, -42));
    }
}
