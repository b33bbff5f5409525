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

    private Seas seas;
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
        WHOLE,
        SIDEWAYS,
        /** The nearest texel's sideways motion, which errs no more than leaving out the shorter cascades does. */
        GUESS
    }

    /** For up to {@code width} points at a time. */
    public SeaReader(Seas seas, Fading fading, int width) {
        this.fading = fading;
        feltSoFar = new float[width];
        feltMore = new float[width];
        this.seas = seas;
        places = new Places(width);
        sums = Rows.ofVector(width);
        warp = new WarpRows(width);
        reader = new GridReader(width, places, warp, sums);
    }

    /** Turns to another surface's seas. */
    public void bind(Seas others) {
        seas = others;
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
                if (isInBands(seas.sea(sea).tiles[tile])) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInBands(Tile tile) {
        return tile.band >= shortestBand && tile.band <= longestBand;
    }

    /** The displacement and its derivatives, from this many cascades at most. A rough reading has no height. */
    public void readDisplacement(int index, int cascades, boolean rough, int count) {
        Sea sea = begin(index, count);
        Reading reading =
                !rough ? Reading.WHOLE : cascades == 1 && sea.tileCount > 1 ? Reading.GUESS : Reading.SIDEWAYS;
        for (int tile = 0; tile < Math.min(cascades, sea.tileCount); tile++) {
            addTile(sea, sea.tiles[tile], false, sea.weight, reading, count);
        }
        for (int component = 0; reading != Reading.GUESS && component < sums.length; component += rough ? 2 : 1) {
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
            if (count == 1) {
                sum.clearOne(0);
            } else {
                sum.clear(count);
            }
        }
        return sea;
    }

    /** Each low-pass copy supplies what its node feels beyond the node before, which is that of shorter waves. */
    private void addTile(Sea sea, Tile tile, boolean rates, double scale, Reading reading, int count) {
        if (scale == 0 || !isInBands(tile) || shortest > tile.longestWavelength) {
            return;
        }
        if (fading.isOn()) {
            addFadedTile(sea, tile, rates, scale, count);
            return;
        }
        if (depth == 0 && shortest <= tile.shortestWavelength) {
            addGrid(tile.grid(0, rates), tile, scale, scale, reading, count);
            return;
        }
        FftCascade cascade = tile.cascade();
        double bottom = sea.waves().spectrum().depth();
        double lastSideways = 0;
        double lastVertical = 0;
        boolean uncut = shortest <= tile.shortestWavelength;

        for (int octave = 0; octave < Octave.COUNT; octave++) {
            double wavelength = cascade.size() / Octave.of(octave).node;
            // A copy holds waves of up to half its node's length, and none longer than its band.
            if (wavelength >= 2 * tile.longestWavelength) {
                break;
            }
            double kept = uncut ? 1 : keptShare(wavelength);
            double wavenumber = FastSine.TURN / wavelength;
            double sideways = depth == 0 ? kept : kept * DepthDecay.sideways(wavenumber, depth, bottom);
            double vertical = depth == 0 ? kept : kept * DepthDecay.vertical(wavenumber, depth, bottom);
            if (sideways > NEGLIGIBLE && (sideways != lastSideways || vertical != lastVertical)) {
                addGrid(
                        tile.grid(octave, rates),
                        tile,
                        scale * (sideways - lastSideways),
                        scale * (vertical - lastVertical),
                        reading,
                        count);
                lastSideways = sideways;
                lastVertical = vertical;
            }
        }
    }

    /** The same, where each point feels its own share. */
    private void addFadedTile(Sea sea, Tile tile, boolean rates, double scale, int count) {
        FftCascade cascade = tile.cascade();
        float bottom = (float) sea.waves().spectrum().depth();
        boolean uncut = shortest <= tile.shortestWavelength;
        Arrays.fill(feltSoFar, 0, count, 0);
        for (int octave = 0; octave < Octave.COUNT; octave++) {
            double wavelength = cascade.size() / Octave.of(octave).node;
            if (wavelength >= 2 * tile.longestWavelength) {
                break;
            }
            fading.ofPoints((float) (FastSine.TURN / wavelength), bottom, feltMore, count);
            if (takeIncrease(uncut ? 1 : (float) keptShare(wavelength), count)) {
                setShares(scale, scale);
                reader.add(tile.grid(octave, rates), tile, feltMore, count);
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

    private void addGrid(Grid grid, Tile tile, double sideways, double vertical, Reading reading, int count) {
        setShares(sideways, reading == Reading.WHOLE ? vertical : 0);
        if (reading == Reading.GUESS) {
            reader.addNearest(grid, tile, count);
        } else {
            reader.add(grid, tile, null, count);
        }
    }

    private void setShares(double sideways, double vertical) {
        reader.shares[0] = (float) sideways;
        reader.shares[1] = (float) vertical;
        reader.shares[2] = (float) sideways;
    }

    /** The part of the octave about a node that is long enough, with a straight line for the logarithm. */
    private double keptShare(double wavelength) {
        return Math.max(0, Math.min(1, 0.5 + 2.9 * (wavelength - shortest) / (wavelength + shortest)));
    }
}
