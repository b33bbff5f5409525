package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Room for any one FFT sea at an instant. */
final class Sea implements FftInstant {
    final Tile[] tiles = new Tile[FftWaves.MAX_GEOMETRIC_CASCADES];
    int tileCount;
    double weight;

    /** Per second. */
    double weightRate;

    /** The sea's own seconds in each of the surface's. */
    double pace;

    private @Nullable FftWaves waves;
    private double seconds;
    private @Nullable SlopeWriter slopeWriter;

    Sea(Workshop workshop) {
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = new Tile(workshop);
        }
    }

    boolean holds(FftWaves other) {
        return other.equals(waves);
    }

    void setWaves(FftWaves value) {
        if (holds(value)) {
            return;
        }
        waves = value;
        tileCount = 0;
        for (int i = 0; i < value.cascades().size(); i++) {
            if (value.cascades().get(i).movesGeometry()) {
                tiles[tileCount++].setCascade(value.cascades().get(i), value.easedChoppiness());
            }
        }
    }

    void setTime(double surfaceSeconds, double pace) {
        this.pace = pace;
        seconds = pace * surfaceSeconds;
        for (int i = 0; i < tileCount; i++) {
            tiles[i].setTime(FftWaves.loopFraction(seconds));
        }
    }

    @Override
    public FftWaves waves() {
        return Objects.requireNonNull(waves);
    }

    @Override
    public double weight() {
        return weight;
    }

    @Override
    public double seconds() {
        return seconds;
    }

    @Override
    public FloatBuffer writeDisplacement(int cascade, FloatBuffer dest) {
        Check.range("cascade", cascade, 0, tileCount - 1, "give one that moves geometry");
        checkRoom(dest, Grid.TEXEL, FftCascade.GEOMETRY_RESOLUTION);
        Grid grid = tiles[cascade].grid(0, false);
        for (int v = 0; v < grid.resolution; v++) {
            for (int u = 0; u < grid.resolution; u++) {
                int at = u * grid.stride + Grid.TEXEL * v;
                dest.put(grid.texels[at]).put(grid.texels[at + 1]).put(grid.texels[at + 2]);
            }
        }
        return dest;
    }

    @Override
    public synchronized FloatBuffer writeSlopes(int cascade, FloatBuffer dest) {
        Check.range("cascade", cascade, 0, waves().cascades().size() - 1, "give an index into cascades()");
        checkRoom(dest, SlopeWriter.CHANNELS, FftCascade.SHADING_RESOLUTION);
        if (slopeWriter == null) {
            slopeWriter = new SlopeWriter();
        }
        slopeWriter.write(waves(), cascade, FftWaves.loopFraction(seconds), dest);
        return dest;
    }

    private static void checkRoom(FloatBuffer dest, int channels, int resolution) {
        int needed = channels * resolution * resolution;
        Check.range("dest.remaining()", dest.remaining(), needed, Integer.MAX_VALUE, "give a larger buffer");
    }
}
