package dev.trochoid.water.demo.scene;

import static dev.trochoid.water.demo.prop.Ground.hills;
import static dev.trochoid.water.demo.prop.Ground.ramp;

import dev.trochoid.water.demo.prop.Ground;
import dev.trochoid.water.demo.prop.Plants;
import dev.trochoid.water.demo.prop.Rocks;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;

final class BeachScene implements Scene {
    @Override
    public String name() {
        return "beach";
    }

    @Override
    public String description() {
        return "A swell turns into a bay, steepens, breaks and washes up the sand";
    }

    @Override
    public void build(World world) {
        Seabed seabed = Ground.seabed(60, -100, 480, BeachScene::height);
        world.setPlace(water -> water.withSeabed(seabed));
        world.setSea(Sea.fft(SeaState.wind(5)
                .withFetch(6000)
                .towardDegrees(160)
                .withSwell(Swell.of(2.2, 7).towardDegrees(165))
                .withSeed(4)));
        world.setMaterial(WaterMaterial.tropical().withAbsorption(0.36, 0.065, 0.06));
        world.setSun(15, 36).setShadows(-10, -60, 90).setExposure(0.85);
        world.camera().at(15, 3, 9).toward(282, -9);
        world.add(Ground.about(0, -20, 600, BeachScene::height));
        world.add(new Rocks(BeachScene::height, 11)
                .add(7, -24, 1.5)
                .scatter(6, -23, 4, 9, 0.9)
                .scatter(75, -205, 26, 36, 7)
                .shape());
        new Plants(BeachScene::height, 6)
                .grove(-22, -70, 30, 200)
                .grove(-5, -150, 45, 330)
                .grove(30, -215, 40, 200)
                .addTo(world);
    }

    /** The sea lies toward +X; a headland closes the bay toward -Z. */
    private static double height(double x, double z) {
        double shore = 85 * ramp(-50, -230, z) * ramp(-420, -260, z);
        double out = x - shore + 3 * hills(x, z, 60);
        double beach = -out / 15 * (1 + 0.3 * ramp(0, -15, out)) - 25 * ramp(120, 400, out);
        double land = (14 + 7 * hills(x, z, 90)) * ramp(-25, -130, out);
        double cusps = 0.09 * hills(x, z, 13) * ramp(25, 8, Math.abs(out));
        return Math.min(beach, 3) + cusps + land;
    }
}
