package dev.trochoid.water.bytes;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.spectrum.SeaOrigin;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Spectrum;
import dev.trochoid.water.spectrum.Spreading;
import dev.trochoid.water.spectrum.Swell;
import dev.trochoid.water.wave.DirectionalSpectrum;
import java.util.List;

/** A sea state as bytes. Reading goes through the checked factories. */
final class SeaBytes {
    /** A wind and a Beaufort number are one kind, told apart by a flag. */
    private static final List<Class<? extends SeaOrigin>> KINDS =
            List.of(SeaOrigin.Blown.class, SeaOrigin.Given.class, SeaOrigin.Measured.class);

    private static final List<Spectrum> SPECTRA =
            List.of(Spectrum.PHILLIPS, Spectrum.PIERSON_MOSKOWITZ, Spectrum.JONSWAP, Spectrum.TMA);
    private static final List<Spreading> SPREADINGS =
            List.of(Spreading.DONELAN_BANNER, Spreading.HASSELMANN, Spreading.COSINE_SQUARED);

    private SeaBytes() {}

    /** Writes a {@link SeaState}, and refuses any other spectrum. */
    static void write(DirectionalSpectrum spectrum, ByteWriter out) {
        if (!(spectrum instanceof SeaState sea)) {
            throw new IllegalStateException("An FFT sea's spectrum is a "
                    + spectrum.getClass().getName() + " but must be a SeaState to be written: use SeaState.measured");
        }
        writeOrigin(sea, out);
        Spreading chosen = sea.chosenSpreading();
        out.flag(chosen != null);
        if (chosen != null) {
            write(chosen, out);
        }
        Swell swell = sea.swell();
        write(swell.spreading(), out.numbers(swell.significantHeight(), swell.peakPeriod(), swell.degrees()));
        out.numbers(sea.wind().degrees(), sea.depth(), sea.choppiness()).seed(sea.seed());
    }

    static SeaState read(ByteReader in) {
        SeaState sea = readOrigin(in);
        return (in.flag() ? sea.withSpreading(readSpreading(in)) : sea)
                .withSwell(Swell.of(in.number(), in.number())
                        .towardDegrees(in.number())
                        .withSpreading(readSpreading(in)))
                .towardDegrees(in.number())
                .withDepth(in.number())
                .withChoppiness(in.number())
                .withSeed(in.seed());
    }

    private static void writeOrigin(SeaState sea, ByteWriter out) {
        SeaOrigin origin = sea.origin();
        out.choice(KINDS, origin instanceof SeaOrigin.Beaufort ? SeaOrigin.Blown.class : origin.getClass());
        if (origin instanceof SeaOrigin.Measured measured) {
            out.array(measured.frequenciesHz())
                    .array(measured.squareMetresPerHz())
                    .numbers(sea.wind().speed());
            return;
        }
        if (origin instanceof SeaOrigin.Given given) {
            out.numbers(
                    given.significantHeight(), given.peakPeriod(), sea.wind().speed());
        } else if (origin instanceof SeaOrigin.Beaufort tabled) {
            out.flag(true).numbers(tabled.force(), tabled.fetch());
        } else if (origin instanceof SeaOrigin.Blown blown) {
            out.flag(false).numbers(blown.speed(), blown.fetch());
        }
        out.choice(SPECTRA, sea.spectrum());
    }

    private static SeaState readOrigin(ByteReader in) {
        Class<? extends SeaOrigin> kind = in.choice("a sea's kind", KINDS);
        if (kind == SeaOrigin.Measured.class) {
            int most = SeaState.MAX_MEASURED_SAMPLES;
            return SeaState.measured(in.doubles("frequencies", most), in.doubles("densities", most))
                    .withWindSpeed(in.number());
        }
        SeaState sea = kind == SeaOrigin.Given.class
                ? SeaState.ofHeight(in.number(), in.number()).withWindSpeed(in.number())
                : (in.flag() ? SeaState.beaufort(in.number()) : SeaState.wind(in.number())).withFetch(in.number());
        return sea.withSpectrum(in.choice("a sea's spectrum", SPECTRA));
    }

    private static void write(Spreading spreading, ByteWriter out) {
        boolean named = SPREADINGS.contains(spreading);
        out.flag(!named);
        if (named) {
            out.choice(SPREADINGS, spreading);
        } else {
            out.numbers(spreading.degrees());
        }
    }

    private static Spreading readSpreading(ByteReader in) {
        return in.flag() ? Spreading.ofDegrees(in.number()) : in.choice("a spreading", SPREADINGS);
    }
}
