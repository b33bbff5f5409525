package dev.trochoid.water.wave.kernel;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Folding;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.WaveInstant;
import dev.trochoid.water.wave.blend.Fade;
import dev.trochoid.water.wave.blend.Timeline;
import dev.trochoid.water.wave.blend.Track;
import dev.trochoid.water.wave.fft.Seas;
import dev.trochoid.water.wave.shore.Shore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A timeline at one instant, laid out for the kernels. Queries only read it. */
public final class WaveState implements WaveInstant {
    final Approach approach = new Approach();
    final Bounds bounds = new Bounds();
    final Tolerances inOpenWater = new Tolerances();
    final Tolerances inShallows = new Tolerances();
    final Seas seas = new Seas();
    WaveVectors vectors = new WaveVectors(0);
    Weights weights = new Weights(0);

    private final Folding folding = new Folding();
    private Timeline timeline;
    private Fade fade;
    private double seconds;
    private double progress;
    private double easing;
    private double steepestSlope;
    private int shapingEnd;
    private int waveEnd;
    private int noiseEnd;
    private int shortestBand;
    private int longestBand;
    private @Nullable Shore shore;
    private long revision;

    /** At time 0. */
    public WaveState(Timeline timeline, @Nullable Shore shore) {
        this.timeline = timeline;
        this.fade = timeline.at(0);
        set(timeline, shore);
    }

    /** Keeps the time. Makes room for every fade, so that no update allocates. */
    public void set(Timeline value, @Nullable Shore shoreField) {
        if (vectors.capacity() < value.mostTracks()) {
            vectors = new WaveVectors(value.mostTracks());
            weights = new Weights(value.mostTracks());
        }
        seas.reserve(value.mostSeas());
        value.buildSeasAfter(seconds);
        timeline = value;
        shore = shoreField;
        advance(true);
    }

    /** Moves to any time. */
    public void update(double time) {
        if (time != seconds) {
            seconds = time;
            advance(false);
        }
    }

    public double seconds() {
        return seconds;
    }

    @SuppressWarnings("ReferenceEquality") // The same fade object needs no reload.
    private void advance(boolean reload) {
        Fade current = timeline.at(seconds);
        boolean changed = reload || current != fade;
        fade = current;
        progress = fade.progress(seconds);
        List<Track> tracks = fade.tracks();
        if (changed) {
            loadVectors(tracks);
            seas.load(fade);
            findBands();
        }
        seas.advance(fade, seconds, Math.sqrt(timeline.gravity() / Dispersion.GRAVITY));
        if (changed || fade.duration() > 0) {
            loadSizes(tracks);
        }
        double gained = fade.secondsGained(seconds);
        for (int i = 0; i < end(Role.SHORE); i++) {
            vectors.turns[i] = tracks.get(i).turns(seconds, progress, gained);
        }
        revision++;
    }

    private void loadVectors(List<Track> tracks) {
        shapingEnd = 0;
        waveEnd = 0;
        noiseEnd = 0;
        for (int i = 0; i < tracks.size(); i++) {
            vectors.load(i, tracks.get(i));
            Role role = tracks.get(i).wave().role();
            shapingEnd += role == Role.SHAPING ? 1 : 0;
            waveEnd += role == Role.SHAPING || role == Role.WAVE ? 1 : 0;
            noiseEnd += role == Role.SHORE ? 0 : 1;
        }
    }

    private void findBands() {
        shortestBand = Shallows.OPEN;
        longestBand = -Shallows.OPEN;
        if (shore == null) {
            return;
        }
        for (int i = start(Role.WAVE); i < end(Role.SHORE); i++) {
            includeBand(i < noiseEnd ? wavelength(i) : wavelength(i) / 2);
        }
        for (int sea = 0; sea < seas.count(); sea++) {
            List<FftCascade> cascades = seas.get(sea).waves().cascades();
            for (int i = 0; i < cascades.size() && cascades.get(i).movesGeometry(); i++) {
                includeBand(Shoaling.CASCADE_WAVELENGTH * cascades.get(i).size());
            }
        }
    }

    private void includeBand(double wavelength) {
        shortestBand = Math.min(shortestBand, Shoaling.band(wavelength));
        longestBand = Math.max(longestBand, Shoaling.band(wavelength));
    }

