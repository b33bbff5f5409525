package dev.trochoid.water.wave.fft;

import dev.trochoid.water.math.QuadraticSpline;
import dev.trochoid.water.wave.FftCascade;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the low-pass copies of a cascade. Octave 0 is the whole cascade. Each later one keeps modes whole up to its
 * {@link #node}, half that of the one before, and fades them out over the octave above. A weighted sum of the copies
 * scales every mode by any function of its wavenumber, interpolated between the nodes: that is how queries drop short
 * waves, and how motion dies away with depth.
 */
final class Octave {
    static final int COUNT = 6;

    private static final List<Octave> ALL =
            IntStream.range(0, COUNT).mapToObj(Octave::new).toList();
    private static final int FULL = FftCascade.HIGHEST_GEOMETRIC_MODE;

    /** Cycles a tile. */
    final float node;

    final int index;
    final int resolution;
    final int highestMode;
    private final float[] shares;

    private Octave(int index) {
        this.index = index;
        node = (float) FULL / (1 << index);
        resolution = FftCascade.GEOMETRY_RESOLUTION >> Math.max(0, index - 1);
        highestMode = FULL >> Math.max(0, index - 1);
        shares = new float[index == 0 ? 0 : Modes.count(highestMode)];
        double[] own = QuadraticSpline.gains(resolution);
        double[] given = QuadraticSpline.gains(FftCascade.GEOMETRY_RESOLUTION);
        for (int i = 0; i < shares.length; i++) {
            int n = i % (highestMode + 1);
            int m = Math.abs(i / (highestMode + 1) - highestMode);
            double octavesPast = StrictMath.log(Math.sqrt(n * n + m * m) / node) / StrictMath.log(2);
            double kept = Math.max(0, Math.min(1, 1 - octavesPast));
            shares[i] = (float) (kept * own[n] * own[m] / (given[n] * given[m]));
        }
    }

    static Octave of(int index) {
        return ALL.get(index);
    }

    /** Filters a whole cascade's half spectrum in place, and packs it for this octave's smaller transform. */
    void filter(float[] spectrum) {
        for (int m = -highestMode, to = 0; to < shares.length; m++) {
            int from = (m + FULL) * (FULL + 1);
            for (int n = 0; n <= highestMode; n++, to++) {
                spectrum[to] = spectrum[from + n] * shares[to];
            }
        }
    }
}
