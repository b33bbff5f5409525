package dev.trochoid.water.wave;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Folding;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Layers added together. Sums within sums are flattened, so grouping changes nothing. */
final class WaveSum implements Waves {
    private final List<Waves> layers;
    private final List<Harmonic> harmonics;

    private WaveSum(List<Waves> layers) {
        this.layers = List.copyOf(layers);
        List<Harmonic> fixed = new ArrayList<>();
        List<Harmonic> seas = new ArrayList<>();
        for (Waves layer : layers) {
            if (layer instanceof SeaWaves sea) {
                seas.addAll(sea.uneased());
            } else {
                fixed.addAll(layer.harmonics());
            }
        }
        checkFolding(fixed);
        fixed.addAll(Easing.ease(seas, fixed));
        this.harmonics = List.copyOf(fixed);
    }

    static Waves of(List<? extends Waves> parts) {
        checkCount(parts.stream()
                .flatMap(part -> part.layers().stream())
                .limit(MAX_COUNT + 1L)
                .mapToInt(WaveSum::count)
                .sum());
        List<Waves> layers =
                parts.stream().flatMap(part -> part.layers().stream()).toList();
        Check.range(
                "the number of FFT seas",
                (int) layers.stream().filter(FftWaves.class::isInstance).count(),
                0,
                FftWaves.MAX_IN_A_SUM,
                "put a swell into one of them with SeaState.withSwell");
        return layers.size() == 1 ? layers.get(0) : new WaveSum(layers);
    }

    static void checkCount(int count) {
        if (count > MAX_COUNT) {
            throw new IllegalArgumentException("the number of waves is " + count + " or more but must be from 0 to "
                    + MAX_COUNT + ": use fewer, or SeaState.asFft() for a sea of many thousands");
        }
    }

    private static int count(Waves layer) {
        if (layer instanceof SeaWaves sea) {
            return Math.max(1, sea.components().size());
        }
        return layer instanceof NoiseWaves noise ? noise.octaves() : 1;
    }

    private static void checkFolding(List<Harmonic> harmonics) {
        double compression = Easing.compression(harmonics);
        if (compression > Folding.LIMIT) {
            BigDecimal factor = new BigDecimal(Folding.LIMIT / compression, new MathContext(3, RoundingMode.DOWN));
            throw Check.refusal(
                    "the Gerstner waves' summed steepness",
                    Math.ceil(compression * 1000 - 1e-7) / 1000,
                    "at most 1, or the surface folds over itself",
                    "multiply each steepness by " + factor.stripTrailingZeros().toPlainString() + " or less");
        }
    }

    @Override
    public List<Waves> layers() {
        return layers;
    }

    @Override
    public List<Harmonic> harmonics() {
        return harmonics;
    }

    @Override
    public Wind wind() {
        return layers.stream()
                .map(Waves::wind)
                .max(Comparator.comparingDouble(Wind::speed))
                .orElse(Wind.CALM);
    }

    @Override
    public double significantHeight() {
        double squares = 0;
        for (Waves layer : layers) {
            double height = layer.significantHeight();
            squares += height * height;
        }
        return Math.sqrt(squares);
    }

    @Override
    public double shortestWavelength() {
        return layers.stream().mapToDouble(Waves::shortestWavelength).min().orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WaveSum sum && layers.equals(sum.layers);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }

    @Override
    public String toString() {
        return "Waves" + layers;
    }
}
