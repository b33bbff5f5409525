package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.DepthDecay;
import dev.trochoid.water.math.Fading;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.FftCascade;
import java.util.Arrays;

/** One thread's workspace for reading FFT seas: fill {@link #places}, read a sea, and take its {@link #sums}. */
public final class SeaReader {
    /** An octave with less than this share of its motion left at a depth is not transformed. */
    private static final double NEGLIGIBLE = 1e-3;

    public final Places places;

    /** Along X, Y and Z. */
    public final Rows[] sums;

    private final Seas seas;
    private final WarpRows warp;
    private final GridReader reader;
    private final Fading fading;
    private final float[] feltSoFar;
    private final float[] feltMore;
    private double shortest;
    private double depth;
    private int shortestBand = Integer.MIN_VALUE;
    private int longestBand = Integer.MAX_VALUE;

    private enum Reading {
        WHOLE(1),
        SIDEWAYS(2),
        /** The nearest texel's sideways motion, which errs no more than leaving out the shorter cascades does. */
        GUESS(2);

        /** From one component that it reads to the next. */
        final int step;

        Reading(int step) {
            this.step = step;
        }
    }

    /** For up to {@code width} points at a time. */
    public SeaReader(Seas seas, Fading fading, int width, double cellMetres) {
        this.fading = fading;
        feltSoFar = new float[width];
        feltMore = new float[width];
        this.seas = seas;
        places = new Places(width, cellMetres);
        sums = Rows.ofVector(width);
        warp = new WarpRows(width);
        reader = new GridReader(width);
    }

    /** Later reads leave out shorter waves, and are of water that rests this far under the surface. */
    public void select(double shortestWavelength, double metresDown) {
        shortest = shortestWavelength;
        depth = metresDown;
    }

