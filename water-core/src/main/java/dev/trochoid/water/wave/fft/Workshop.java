package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FftOfVectors;
import dev.trochoid.water.wave.FftCascade;
import java.nio.FloatBuffer;

/** The tools that all of one surface's tiles share to fill their grids. Its monitor guards them. */
final class Workshop {
    private final Transformer transformer = new Transformer(FftCascade.HIGHEST_GEOMETRIC_MODE);
    private final FloatBuffer scratch = Modes.scratch(FftCascade.GEOMETRY_RESOLUTION);
    private final FftOfVectors[] ffts = new FftOfVectors[Octave.COUNT];

    Workshop() {
        for (int i = 0; i < ffts.length; i++) {
            Octave octave = Octave.of(i);
            ffts[i] = i == 1 ? ffts[0] : new FftOfVectors(octave.resolution, octave.highestMode);
        }
    }

    /** Fills a grid, unless another thread did while this one waited. */
    synchronized void fill(Tile tile, Octave octave, boolean rates, Grid grid) {
        if (!grid.fresh) {
            Octave filter = octave.index == 0 ? null : octave;
            transformer.setSpectra(tile.modes(scratch), tile.loopFraction(), rates, filter, ffts[octave.index]);
            grid.fill(ffts[octave.index]);
        }
    }
}
