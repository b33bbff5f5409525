package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.wave.DirectionalSpectrum;
import java.util.List;

/** This package's part of {@code Water.toBytes}, and not for other use. Reading goes through the checked factories. */
@SuppressWarnings("exports") // Only this module can name the reader and the writer.
public final class SeaBytes {
    private static final List<Class<? extends Source>> SOURCES =
            List.of(WindSea.class, GivenSea.class, MeasuredSea.class);
    private static final List<Spectrum> SPECTRA =
            List.of(Spectrum.PHILLIPS, Spectrum.PIERSON_MOSKOWITZ, Spectrum.JONSWAP, Spectrum.TMA);

    private SeaBytes() {}

    /** Writes a {@link SeaState}, and refuses any other spectrum. */
    public static void write(DirectionalSpectrum spectrum, ByteWriter out) {
        if (!(spectrum instanceof SeaState sea)) {
            throw new IllegalStateException("An FFT sea's spectrum is a "
                    + spectrum.getClass().getName() + " but must be a SeaState to be written: use SeaState.measured");
        }
        out.choice(SOURCES, sea.source().getClass());
        if (sea.source() instanceof WindSea raised) {
            boolean tabled = !Double.isNaN(raised.force());
            out.flag(tabled).numbers(tabled ? raised.force() : raised.windSpeed(), raised.fetch());
            out.choice(SPECTRA, sea.form());
        } else if (sea.source() instanceof GivenSea given) {
            out.numbers(given.height(), given.period(), sea.wind().speed()).choice(SPECTRA, sea.form());
        } else {
            ((MeasuredSea) sea.source()).write(out);
            out.numbers(sea.wind().speed());
        }
        Spreading chosen = sea.chosenSpreading();
        out.flag(chosen != null);
        if (chosen != null) {
            chosen.write(out);
        }
        sea.swell().write(out);
        out.numbers(sea.wind().degrees(), sea.depth(), sea.choppiness()).seed(sea.seed());
    }

    /** The inverse of {@link #write}. */
    public static SeaState read(ByteReader in) {
        SeaState sea = readSource(in);
        return (in.flag() ? sea.withSpreading(Spreading.read(in)) : sea)
                .withSwell(Swell.read(in))
                .towardDegrees(in.number())
                .withDepth(in.number())
                .withChoppiness(in.number())
                .withSeed(in.seed());
    }

    private static SeaState readSource(ByteReader in) {
        Class<? extends Source> kind = in.choice("a sea's kind", SOURCES);
        if (kind == MeasuredSea.class) {
            int most = MeasuredSea.MOST_SAMPLES;
            return SeaState.measured(in.doubles("frequencies", most), in.doubles("densities", most))
                    .withWindSpeed(in.number());
        }
        SeaState sea = kind == GivenSea.class
                ? SeaState.ofHeight(in.number(), in.number()).withWindSpeed(in.number())
                : (in.flag() ? SeaState.beaufort(in.number()) : SeaState.wind(in.number())).withFetch(in.number());
        return sea.withSpectrum(in.choice("a sea's spectrum", SPECTRA));
    }
}
