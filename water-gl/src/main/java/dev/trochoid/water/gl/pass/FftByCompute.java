package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.wave.FftWaves;

/** The transforms in compute shaders: one dispatch for the rows and one for the columns. */
final class FftByCompute implements FftTransform {
    private final Device device;
    // One for each field, so that the rows of one run beside the columns of the other.
    private final Texture halfDoneSlopes;
    private final Texture halfDoneGeometry;

    FftByCompute(Device device) {
        this.device = device;
        halfDoneSlopes = device.texture(FftStacks.spec(Format.RGBA32F, FftWaves.MAX_CASCADES));
        halfDoneGeometry = device.texture(halfDoneSlopes.spec());
    }

    @Override
    public void run(FftSea sea, int index, int cascades, double seconds, double elapsed, FftField dest) {
        Texture halfDone = dest.isGeometry() ? halfDoneGeometry : halfDoneSlopes;
        Program rows = device.use(WaterProgram.FFT_ROWS).setInt("waterFftHighestMode", dest.highestMode());
        sea.setSpectrum(rows.setImage(0, halfDone, 0, Access.WRITE), dest, seconds);
        device.dispatch(dest.rowsInBand(), cascades, 1);

        device.bind("waterFftWork", halfDone);
        Program columns = device.use(WaterProgram.FFT_COLUMNS)
                .setInt("waterFftHighestMode", dest.highestMode())
                .setInt("waterFftSkip", dest.isGeometry() ? 1 : 0)
                .setInt("waterFftFirstLayer", FftBlock.layer(index, 0))
                .setImage(0, dest.texture, 0, Access.WRITE);
        if (!dest.isGeometry()) {
            columns.setImage(1, sea.foam.latest(), 0, Access.READ_WRITE);
        }
        columns.setInt("waterFftFoamCascades", sea.setFoamRules(columns, dest, cascades, elapsed));
        device.dispatch(dest.resolution, cascades, 1);
    }

    @Override
    public void makeMipmaps(int seas, FftField field) {
        ComputeChores.makeMipmaps(device, field.texture, FftBlock.layer(seas, 0));
    }
}
