package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.FftBlock;

/** What the compute paths would otherwise have to leave to the fixed pipeline. */
final class ComputeChores {
    /** The levels that {@link #makeMipmaps} expects, the full-size one included. */
    static final int MIP_LEVELS = FftBlock.MIP_LEVELS;

    /** The side of the square that one work group takes, in both programs. */
    private static final int GROUP_TEXELS = 1 << (MIP_LEVELS - 1);

    private ComputeChores() {}

    /** For a flat R32F texture. */
    static void fill(Device device, Texture texture, double value) {
        device.use(WaterProgram.FILL).set("waterFill", value).setImage(0, texture, 0, Access.WRITE);
        device.dispatchOver(texture, GROUP_TEXELS);
    }

    /** For the first layers of an RGBA16F array whose sides are multiples of 16. */
    static void makeMipmaps(Device device, Texture texture, int layers) {
        device.bind("waterFullSize", texture);
        Program mips = device.use(WaterProgram.MIPS);
        for (int level = 1; level < MIP_LEVELS; level++) {
            mips.setImage(level - 1, texture, level, Access.WRITE);
        }
        device.dispatch(texture.spec().width() / GROUP_TEXELS, texture.spec().height() / GROUP_TEXELS, layers);
    }
}
