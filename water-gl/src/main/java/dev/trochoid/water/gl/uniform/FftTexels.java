package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * The two array textures of the FFT seas, worked out on the CPU for a host that draws from parts. They have no foam.
 * Upload each for every new time, as RGBA floats into an RGBA16F texture that repeats, with linear filters and mip maps.
 * The direct buffers are reused, and allocated only when there are more seas than ever before.
 */
public final class FftTexels {
    /** The texels along a side of {@link #displacements}. */
    public static final int DISPLACEMENT_SIDE = FftCascade.GEOMETRY_RESOLUTION;

    /** The texels along a side of {@link #slopes}. */
    public static final int SLOPE_SIDE = FftCascade.SHADING_RESOLUTION;

    private static final int CHANNELS = 4;

    private final FloatBuffer metres = FloatBuffer.allocate(3 * DISPLACEMENT_SIDE * DISPLACEMENT_SIDE);
    private FloatBuffer displacements = Buffers.ofFloats(0);
    private FloatBuffer slopes = Buffers.ofFloats(0);

    /** Holds nothing until it is asked. */
    public FftTexels() {}

    /** The layers of each texture, 1 or more. The shaders never read those that no cascade fills. */
    public static int layers(WaterSurface surface) {
        return Math.max(1, FftBlock.layer(surface.waves().fftCount(), 0));
    }

    /** The texels for the sampler {@code waterFftDisplacements}, from the grids that queries read. */
    public FloatBuffer displacements(WaterSurface surface) {
        WaveInstant waves = surface.waves();
        int layerFloats = CHANNELS * DISPLACEMENT_SIDE * DISPLACEMENT_SIDE;
        displacements = withRoom(displacements, layers(surface) * layerFloats);
        for (int index = 0; index < waves.fftCount(); index++) {
            FftInstant sea = waves.fft(index);
            List<FftCascade> cascades = sea.waves().cascades();
            float unit = (float) FftBlock.heightUnit(sea.waves());
            for (int i = 0; i < cascades.size() && cascades.get(i).movesGeometry(); i++) {
                sea.writeDisplacement(i, metres.clear()).flip();
                displacements.position(FftBlock.layer(index, i) * layerFloats);
                while (metres.hasRemaining()) {
                    displacements
                            .put(metres.get() / unit)
                            .put(metres.get() / unit)
                            .put(metres.get() / unit)
                            .put(0);
                }
            }
        }
        return displacements.rewind();
    }

    /** The texels for the sampler {@code waterFftSlopes}. */
    public FloatBuffer slopes(WaterSurface surface) {
        WaveInstant waves = surface.waves();
        int layerFloats = CHANNELS * SLOPE_SIDE * SLOPE_SIDE;
        slopes = withRoom(slopes, layers(surface) * layerFloats);
        for (int index = 0; index < waves.fftCount(); index++) {
            FftInstant sea = waves.fft(index);
            for (int i = 0; i < sea.waves().cascades().size(); i++) {
                sea.writeSlopes(i, slopes.position(FftBlock.layer(index, i) * layerFloats));
            }
        }
        return slopes.rewind();
    }

    private static FloatBuffer withRoom(FloatBuffer buffer, int floats) {
        return (buffer.capacity() < floats ? Buffers.ofFloats(floats) : buffer)
                .clear()
                .limit(floats);
    }
}
