package dev.trochoid.water.demo.scene;

import dev.trochoid.water.Water;
import dev.trochoid.water.demo.prop.SampledStrip;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;

final class NyquistScene implements Scene {
    private static final double WAVELENGTH = 8;
    private static final double LENGTH = 48;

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
        Waves wave = SineWave.ofLength(WAVELENGTH).withAmplitude(0.6).withSpeedScale(0.4);
        world.setWater(Water.of(wave)).setSky(Sky.clear()).setSun(140, 50);
        world.camera().at(0, 34, 62).toward(270, -22).withFieldOfView(27);
        world.add(new SampledStrip(GridPlan.covering(LENGTH, wave, 16), wave, 17));
        world.add(new SampledStrip(GridPlan.covering(LENGTH, wave, 2.5), wave, 9.5));
        // GridPlan.covering refuses so few samples.
        world.add(new SampledStrip(GridPlan.ofSpacing(LENGTH, WAVELENGTH / 1.3), wave, 2));
    }
}
