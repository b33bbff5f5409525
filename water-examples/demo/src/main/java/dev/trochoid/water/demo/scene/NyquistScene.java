package dev.trochoid.water.demo.scene;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.prop.SampledStrip;
import dev.trochoid.water.demo.world.Patch;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.grid.Nyquist;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;

final class NyquistScene implements Scene {
    private static final double WAVELENGTH = 5;
    private static final double LENGTH = 4 * WAVELENGTH;
    private static final double GAP = 1;
    private static final Waves WAVE =
            SineWave.ofLength(WAVELENGTH).withAmplitude(0.5).withSpeedScale(0.4);
    private static final WaterMaterial MATERIAL = WaterMaterial.tropical().withScattering(0.2, 0.4, 0.4);

    @Override
    public String name() {
        return "nyquist";
    }

    @Override
    public String description() {
        return "One wave on a fine, a marginal and a too coarse grid";
    }

    @Override
    public void build(World world) {
        world.setSky(Sky.clear()).setSun(200, 40);
        world.camera().at(0, 46, 110).toward(270, -18.2).withFieldOfView(17);
        addRow(world, GridPlan.covering(LENGTH, WAVE, 16), 16);
        addRow(world, GridPlan.covering(LENGTH, WAVE, 2.75), 8.9);
        // GridPlan.covering refuses so few samples.
        addRow(world, GridPlan.ofSpacing(LENGTH, WAVELENGTH / 1.25), 1.8);
        world.add((surface, painter) -> {
            painter.label("Every vertex set to the wave's height", -LENGTH - GAP, 21, 0);
            painter.label("As Trochoid draws it: what would alias only shades", GAP, 21, 0);
        });
    }

    private static void addRow(World world, GridPlan plan, double level) {
        WaterSurface water = new WaterSurface(Water.of(WAVE).withLevel(level));
        double centre = GAP + LENGTH / 2;
        WaterMesh mesh = WaterMesh.grid(LENGTH, SampledStrip.WIDTH, plan.verticesPerSide() - 1, 16);
        world.add(new Patch(water, MATERIAL, mesh, centre, -SampledStrip.WIDTH / 2));
        world.add(SampledStrip.unfiltered(water, plan, -centre));
        world.add(SampledStrip.underDrawnWater(water, plan, centre));
        String caption = Nyquist.check(plan.spacing(), WAVE).toString();
        world.add((surface, painter) -> painter.label(caption, -LENGTH - GAP, level - 1.6, 0));
    }
}
