package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.FftCascade;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One cascade that moves geometry, at an instant. Each of its grids is transformed when a query first reads it. */
final class Tile {
    final TileAxis u = new TileAxis();
    final TileAxis v = new TileAxis();

    // Of the cascade, kept since each read asks.
    double longestWavelength;
    double shortestWavelength;
    int band;

    private final Workshop workshop;
    private final Modes modes = new Modes(FftCascade.HIGHEST_GEOMETRIC_MODE);
    private final Grid[] displacements = new Grid[Octave.COUNT];
    private final Grid[] rates = new Grid[Octave.COUNT];
    private @Nullable FftCascade cascade;
    private double choppiness;
    private boolean loaded;
    private int loopFraction;

    Tile(Workshop workshop) {
        this.workshop = workshop;
        for (int i = 0; i < Octave.COUNT; i++) {
            displacements[i] = new Grid(Octave.of(i).resolution);
            rates[i] = new Grid(Octave.of(i).resolution);
        }
    }

    void setCascade(FftCascade cascade, double choppiness) {
        this.cascade = cascade;
        u.set(cascade.axisX() / cascade.size(), cascade.axisZ() / cascade.size());
        v.set(-cascade.axisZ() / cascade.size(), cascade.axisX() / cascade.size());
        longestWavelength = cascade.longestWavelength();
        shortestWavelength = cascade.shortestGeometricWavelength();
        band = Shoaling.band(Shoaling.CASCADE_WAVELENGTH * cascade.size());
        this.choppiness = choppiness;
        loaded = false;
        forgetGrids();
    }

    void setTime(int loopFraction) {
        if (loopFraction != this.loopFraction) {
            this.loopFraction = loopFraction;
            forgetGrids();
        }
    }

    FftCascade cascade() {
        return Objects.requireNonNull(cascade);
    }

    int loopFraction() {
        return loopFraction;
    }

    /** The displacement, or its rate at standard gravity. Any number of threads may ask at once. */
    Grid grid(int octave, boolean ofRates) {
        Grid grid = (ofRates ? rates : displacements)[octave];
        if (!grid.fresh) {
            workshop.fill(this, Octave.of(octave), ofRates, grid);
        }
        return grid;
    }

    /** For the workshop, which holds its monitor. */
    Modes modes(FloatBuffer scratch) {
        if (!loaded) {
            modes.loadDisplacement(cascade(), choppiness, scratch);
            loaded = true;
        }
        return modes;
    }

    private void forgetGrids() {
        for (int i = 0; i < Octave.COUNT; i++) {
            forget(displacements[i]);
            forget(rates[i]);
        }
    }

    /** A volatile read is far cheaper than a write, and most grids are never filled. */
    private static void forget(Grid grid) {
        if (grid.fresh) {
            grid.fresh = false;
        }
    }
}
