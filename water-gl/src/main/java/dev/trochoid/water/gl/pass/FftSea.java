package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.model.FoamClock;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftWaves;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Room on the GPU for any one FFT sea: the tables of its modes, and its foam. */
final class FftSea implements State {
    private static final int SIDE = FftCascade.SHADING_RESOLUTION;
    private static final String[] FIRST_MODES = {
        "waterFftFirstModes[0]", "waterFftFirstModes[1]", "waterFftFirstModes[2]", "waterFftFirstModes[3]"
    };
    private static final String[] FOAM_RULES = {"waterFftFoamRules[0]", "waterFftFoamRules[1]"};

    final FoamClock clock = new FoamClock();
    final FftStacks foam;

    private final Device device;
    private final Texture amplitudes;
    private final Texture frequencies;
    private final Vector4f rule = new Vector4f();
    private @Nullable FftWaves waves;

    FftSea(Device device) {
        this.device = device;
        amplitudes = device.texture(FftStacks.spec(Format.RGBA32F, FftWaves.MAX_CASCADES));
        frequencies = device.texture(FftStacks.spec(Format.RG32F, FftWaves.MAX_CASCADES));
        foam = new FftStacks(device, Format.R32F, Whitecaps.CASCADES);
    }

    boolean holds(FftWaves other) {
        return other.equals(waves);
    }

    /** Takes another sea, without foam. {@code scratch} is direct, with room for one cascade's amplitudes. */
    void load(FftWaves value, FloatBuffer scratch) {
        waves = value;
        for (int i = 0; i < value.cascades().size(); i++) {
            FftCascade cascade = value.cascades().get(i);
            amplitudes.upload(
                    0,
                    0,
                    SIDE * i,
                    SIDE,
                    SIDE,
                    cascade.writeAmplitudes(SIDE, scratch.clear()).flip());
            cascade.writeFrequenciesAndGains(SIDE, scratch.clear());
            frequencies.upload(0, 0, SIDE * i, SIDE, SIDE, scratch.flip());
        }
        Target state = foam.swap();
        state.clear(0, 0, 0, 0);
        clock.reset();
    }

    FftWaves waves() {
        return Objects.requireNonNull(waves);
    }

    int geometricCascades() {
        int count = 0;
        while (count < waves().cascades().size()
                && waves().cascades().get(count).movesGeometry()) {
            count++;
        }
        return count;
    }

    /** Sets what fft/spectrum.glsl reads. */
    void setSpectrum(Program program, FftField field, double seconds) {
        device.bind("waterFftAmplitudes", amplitudes);
        device.bind("waterFftFrequencies", frequencies);
        program.setInt("waterFftLoopFraction", FftWaves.loopFraction(seconds));
        double perMetre = 1 / FftBlock.heightUnit(waves());
        program.set("waterFftGeometry", field.isGeometry() ? 1 : 0, waves().easedChoppiness(), perMetre);
        for (int i = 0; i < waves().cascades().size(); i++) {
            FftCascade cascade = waves().cascades().get(i);
            double wavenumber = FastSine.TURN / cascade.size();
            program.set(FIRST_MODES[i], wavenumber * cascade.axisX(), wavenumber * cascade.axisZ());
        }
    }

    /** Sets the rules for a step of the foam, and returns on how many of these cascades it is taken. */
    int setFoamRules(Program program, FftField field, int cascades, double elapsed) {
        int count = field.isGeometry() ? 0 : Math.min(cascades, Whitecaps.CASCADES);
        for (int i = 0; i < count; i++) {
            Whitecaps.rule(waves(), i, elapsed, rule);
            program.set(FOAM_RULES[i], rule.x, rule.y, rule.z, rule.w);
        }
        return count;
    }

    @Override
    public void close() {
        foam.close();
        amplitudes.close();
        frequencies.close();
    }
}
