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
        SeaState sea = SeaState.beaufort(9).withFetch(150_000).towardDegrees(115);
        world.setSea(Sea.fft(sea.withChoppiness(2).withSeed(4)));
        world.setSky(Sky.overcast().withVisibility(6000)).setSun(240, 25).setExposure(1.1);
        world.setCameraAfloat(true).camera().at(45, 2.7, 10).toward(274, -3);
        world.add(new Buoy(BuoyModel.cardinal(), 35, -14));
    }
}
