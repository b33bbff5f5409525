package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FftOfVectors;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Transforms the grids that only shading reads, for a host that does not run the GPU passes. One thread at a time. */
final class SlopeWriter {
    static final int CHANNELS = 4;

    private static final int SIDE = FftCascade.SHADING_RESOLUTION;

    private final Transformer transformer = new Transformer(FftCascade.HIGHEST_MODE);
    private final FftOfVectors fft = new FftOfVectors(SIDE, FftCascade.HIGHEST_MODE);
    private final FloatBuffer scratch = Modes.scratch(SIDE);
    private final Modes[] modes = new Modes[FftWaves.MAX_CASCADES];
    private final @Nullable FftCascade[] loaded = new FftCascade[FftWaves.MAX_CASCADES];

    SlopeWriter() {
        for (int i = 0; i < modes.length; i++) {
            modes[i] = new Modes(FftCascade.HIGHEST_MODE);
        }
    }

    void write(FftWaves waves, int index, int loopFraction, FloatBuffer dest) {
        FftCascade cascade = waves.cascades().get(index);
        if (loaded[index] != cascade) {
            modes[index].loadSlopes(cascade, scratch);
            loaded[index] = cascade;
        }
        float[] texels = scratch.array();
        transformer.setSpectra(modes[index], loopFraction, false, null, fft);
        fft.transform(texels, 0, Grid.TEXEL * SIDE);
        for (int v = 0; v < SIDE; v++) {
            for (int u = 0; u < SIDE; u++) {
                int at = Grid.TEXEL * (u * SIDE + v);
                dest.put(texels[at]).put(texels[at + 2]).put(texels[at + 1]).put(0);
            }
        }
    }
}
