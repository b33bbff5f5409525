package dev.trochoid.water.demo.scene;

import static dev.trochoid.water.demo.prop.Ground.hills;
import static dev.trochoid.water.demo.prop.Ground.ramp;

import dev.trochoid.water.demo.prop.Ground;
import dev.trochoid.water.demo.prop.Pier;
import dev.trochoid.water.demo.prop.Plants;
import dev.trochoid.water.demo.prop.Rocks;
import dev.trochoid.water.demo.prop.School;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Sea;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import org.joml.Vector3d;

/** The place that three scenes share: an island with a pier, on sand flats that fall away to the deep. */
final class Lagoon {
    private static final double ISLAND_X = -24;
    private static final double ISLAND_Z = -62;

    private Lagoon() {}

    static void build(World world) {
        Seabed seabed = Ground.seabed(ISLAND_X, ISLAND_Z, 200, Lagoon::height);
        world.setPlace(water -> water.withSeabed(seabed));
        world.setSea(Sea.fft(SeaState.wind(4).withFetch(4000).towardDegrees(215).withSeed(3)));
        world.setMaterial(WaterMaterial.tropical());
        world.setShadows(-10, -25, 60);
        world.add(Ground.about(-4, -16, 400, Lagoon::height));
        world.add(new Rocks(Lagoon::height, 5)
                .add(10, -24, 2.6)
                .add(6.5, -27, 3)
                .add(14, -23, 3.3)
                .add(12.5, -18.5, 2.3)
                .add(7, -16.5, 1.3)
                .add(4.6, -6.5, 1.1)
                .scatter(9, -18, 7, 26, 1.1)
                .scatter(4.5, -6, 3, 14, 0.6)
                .scatter(0, -6, 16, 60, 0.4)
                .scatter(8, -52, 9, 22, 3)
                .scatter(-38, -36, 7, 12, 2)
                .shape());
        new Plants(Lagoon::height, 2)
                .grove(ISLAND_X, ISLAND_Z, 34, 420)
                .seaGrass(6.5, -9, 2.2, 50)
                .seaGrass(-1, -12, 1.5, 24)
                .seaGrass(11, -12, 3, 50)
                .addTo(world);
        world.add(new School(new Vector3d(-2.6, -1.55, -6), 1.7, 46, Finish.of(0.85, 0.6, 0.04)));
        world.add(new School(new Vector3d(1, -1.3, -9.5), 2.2, 61, Finish.of(0.45, 0.5, 0.6)));
        Pier.addTo(world, -6, -9, 10);
    }

    private static double height(double x, double z) {
        double fromShore = Math.hypot((x - ISLAND_X) / 1.25, z - ISLAND_Z) - 28 + 4 * hills(x, z, 45);
        double land = 2.2 * ramp(8, -16, fromShore) + (5 + 2.5 * hills(x, z, 24)) * ramp(-5, -28, fromShore);
        double flats = (2.7 + 0.6 * hills(x, z, 22)) * ramp(-6, 36, fromShore);
        double deep = 24 * ramp(8, 110, x + 6 * hills(x, z, 40)) + 14 * ramp(60, 300, fromShore);
        return land - 0.45 - flats - deep + 0.06 * hills(x, z, 5);
    }
}