    /** No slope of the surface is likely to pass this. */
    public double steepestSlope() {
        return steepestSlope;
    }

    boolean isSteady() {
        return fade.duration() == 0;
    }

    /** Known only over a seabed. */
    int shortestBand() {
        return shortestBand;
    }

    int longestBand() {
        return longestBand;
    }

    private void loadSizes(List<Track> tracks) {
        double rate = fade.progressRate(seconds);
        easing = easingAt(progress);
        double nudge = 1e-3 * Math.min(progress, 1 - progress);
        double easingRate = easing < 1 && nudge > 0
                ? rate * (easingAt(progress + nudge) - easingAt(progress - nudge)) / (2 * nudge)
                : 0;
        bounds.clear();
        for (int i = 0; i < end(Role.SHORE); i++) {
            Track track = tracks.get(i);
            double sidewaysRate = track.sidewaysRate(progress, rate);
            if (track.wave().role() == Role.WAVE) {
                sidewaysRate = easing * sidewaysRate + easingRate * track.sideways(progress);
            }
            double amplitude = amplitude(i);
            double sideways = sideways(i);
            weights.setShape(i, track, amplitude, sideways);
            weights.setMotion(
                    i, track, track.angularRate(progress, rate), track.amplitudeRate(progress, rate), sidewaysRate);
            bounds.add(track.wave().role(), track.wave().wavenumber(), amplitude, sideways);
        }
        for (int i = 0; i < seas.count(); i++) {
            bounds.add(seas.get(i).waves(), seas.get(i).weight());
        }
        approach.plan(this);
        steepestSlope = bounds.worldSlope();
        inOpenWater.set(bounds, 0);
        if (shore != null) {
            inShallows.set(bounds, bounds.shallowsCurvature(shore.spacing()));
        }
    }

    /** Two sets of waves that each stand alone can fold together, so a blend takes sideways motion from both. */
    private double easingAt(double share) {
        folding.clear();
        for (int i = start(Role.WAVE); i < end(Role.WAVE); i++) {
            Track track = fade.tracks().get(i);
            folding.add(track.sideways(share) * track.wave().wavenumber(), track.directionX(), track.directionZ());
        }
        return Math.min(1, Folding.LIMIT / folding.compression());
    }

    /** Metres of water under a harmonic. */
    double depth(int index) {
        return fade.tracks().get(index).wave().depth();
    }

    @Override
    public int start(Role role) {
        return role == Role.SHAPING ? 0 : role == Role.WAVE ? shapingEnd : role == Role.NOISE ? waveEnd : noiseEnd;
    }

    @Override
    public int end(Role role) {
        if (role == Role.SHORE && shore != null) {
            return fade.tracks().size();
        }
        return role == Role.SHAPING ? shapingEnd : role == Role.WAVE ? waveEnd : noiseEnd;
    }

    @Override
    public @Nullable Shore shore() {
        return shore;
    }

    @Override
    public double wavelength(int index) {
        return vectors.wavelength[index];
    }

    @Override
    public double wavenumberX(int index) {
        return FastSine.TURN * vectors.exactX[index];
    }

    @Override
    public double wavenumberZ(int index) {
        return FastSine.TURN * vectors.exactZ[index];
    }

    @Override
    public double amplitude(int index) {
        return fade.tracks().get(index).amplitude(progress);
    }

    @Override
    public double sideways(int index) {
        Track track = fade.tracks().get(index);
        return track.sideways(progress) * (track.wave().role() == Role.WAVE ? easing : 1);
    }

    @Override
    public double phase(int index, double originX, double originZ) {
        return FastSine.TURN * vectors.turnsAt(index, originX, originZ);
    }

    @Override
    public int fftCount() {
        return seas.count();
    }

    @Override
    public FftInstant fft(int index) {
        return seas.get(index);
    }

    @Override
    public double verticalReach() {
        return bounds.verticalReach();
    }

    @Override
    public double sidewaysReach() {
        return bounds.sidewaysReach();
    }

    @Override
    public double significantHeight() {
        return bounds.significantHeight();
    }

    @Override
    public double windX() {
        return fade.windX(progress);
    }

    @Override
    public double windZ() {
        return fade.windZ(progress);
    }

    @Override
    public long revision() {
        return revision;
    }
}
