package dev.trochoid.water.wave.blend;

import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A smooth passage from one mix of waves to another. Steady water is a fade from a mix to itself. */
public final class Fade {
    private static final Comparator<Track> ORDER = Comparator.<Track, Role>comparing(
                    track -> track.wave().role())
            .thenComparingDouble(track -> -track.wave().wavelength());

    final Mix from;
    final Mix to;
    private final double start;
    private final double duration;
    private final List<Track> tracks;
    private final List<TiledTrack> tiledTracks;

    /** An FFT sea, with the square of its weight at each end. */
    public record TiledTrack(FftWaves layer, double firstPower, double lastPower) {
        public double weight(double progress) {
            return Math.sqrt(mix(firstPower, lastPower, progress));
        }
    }

    private record WaveVector(Role role, double wavelength, double degrees) {
        WaveVector(Harmonic wave) {
            this(wave.role(), wave.wavelength(), wave.degrees());
        }
    }

    Fade(Mix from, Mix to, double start, double end, boolean exact) {
        this.from = from;
        this.to = to;
        this.start = start;
        this.duration = end - start;
        this.tracks = pairHarmonics(end, exact);
        this.tiledTracks = pairTiled();
    }

    static Fade steady(Mix mix) {
        return new Fade(mix, mix, 0, 0, false);
    }

    /** Waves with the same wave vector become one track: faded apart, they could cancel everywhere at once. */
    private List<Track> pairHarmonics(double end, boolean exact) {
        Map<WaveVector, Deque<Harmonic>> leaving = new LinkedHashMap<>();
        for (Harmonic wave : from.harmonics()) {
            leaving.computeIfAbsent(new WaveVector(wave), key -> new ArrayDeque<>(1))
                    .add(wave);
        }
        List<Track> paired = new ArrayList<>();
        for (Harmonic wave : to.harmonics()) {
            Deque<Harmonic> same = leaving.get(new WaveVector(wave));
            paired.add(
                    new Track(same == null || same.isEmpty() ? silent(wave) : same.remove(), wave, start, end, exact));
        }
        leaving.values()
                .forEach(rest -> rest.forEach(wave -> paired.add(new Track(wave, silent(wave), start, end, false))));
        paired.sort(ORDER);
        return List.copyOf(paired);
    }

    private List<TiledTrack> pairTiled() {
        List<Mix.Tiled> leaving = new ArrayList<>(from.tiled());
        List<TiledTrack> paired = new ArrayList<>();
        for (Mix.Tiled part : to.tiled()) {
            int same = leaving.stream().map(Mix.Tiled::layer).toList().indexOf(part.layer());
            paired.add(new TiledTrack(
                    part.layer(), same < 0 ? 0 : leaving.remove(same).power(), part.power()));
        }
        leaving.forEach(part -> paired.add(new TiledTrack(part.layer(), part.power(), 0)));
        return List.copyOf(paired);
    }

    private static Harmonic silent(Harmonic wave) {
        return Mix.alike(wave, wave.angularFrequency(), wave.phase(), 0, 0);
    }

    static double mix(double first, double last, double progress) {
        return first * (1 - progress) + last * progress;
    }

    /** By role, and within a role the longest first. */
    public List<Track> tracks() {
        return tracks;
    }

    public List<TiledTrack> tiledTracks() {
        return tiledTracks;
    }

    /** Seconds; 0 for steady water. */
    public double duration() {
        return duration;
    }

    /** From 0 to 1 by smootherstep, so that even its square root starts at rest. */
    public double progress(double seconds) {
        double u = elapsed(seconds);
        return Math.min(1, u * u * u * (10 + u * (6 * u - 15)));
    }

    /** The derivative of {@link #progress}. */
    public double progressRate(double seconds) {
        double u = elapsed(seconds);
        return duration > 0 ? 30 * u * u * (1 - u) * (1 - u) / duration : 0;
    }

    /** The integral of {@link #progress}: for how long a wave has, in effect, run at its new frequency. */
    public double secondsGained(double seconds) {
        double u = elapsed(seconds);
        return duration * u * u * u * u * (2.5 + u * (u - 3));
    }

    public double windX(double progress) {
        return mix(from.windX(), to.windX(), progress);
    }

    public double windZ(double progress) {
        return mix(from.windZ(), to.windZ(), progress);
    }

    /** What is on the water at an instant, as steady waves. */
    Mix frozen(double seconds) {
        if (duration == 0) {
            return to;
        }
        double progress = progress(seconds);
        List<Harmonic> harmonics = tracks.stream()
                .map(track -> track.frozen(seconds, progress, secondsGained(seconds)))
                .filter(wave -> wave.amplitude() > 0 || wave.sideways() > 0)
                .toList();
        List<Mix.Tiled> tiled = tiledTracks.stream()
                .map(track -> new Mix.Tiled(track.layer(), mix(track.firstPower(), track.lastPower(), progress)))
                .filter(part -> part.power() > 0)
                .toList();
        return new Mix(harmonics, tiled, windX(progress), windZ(progress));
    }

    private double elapsed(double seconds) {
        return duration > 0 ? Math.max(0, Math.min(1, (seconds - start) / duration)) : 1;
    }
}
