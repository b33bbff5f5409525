package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.wave.FftWaves;

/** The transforms on OpenGL 3.3 and ES 3.0: one draw a stage, for all of a sea's cascades together. */
final class FftByFragments implements FftTransform {
    private final Device device;
    private final FftStacks work;

    FftByFragments(Device device) {
        this.device = device;
        work = new FftStacks(device, Format.RGBA32F, FftWaves.MAX_CASCADES);
    }

    @Override
    public void run(FftSea sea, int index, int cascades, double seconds, double elapsed, FftField dest) {
        int side = dest.resolution;
        int bandRows = dest.rowsInBand() * cascades;
        sea.setSpectrum(use(WaterProgram.FFT_SPECTRUM, dest, bandRows), dest, seconds);
        draw(work);
        for (int axis = 0; axis < 2; axis++) {
            Program stage = use(WaterProgram.FFT_STAGE, dest, axis == 0 ? bandRows : side * cascades);
            for (int span = 1; span < side; span *= 4) {
                stage.setInt("waterFftAxis", axis).setInt("waterFftSpan", span);
                device.bind("waterFftWork", work.latest());
                draw(work);
            }
        }
        device.bind("waterFftWork", work.latest());

        int foamy = 0;
        if (!dest.isGeometry()) {
            double share = Math.min(1.0, (double) cascades / Whitecaps.CASCADES);
            Program program = device.use(WaterProgram.FFT_FOAM).set("waterFftRegion", 1, share);
            foamy = sea.setFoamRules(program, dest, cascades, elapsed);
            device.bind("waterFftFoamState", sea.foam.latest());
            draw(sea.foam);
        }
        device.bind("waterFftFoamState", sea.foam.latest());

        Program program = device.use(WaterProgram.FFT_STORE);
        for (int i = 0; i < cascades; i++) {
            program.setInt("waterFftFirstRow", side * i).setInt("waterFftHasFoam", i < foamy ? 1 : 0);
            device.drawInto(dest.layer(FftBlock.layer(index, i)));
            device.drawFullscreen();
        }
    }

    @Override
    public void makeMipmaps(int seas, FftField field) {
        field.texture.generateMipmaps();
    }

    /** Chooses a program that draws this many rows of the work. */
    private Program use(WaterProgram which, FftField field, double rows) {
        TextureSpec stack = work.latest().spec();
        return device.use(which)
                .set("waterFftRegion", (double) field.resolution / stack.width(), rows / stack.height())
                .setInt("waterFftResolution", field.resolution)
                .setInt("waterFftHighestMode", field.highestMode());
    }

    private void draw(FftStacks into) {
        device.drawInto(into.swap());
        device.drawTriangles(6, 1);
    }
}
