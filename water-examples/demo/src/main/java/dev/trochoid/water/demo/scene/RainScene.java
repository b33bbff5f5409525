package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.rain.Courtyard;
import dev.trochoid.water.demo.rain.CourtyardPainter;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.Shower;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;

final class RainScene implements Scene {
    @Override
    public String name() {
        return "rain";
    }

    @Override
    public String description() {
        return "A courtyard at dusk: a downpour stops at 20 s, all is dry at 67 s, and by 88 s it pours again";
    }

    @Override
    public void build(World world) {
        Courtyard yard = new Courtyard();
        Shower shower = new Shower().setWind(1.6, 290);
        world.setShower(shower).setScenery(() -> new CourtyardPainter(yard, shower.rain()));
        yard.lights().forEach(world::add);
        world.setPlace(water -> water.withOutline(Courtyard.POND));
        world.setSea(Sea.gerstner(SeaState.beaufort(0.4).towardDegrees(290), 16));
        world.setMaterial(WaterMaterial.lake().withRoughness(0.01).withFoamAmount(0));
        world.setSky(Sky.fair().withCloudCover(0.85).withVisibility(6000).withBrightness(14))
                .setSun(70, -6)
                .setExposure(1.3);
        world.camera().at(0.6, 1.3, 2.2).toward(266, -8.5).withFieldOfView(54);
    }
}
