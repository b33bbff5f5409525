package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.prop.Buoy;
import dev.trochoid.water.demo.prop.BuoyModel;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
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
        world.setMaterial(WaterMaterial.ocean().withCrestGlow(1.9).withGlitter(0.5));
        world.setSky(Sky.fair().withCloudCover(0.45).withCloudSeed(3).withVisibility(70_000));
        world.setSun(262, 2.7).setExposure(1.1);
        world.camera().at(0, 1.9, 0).toward(270, -3);
        world.add(new Buoy(BuoyModel.starboard(), 14, -36));
    }
}
