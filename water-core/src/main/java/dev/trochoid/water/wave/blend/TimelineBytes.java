package dev.trochoid.water.wave.blend;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Writes or reads one timeline: what it begins with, and then its steps, which a reader takes again. A few bytes can
 * name a great deal of work, so both sides count it against the same limits.
 */
public final class TimelineBytes {
    private static final int MOST_STEPS = 1024;

    /** Harmonics, summed over the distinct waves and over the steps. About a second's work. */
    private static final int MOST_WORK = 400_000;

    private static final String FORGET = "drop old blends with withoutBlendsBefore";
    private static final double LATEST = 2e10;
    private static final double HIGHEST = 1e7;
    private static final double FASTEST_WIND = 2000;
    private static final List<Role> ROLES = List.of(Role.SHAPING, Role.WAVE, Role.NOISE, Role.SHORE);

    private final BiConsumer<Waves, ByteWriter> wavesWriter;
    private final Function<ByteReader, Waves> wavesReader;
    private final List<Waves> known = new ArrayList<>();
    private int work;

    /** For one call of {@link #write} or {@link #read}. Waves hold spectra, so their bytes are known only above this package. */
    public TimelineBytes(BiConsumer<Waves, ByteWriter> wavesWriter, Function<ByteReader, Waves> wavesReader) {
        this.wavesWriter = wavesWriter;
        this.wavesReader = wavesReader;
    }

    public void write(Timeline timeline, ByteWriter out) {
        List<Timeline> links = timeline.linksAfter(null);
        Check.range("the number of blends", links.size() - 1, 0, MOST_STEPS, FORGET);
        Timeline root = links.get(0);
        out.numbers(timeline.gravity());
        writeWaves(root.latest(), out);
        boolean plain = root.after.to.equals(Mix.of(root.latest(), timeline.gravity()));
        out.flag(plain);
        if (!plain) {
            writeMix(root.after.to, out);
        }
        out.integer(links.size() - 1);
        for (Timeline link : links.subList(1, links.size())) {
            Timeline.Step step = link.step;
            writeWaves(step.source(), out);
            writeWaves(step.leaving(), out);
            Timeline.Relay relay = step.relay();
            out.numbers(step.start(), step.end()).flag(relay != null);
            if (relay != null) {
                out.numbers(relay.energy(), relay.windX(), relay.windZ());
            }
            charge(link.during.tracks().size());
        }
    }

    public Timeline read(ByteReader in) {
        double gravity = Dispersion.checkGravity(in.number());
        Waves first = readWaves(in);
        Timeline timeline = in.flag() ? Timeline.of(first, gravity) : Timeline.holding(first, readMix(in), gravity);
        double earliest = -LATEST;
        for (int left = in.integer("the number of blends", 0, MOST_STEPS); left > 0; left--) {
            Waves source = readWaves(in);
            Waves leaving = readWaves(in);
            earliest = in.number("a blend's start", earliest, LATEST);
            double end = in.number("a blend's end", earliest, LATEST);
            Timeline.Relay relay = in.flag()
                    ? new Timeline.Relay(in.number("a variance", 0, HIGHEST * HIGHEST), readWind(in), readWind(in))
                    : null;
            timeline = timeline.then(new Timeline.Step(source, leaving, earliest, end, relay));
            checkSize(timeline.after.to);
            checkSeas(timeline.mostSeas());
            charge(timeline.during.tracks().size());
        }
        return timeline;
    }

    /** Waves are written where they first occur, and named by their number after that. */
    private void writeWaves(Waves waves, ByteWriter out) {
        int index = known.lastIndexOf(waves);
        out.integer(index < 0 ? known.size() : index);
        if (index < 0) {
            wavesWriter.accept(remember(waves), out);
        }
    }

    private Waves readWaves(ByteReader in) {
        int index = in.integer("the number of some waves", 0, known.size());
        return index < known.size() ? known.get(index) : remember(wavesReader.apply(in));
    }

    private Waves remember(Waves waves) {
        charge(waves.harmonics().size());
        known.add(waves);
        return waves;
    }

    private void charge(int harmonics) {
        work = Check.range("the number of waves in all blends", work + harmonics, 0, MOST_WORK, FORGET);
    }

    /** What forgotten blends left on the water, which no description gives. */
    private void writeMix(Mix mix, ByteWriter out) {
        out.integer(mix.harmonics().size());
        for (Harmonic wave : mix.harmonics()) {
            out.choice(ROLES, wave.role()).numbers(wave.wavelength(), wave.degrees(), wave.angularFrequency());
            out.numbers(wave.phase(), wave.amplitude(), wave.sideways(), wave.depth());
        }
        out.integer(mix.tiled().size());
        for (Mix.Tiled part : mix.tiled()) {
            writeWaves(part.layer(), out);
            out.numbers(part.power());
        }
        out.numbers(mix.windX(), mix.windZ());
        charge(mix.harmonics().size());
    }

    private Mix readMix(ByteReader in) {
        Mix mix = new Mix(
                in.list("held waves", MOST_WORK, () -> readHarmonic(in)),
                in.list("held FFT seas", 2 * FftWaves.MAX_IN_A_SUM, () -> readTiled(in)),
                readWind(in),
                readWind(in));
        checkSize(mix);
        charge(mix.harmonics().size());
        return mix;
    }

    /** The ranges hold all that noise, surf and gravity make of valid waves. */
    private static Harmonic readHarmonic(ByteReader in) {
        return new Harmonic(
                in.choice("a wave's role", ROLES),
                in.number("a wavelength", 1e-4, 1e8),
                in.number("a direction", 0, 360),
                in.number("an angular frequency", -1e8, 1e8),
                in.number("a phase", -1e9, 1e9),
                in.number("an amplitude", 0, HIGHEST),
                in.number("a sideways amplitude", 0, HIGHEST),
                Dispersion.checkDepth(in.number()));
    }

    private Mix.Tiled readTiled(ByteReader in) {
        if (readWaves(in) instanceof FftWaves sea && sea.significantHeight() > 0) {
            return new Mix.Tiled(sea, in.number("a sea's weight", 0, Double.MAX_VALUE));
        }
        throw new IllegalArgumentException("a held sea must be an FFT sea with some height");
    }

    private static double readWind(ByteReader in) {
        return in.number("a wind", -FASTEST_WIND, FASTEST_WIND);
    }

    private static void checkSize(Mix mix) {
        Check.range("the variance of the waves", mix.energy(), 0, HIGHEST * HIGHEST, "give what toBytes wrote");
    }

    private static void checkSeas(int count) {
        Check.range("the number of FFT seas at once", count, 0, 2 * FftWaves.MAX_IN_A_SUM, "give what toBytes wrote");
    }
}
