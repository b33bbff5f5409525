package dev.trochoid.water.wave;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** This package's part of {@code Water.toBytes}, and not for other use. Reading goes through the checked factories. */
@SuppressWarnings("exports") // Only this module can name the reader and the writer.
public final class WaveBytes {
    private static final List<Class<? extends Waves>> KINDS =
            List.of(SineWave.class, GerstnerWave.class, NoiseWaves.class, SeaWaves.class, FftWaves.class);

    private final BiConsumer<DirectionalSpectrum, ByteWriter> spectrumWriter;
    private final Function<ByteReader, DirectionalSpectrum> spectrumReader;

    /** Spectra are defined in a package above this one. */
    public WaveBytes(
            BiConsumer<DirectionalSpectrum, ByteWriter> spectrumWriter,
            Function<ByteReader, DirectionalSpectrum> spectrumReader) {
        this.spectrumWriter = spectrumWriter;
        this.spectrumReader = spectrumReader;
    }

    /** Writes each layer after its kind. */
    public void write(Waves waves, ByteWriter out) {
        out.integer(waves.layers().size());
        for (Waves layer : waves.layers()) {
            out.choice(KINDS, layer.getClass());
            if (layer instanceof SineWave sine) {
                sine.write(out);
            } else if (layer instanceof GerstnerWave gerstner) {
                gerstner.write(out);
            } else if (layer instanceof NoiseWaves noise) {
                noise.write(out);
            } else if (layer instanceof SeaWaves sea) {
                sea.write(out);
            } else {
                FftWaves sea = (FftWaves) layer;
                spectrumWriter.accept(sea.spectrum(), out);
                out.numbers(sea.choppiness()).seed(sea.seed());
            }
        }
    }

    /** The inverse of {@link #write}. */
    public Waves read(ByteReader in) {
        return Waves.of(in.list("layers", Waves.LIMIT, () -> readLayer(in)));
    }

    private Waves readLayer(ByteReader in) {
        Class<? extends Waves> kind = in.choice("a layer's kind", KINDS);
        if (kind == SineWave.class) {
            return SineWave.read(in);
        } else if (kind == GerstnerWave.class) {
            return GerstnerWave.read(in);
        } else if (kind == NoiseWaves.class) {
            return NoiseWaves.read(in);
        } else if (kind == SeaWaves.class) {
            return SeaWaves.read(in);
        }
        return FftWaves.of(spectrumReader.apply(in)).withChoppiness(in.number()).withSeed(in.seed());
    }
}
