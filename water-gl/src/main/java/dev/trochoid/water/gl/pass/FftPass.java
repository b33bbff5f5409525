package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.wave.FftCascade;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Animates the FFT seas, and binds what fft/offset.glsl and fft/shading.glsl read. Other water pays nothing for it. */
final class FftPass implements Pass {
    private static final int SIDE = FftCascade.SHADING_RESOLUTION;

    private final FftBlock block = new FftBlock();
    private @Nullable FftByCompute byCompute;
    private @Nullable FftByFragments byFragments;
    private @Nullable FloatBuffer scratch;

    @Override
    public void anticipate(Frame frame, Body body) {
        if (body.waves().fftCount() > 0 && frame.device().usesCompute()) {
            frame.device().expect(WaterProgram.FFT_ROWS, WaterProgram.FFT_COLUMNS, WaterProgram.MIPS);
        }
    }

    @Override
    public void simulate(Frame frame, Body body) {
        if (body.waves().fftCount() > 0) {
            if (scratch == null) {
                scratch = Buffers.ofFloats(4 * SIDE * SIDE);
            }
            simulation(body).run(body.waves(), transform(frame.device()), scratch);
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        if (body.waves().fftCount() > 0) {
            Device device = frame.device();
            device.bind("waterFftDisplacements", simulation(body).displacements().texture);
            device.bind("waterFftSlopes", simulation(body).slopes().texture);
            device.bind(block.set(body.surface(), frame.camera(), taps(frame.quality())));
            frame.features().add(Switch.FFT_SEAS);
        }
    }

    static FftSimulation simulation(Body body) {
        return body.state(FftSimulation.class, FftSimulation::new);
    }

    private static int taps(Quality quality) {
        return switch (quality) {
            case LOW -> 1;
            case MEDIUM -> 2;
            case HIGH -> 4;
        };
    }

    private FftTransform transform(Device device) {
        if (device.usesCompute()) {
            byCompute = byCompute == null ? new FftByCompute(device) : byCompute;
            return byCompute;
        }
        byFragments = byFragments == null ? new FftByFragments(device) : byFragments;
        return byFragments;
    }
}
