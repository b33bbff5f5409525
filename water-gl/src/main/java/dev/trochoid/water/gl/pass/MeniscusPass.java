package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Effect;

/** Draws the waterline on a lens that is half under water. */
final class MeniscusPass implements Pass {
    private static final Raster OVER_ALL =
            new Raster(Raster.Depth.IGNORE, Raster.Blend.PREMULTIPLIED, Raster.Cull.NONE);

    private final Lens lens;

    MeniscusPass(Lens lens) {
        this.lens = lens;
    }

    @Override
    public void draw(Frame frame, Body body) {
        if (lens.mayBeHalfUnder()
                && frame.features().contains(Switch.CROSSINGS)
                && frame.view().scene().isOn(Effect.MENISCUS)) {
            Device device = frame.device();
            device.setRaster(OVER_ALL);
            device.use(WaterProgram.MENISCUS, frame.features());
            device.drawFullscreen();
        }
    }
}
