package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.FftOfVectors;
import org.jspecify.annotations.Nullable;

/** The room in which {@link Modes} become grids. One thread at a time. */
final class Transformer {
    private final float[] heightRe;
    private final float[] heightIm;
    private final float[] fieldRe;
    private final float[] fieldIm;

    Transformer(int highestMode) {
        int count = Modes.count(highestMode);
        heightRe = new float[count];
        heightIm = new float[count];
        fieldRe = new float[count];
        fieldIm = new float[count];
    }

    /** Hands a transform the spectra of the three fields at a time, or of their rates, filtered or not. */
    void setSpectra(Modes modes, int loopFraction, boolean rates, @Nullable Octave octave, FftOfVectors dest) {
        if (rates) {
            modes.evolveRates(loopFraction, fieldRe, fieldIm, heightRe, heightIm);
        } else {
            modes.evolve(loopFraction, fieldRe, fieldIm, heightRe, heightIm);
        }
        for (int field = 0; field < FftOfVectors.COMPONENTS; field++) {
            boolean real = field == 1;
            scale(real ? heightRe : heightIm, modes.factors[field], real ? 1 : -1, fieldRe);
            scale(real ? heightIm : heightRe, modes.factors[field], 1, fieldIm);
            if (octave != null) {
                octave.filter(fieldRe);
                octave.filter(fieldIm);
            }
            dest.setSpectrum(field, fieldRe, fieldIm);
        }
    }

    private static void scale(float[] values, float[] factors, float sign, float[] dest) {
        for (int i = 0; i < dest.length; i++) {
            dest[i] = values[i] * factors[i] * sign;
        }
    }
}
