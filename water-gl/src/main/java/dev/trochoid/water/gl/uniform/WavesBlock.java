package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.model.NearLevel;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/**
 * The waves at one instant, as {@code waves.glsl} reads them. Phases are reduced about the camera in double
 * precision, so set it for each camera and frame. Up to {@link #CAPACITY} waves fit in the block itself; for any
 * number, upload {@link #texels} and compile with {@code Feature.WAVE_TEXTURE}.
 */
public final class WavesBlock extends UniformBlock {
    /** The most waves that the block holds. Noise counts as the waves that it is made of. */
    public static final int CAPACITY = 256;

    /** The width of the wave texture, in texels. */
    public static final int TEXTURE_WIDTH = 512;

    private static final int TEXEL_BYTES = 4 * Float.BYTES;
    private static final int WAVE_BYTES = 2 * TEXEL_BYTES;
    private static final int ROW_BYTES = TEXTURE_WIDTH * TEXEL_BYTES;
    private static final double TURN = 2 * Math.PI;

    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterWaves");
    private static final Member ROLE_ENDS = MEMBERS.vec3("waterRoleEnds");
    private static final Member LEVEL = MEMBERS.scalar("waterLevel");
    private static final Member WIND = MEMBERS.vec2("waterWind");
    private static final Member SIGNIFICANT_HEIGHT = MEMBERS.scalar("waterSignificantHeight");
    private static final Member VERTICAL_REACH = MEMBERS.scalar("waterVerticalReach");
    private static final Member TABLE = MEMBERS.vec4Array("waterWaveTable", 2 * CAPACITY);

    /** The block {@code WaterWaves}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    private final NearLevel nearLevel = new NearLevel();
    private ByteBuffer texels = allocate(1);
    private FloatBuffer floats = texels.asFloatBuffer();
    private int count;
    private int harmonics;

    /** Flat water at the camera's height, until {@link #set}. */
    public WavesBlock() {
        super(LAYOUT);
    }

    /** Takes a surface at its last update. Allocates only when there are more waves than ever before. */
    public WavesBlock set(WaterSurface surface, Camera camera) {
        WaveInstant waves = surface.waves();
        int shapingEnd = count(waves, Role.SHAPING);
        harmonics = count(waves, Role.WAVE);
        int waveEnd = shapingEnd + harmonics;
        count = waveEnd + count(waves, Role.NOISE);
        if (textureHeight() * ROW_BYTES > texels.capacity()) {
            texels = allocate(2 * textureHeight());
            floats = texels.asFloatBuffer();
        }
        texels.clear();
        writeRole(waves, Role.SHAPING, 0, camera);
        writeRole(waves, Role.WAVE, shapingEnd, camera);
        writeRole(waves, Role.NOISE, waveEnd, camera);
        bytes().put(TABLE.offset() * Float.BYTES, texels, 0, Math.min(count, CAPACITY) * WAVE_BYTES);
        put(ROLE_ENDS, shapingEnd, waveEnd, count);
        put(LEVEL, nearLevel.of(surface.water(), camera) - camera.y());
        put(WIND, waves.windX(), waves.windZ());
        put(SIGNIFICANT_HEIGHT, waves.significantHeight());
        put(VERTICAL_REACH, waves.verticalReach());
        return this;
    }

    /** Whether there are more waves than {@link #CAPACITY}, so that only {@link #texels} holds them all. */
    public boolean needsTexture() {
        return count > CAPACITY;
    }

    /** Whether there is any sine or Gerstner wave; if not, {@code Feature.NO_HARMONICS} changes nothing but speed. */
    public boolean hasHarmonics() {
        return harmonics > 0;
    }

    /** Whether there is any noise; if not, {@code Feature.NO_NOISE} changes nothing but speed. */
    public boolean hasNoise() {
        return count > harmonics;
    }

    /** The rows of the wave texture, 1 or more. */
    public int textureHeight() {
        return Math.max(1, (count * WAVE_BYTES + ROW_BYTES - 1) / ROW_BYTES);
    }

    /** The RGBA32F texels for the sampler {@code waterWaveTexture}, which needs nearest filtering. Do not keep it. */
    public FloatBuffer texels() {
        return floats.clear().limit(textureHeight() * ROW_BYTES / Float.BYTES);
    }

    private static int count(WaveInstant waves, Role role) {
        return waves.end(role) - waves.start(role);
    }

    // Shortest first, to sum the tail's variance on the way.
    private void writeRole(WaveInstant waves, Role role, int firstSlot, Camera camera) {
        double tailVariance = 0;
        for (int i = waves.end(role) - 1; i >= waves.start(role); i--) {
            double wavelength = waves.wavelength(i);
            double turnsX = waves.wavenumberX(i) / TURN;
            double turnsZ = waves.wavenumberZ(i) / TURN;
            double slope = waves.amplitude(i) * TURN / wavelength;
            tailVariance += slope * slope / 2;
            texels.position((firstSlot + i - waves.start(role)) * WAVE_BYTES)
                    .putFloat((float) turnsX)
                    .putFloat((float) turnsZ)
                    .putFloat((float) (waves.phase(i, camera.x(), camera.z()) / TURN))
                    .putFloat((float) wavelength)
                    .putFloat((float) (waves.sideways(i) * turnsX * wavelength))
                    .putFloat((float) (waves.sideways(i) * turnsZ * wavelength))
                    .putFloat((float) waves.amplitude(i))
                    .putFloat((float) tailVariance);
        }
    }

    private static ByteBuffer allocate(int rows) {
        return Buffers.ofBytes(rows * ROW_BYTES);
    }
}
