package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Buoy;
import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;

final class SunsetScene implements Scene {
    @Override
    public String name() {
        return "sunset";
    }

    @Override
    public String description() {
        return "A low sun shines through the crests";
    }

    @Override
    public void build(World world) {
        SeaState sea = SeaState.wind(11).withFetch(50_000).towardDegrees(80);
        world.setSea(Sea.fft(sea.withChoppiness(2).withSeed(3)));
        world.setSky(Sky.fair().withVisibility(50_000)).setSun(262, 5);
        world.camera().at(0, 2.2, 0).toward(270, -3);
        world.add(new Buoy(BuoyModel.starboard(), 14, -36));
    }
}
