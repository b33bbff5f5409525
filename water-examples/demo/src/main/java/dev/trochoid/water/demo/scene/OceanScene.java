package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Buoy;
import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;

final class OceanScene implements Scene {
    @Override
    public String name() {
        return "ocean";
    }

    @Override
    public String description() {
        return "A fair day on the open sea, with the sun's glitter";
    }

    @Override
    public void build(World world) {
        Swell swell = Swell.of(1.2, 11).towardDegrees(110);
        SeaState sea = SeaState.wind(13).withFetch(40_000).towardDegrees(60).withSwell(swell);
        world.setSea(Sea.fft(sea.withChoppiness(1.8).withSeed(1)));
        world.setSky(Sky.fair().withVisibility(3000)).setSun(252, 21);
        world.camera().at(0, 5, 0).toward(270, -6);
        world.add(new Buoy(BuoyModel.port(), 19, -42));
    }
}
