package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;

final class AerialScene implements Scene {
    @Override
    public String name() {
        return "aerial";
    }

    @Override
    public String description() {
        return "The sea from 500 m, where a repeating tile would show";
    }

    @Override
    public void build(World world) {
        world.setSea(Sea.fft(SeaState.wind(10)
                .withFetch(200_000)
                .towardDegrees(60)
                .withChoppiness(1.8)
                .withSeed(7)));
        world.setSky(Sky.fair().withVisibility(55_000)).setSun(250, 27);
        world.camera().at(0, 500, 0).toward(270, -17);
    }
}