    /** Later reads leave out the cascades outside some {@link Shoaling#band bands}. Returns whether any are left. */
    public boolean narrow(int shortestKept, int longestKept) {
        shortestBand = shortestKept;
        longestBand = longestKept;
        for (int sea = 0; sea < seas.count(); sea++) {
            for (int tile = 0; tile < seas.sea(sea).tileCount; tile++) {
                if (isInBands(seas.sea(sea).tiles[tile].cascade())) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInBands(FftCascade cascade) {
        int band = Shoaling.band(Shoaling.CASCADE_WAVELENGTH * cascade.size());
        return band >= shortestBand && band <= longestBand;
    }

    /** The displacement and its derivatives, from this many cascades at most. A rough reading has no height. */
    public void readDisplacement(int index, int cascades, boolean rough, int count) {
        Sea sea = begin(index, count);
        Reading reading =
                !rough ? Reading.WHOLE : cascades == 1 && sea.tileCount > 1 ? Reading.GUESS : Reading.SIDEWAYS;
        for (int tile = 0; tile < Math.min(cascades, sea.tileCount); tile++) {
            addTile(sea, sea.tiles[tile], false, sea.weight, reading, count);
        }
        for (int component = 0; reading != Reading.GUESS && component < sums.length; component += reading.step) {
            warp.chain(sums[component].byX, sums[component].byZ, count);
        }
    }

    /** The velocity, as the values of the sums. In a blend, a sea also moves by growing or fading. */
    public void readVelocity(int index, int count) {
        Sea sea = begin(index, count);
        for (int tile = 0; tile < sea.tileCount; tile++) {
            addTile(sea, sea.tiles[tile], true, sea.weight * sea.pace, Reading.WHOLE, count);
            addTile(sea, sea.tiles[tile], false, sea.weightRate, Reading.WHOLE, count);
        }
    }

    private Sea begin(int index, int count) {
        Sea sea = seas.sea(index);
        warp.set(sea.waves().warp(), places, count);
        for (Rows sum : sums) {
            sum.clear(count);
        }
        return sea;
    }

    /** Each low-pass copy supplies what its node feels beyond the node before, which is that of shorter waves. */
    private void addTile(Sea sea, Tile tile, boolean rates, double scale, Reading reading, int count) {
        if (fading.isOn()) {
            addFadedTile(sea, tile, rates, scale, count);
            return;
        }
        FftCascade cascade = tile.cascade();
        double bottom = sea.waves().spectrum().depth();
        double lastSideways = 0;
        double lastVertical = 0;
        boolean uncut = shortest <= cascade.shortestGeometricWavelength();
        boolean felt = scale != 0 && isInBands(cascade) && shortest <= cascade.longestWavelength();
        for (int octave = 0; felt && octave < (uncut && depth == 0 ? 1 : Octave.COUNT); octave++) {
            double wavelength = cascade.size() / Octave.of(octave).node;
            // A copy holds waves of up to half its node's length, and none longer than its band.
            if (wavelength >= 2 * cascade.longestWavelength()) {
                break;
            }
            double kept = uncut ? 1 : keptShare(wavelength);
            double wavenumber = FastSine.TURN / wavelength;
            double sideways = depth == 0 ? kept : kept * DepthDecay.sideways(wavenumber, depth, bottom);
            double vertical = depth == 0 ? kept : kept * DepthDecay.vertical(wavenumber, depth, bottom);
            if (sideways > NEGLIGIBLE && (sideways != lastSideways || vertical != lastVertical)) {
                Grid grid = tile.grid(octave, rates);
                reader.locate(grid, cascade, places, warp, count);
                for (int component = 0; component < sums.length; component += reading.step) {
                    double share = component == 1 ? vertical - lastVertical : sideways - lastSideways;
                    if (reading == Reading.GUESS) {
                        reader.addNearest(grid, component, (float) (scale * share), count, sums[component].value);
                    } else {
                        reader.read(grid, component, count);
                        addRead(grid, cascade, component, scale * share, count);
                    }
                }
                lastSideways = sideways;
                lastVertical = vertical;
            }
        }
    }

    /** The same, where each point feels its own share. */
    private void addFadedTile(Sea sea, Tile tile, boolean rates, double scale, int count) {
        FftCascade cascade = tile.cascade();
        float bottom = (float) sea.waves().spectrum().depth();
        boolean uncut = shortest <= cascade.shortestGeometricWavelength();
        Arrays.fill(feltSoFar, 0, count, 0);
        for (int octave = 0; scale != 0 && octave < Octave.COUNT; octave++) {
            double wavelength = cascade.size() / Octave.of(octave).node;
            if (shortest > cascade.longestWavelength() || wavelength >= 2 * cascade.longestWavelength()) {
                break;
            }
            fading.ofPoints((float) (FastSine.TURN / wavelength), bottom, feltMore, count);
            if (takeIncrease(uncut ? 1 : (float) keptShare(wavelength), count)) {
                Grid grid = tile.grid(octave, rates);
                reader.locate(grid, cascade, places, warp, count);
                for (int component = 0; component < sums.length; component++) {
                    reader.read(grid, component, count);
                    reader.rows.scale(feltMore, count);
                    addRead(grid, cascade, component, scale, count);
                }
            }
        }
    }

    /** Turns each point's share of an octave into what it adds to the one before; false if none adds anything. */
    private boolean takeIncrease(float kept, int count) {
        boolean any = false;
        for (int i = 0; i < count; i++) {
            float felt = kept * feltMore[i];
            feltMore[i] = felt - feltSoFar[i];
            feltSoFar[i] = felt;
            any |= feltMore[i] != 0;
        }
        return any;
    }

    private void addRead(Grid grid, FftCascade cascade, int component, double scale, int count) {
        float perX = (float) (grid.resolution * cascade.axisX() / cascade.size());
        float perZ = (float) (grid.resolution * cascade.axisZ() / cascade.size());
        sums[component].addTurned(reader.rows, (float) scale, perX, perZ, count);
    }

    /** The part of the octave about a node that is long enough, with a straight line for the logarithm. */
    private double keptShare(double wavelength) {
        return Math.max(0, Math.min(1, 0.5 + 2.9 * (wavelength - shortest) / (wavelength + shortest)));
    }
}
