package dev.trochoid.water.grid;

import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.wave.Waves;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How well a mesh shows some waves. Its {@code toString} is a sentence for a log. */
public final class MeshReport {
    /** What becomes of the shortest wave. */
    public enum Verdict {
        /** It has 4 samples or more, and is shown whole. */
        RESOLVED,
        /** It has 2 to 4 samples: it pulses as it passes the vertices, unless it is faded. */
        MARGINAL,
        /** It has fewer than 2 samples: it shows as another wave, unless it is left out. */
        ALIASED
    }

    /** Mesh coordinates are floats, so a grid made for exactly 4 samples measures a little under. */
    private static final double ROUNDING = 1e-4;

    private final double spacing;
    private final double shortestWavelength;
    private final double heightError;

    private MeshReport(double spacing, double shortestWavelength, double heightError) {
        this.spacing = spacing;
        this.shortestWavelength = shortestWavelength;
        this.heightError = heightError;
    }

    static MeshReport of(double spacing, Waves waves) {
        return new MeshReport(spacing, waves.shortestWavelength(), new HeightError(waves).at(spacing));
    }

    /** Whether the mesh is fine enough. */
    public Verdict verdict() {
        double samples = samplesPerWavelength() * (1 + ROUNDING);
        if (samples < Sampling.NYQUIST_SAMPLES) {
            return Verdict.ALIASED;
        }
        return samples < Sampling.FULL_SAMPLES ? Verdict.MARGINAL : Verdict.RESOLVED;
    }

    /** Metres between vertices where the mesh is coarsest. */
    public double spacing() {
        return spacing;
    }

    /** Of the shortest wave; infinite for flat water. */
    public double samplesPerWavelength() {
        return shortestWavelength / spacing;
    }

    /** How far the triangles can lie above or below the queried surface, in metres, with short waves faded out. */
    public double heightError() {
        return heightError;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MeshReport that
                && spacing == that.spacing
                && shortestWavelength == that.shortestWavelength
                && heightError == that.heightError;
    }

    @Override
    public int hashCode() {
        return Objects.hash(spacing, shortestWavelength, heightError);
    }

    @Override
    public String toString() {
        if (Double.isInfinite(shortestWavelength)) {
            return "RESOLVED: the water is flat";
        }
        String finding = String.format(
                Locale.ROOT,
                "%s: vertices %.3g m apart give the %.3g m wave %.1f samples, and heights within %.2g m",
                verdict(),
                spacing,
                shortestWavelength,
                samplesPerWavelength(),
                heightError);
        return verdict() == Verdict.RESOLVED
                ? finding
                : String.format(Locale.ROOT, "%s; it needs %.3g m", finding, Nyquist.spacing(shortestWavelength));
    }
}
