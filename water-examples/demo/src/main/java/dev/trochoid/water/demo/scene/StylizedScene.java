package dev.trochoid.water.demo.scene;

import static dev.trochoid.water.demo.prop.Ground.hills;
import static dev.trochoid.water.demo.prop.Ground.ramp;

import dev.trochoid.water.demo.prop.BeachBall;
import dev.trochoid.water.demo.prop.Ground;
import dev.trochoid.water.demo.prop.Plants;
import dev.trochoid.water.demo.prop.Rocks;
import dev.trochoid.water.demo.world.Chop;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.StylizedCaustics;
import dev.trochoid.water.gl.material.WaterMaterial;

final class StylizedScene implements Scene {
    private static final double ISLAND_X = -9;
    private static final double ISLAND_Z = -16;

    @Override
    public String name() {
        return "stylized";
    }

    @Override
    public String description() {
        return "Painted water in one draw call, with sliders for its waves";
    }

    @Override
    public void build(World world) {
        world.setChop(new Chop(0.35, 7, 0.7, 215));
        world.setMaterial(WaterMaterial.stylized(Stylized.standard()
                .withDepthCopy(true)
                .withEdgeFoam(0.45)
                .withCaustics(
                        StylizedCaustics.standard().withFadeDepth(3).withTile(5).withStrength(0.35))));
        world.setSun(305, 38).setShadows(ISLAND_X, ISLAND_Z, 30);
        world.add(Ground.about(ISLAND_X, ISLAND_Z, 90, StylizedScene::height));
        world.add(new Rocks(StylizedScene::height, 3)
                .add(7, -9, 3)
                .add(10, -6.5, 2.6)
                .scatter(-2, -8, 5, 7, 1.2)
                .shape());
        new Plants(StylizedScene::height, 4).grove(ISLAND_X, ISLAND_Z, 7, 26).addTo(world);
        world.setFleet(BeachBall.moored(0.6, 3, 4));
        world.camera().at(3, 8, 16).toward(264, -15);
    }

    private static double height(double x, double z) {
        double fromMiddle = Math.hypot(x - ISLAND_X, z - ISLAND_Z) + 1.8 * hills(x, z, 14);
        return 2.6 * ramp(13, 1, fromMiddle) - 0.4 - 2.2 * ramp(9, 26, fromMiddle) - 9 * ramp(22, 55, fromMiddle);
    }
}
