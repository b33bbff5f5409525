package dev.trochoid.water.bytes;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SeaWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.Wind;
import java.util.List;

/** Waves as bytes. Reading goes through the checked factories. */
public final class WaveBytes {
    private static final List<Class<? extends Waves>> KINDS =
            List.of(SineWave.class, GerstnerWave.class, NoiseWaves.class, SeaWaves.class, FftWaves.class);

    private WaveBytes() {}

    /** Writes each layer after its kind. */
    public static void write(Waves waves, ByteWriter out) {
        out.integer(waves.layers().size());
        for (Waves layer : waves.layers()) {
            writeLayer(layer, out.choice(KINDS, layer.getClass()));
        }
    }

    /** The inverse of {@link #write}. */
    public static Waves read(ByteReader in) {
        return Waves.of(in.list("layers", Waves.MAX_COUNT, () -> readLayer(in)));
    }

    private static void writeLayer(Waves layer, ByteWriter out) {
        if (layer instanceof SineWave wave) {
            writeSine(wave, out);
        } else if (layer instanceof GerstnerWave wave) {
            out.numbers(
                    wave.wavelength(), wave.degrees(), wave.phase(), wave.speedScale(), wave.depth(), wave.steepness());
        } else if (layer instanceof NoiseWaves noise) {
            out.numbers(noise.size(), noise.degrees(), noise.speedScale(), noise.depth());
            out.numbers(noise.amplitude(), noise.jitter(), noise.modulation());
            out.integer(noise.octaves()).seed(noise.seed());
        } else if (layer instanceof SeaWaves sea) {
            out.integer(sea.components().size());
            sea.components().forEach(wave -> writeSine(wave, out));
            out.numbers(sea.choppiness(), sea.wind().speed(), sea.wind().degrees());
        } else {
            FftWaves sea = (FftWaves) layer;
            SeaBytes.write(sea.spectrum(), out);
            out.numbers(sea.choppiness()).seed(sea.seed());
        }
    }

    private static Waves readLayer(ByteReader in) {
        Class<? extends Waves> kind = in.choice("a layer's kind", KINDS);
        if (kind == SineWave.class) {
            return readSine(in);
        } else if (kind == GerstnerWave.class) {
            return GerstnerWave.ofLength(in.number())
                    .towardDegrees(in.number())
                    .withPhase(in.number())
                    .withSpeedScale(in.number())
                    .withDepth(in.number())
                    .withSteepness(in.number());
        } else if (kind == NoiseWaves.class) {
            return NoiseWaves.ofSize(in.number())
                    .towardDegrees(in.number())
                    .withSpeedScale(in.number())
                    .withDepth(in.number())
                    .withAmplitude(in.number())
                    .withJitter(in.number())
                    .withModulation(in.number())
                    .withOctaves(in.integer())
                    .withSeed(in.seed());
        } else if (kind == SeaWaves.class) {
            return SeaWaves.of(in.list("a sea's waves", Waves.MAX_COUNT, () -> readSine(in)))
                    .withChoppiness(in.number())
                    .withWind(new Wind(in.number(), in.number()));
        }
        return FftWaves.of(SeaBytes.read(in)).withChoppiness(in.number()).withSeed(in.seed());
    }

    private static void writeSine(SineWave wave, ByteWriter out) {
        out.numbers(wave.wavelength(), wave.degrees(), wave.phase(), wave.speedScale(), wave.depth(), wave.amplitude());
    }

    private static SineWave readSine(ByteReader in) {
        return SineWave.ofLength(in.number())
                .towardDegrees(in.number())
                .withPhase(in.number())
                .withSpeedScale(in.number())
                .withDepth(in.number())
                .withAmplitude(in.number());
    }
}
