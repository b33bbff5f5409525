package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.FftWarp;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.WaveInstant;
import java.util.List;

/**
 * Places the tiles of the FFT seas about a camera, for {@code fft/offset.glsl} and {@code fft/shading.glsl}. Set it for
 * each camera and frame. Those chunks read two array textures, which repeat and are filtered through {@link
 * #MIP_LEVELS} levels; a host that draws by itself fills them from {@link FftTexels}, and defines {@code
 * Feature.FFT_SEAS}.
 */
public final class FftBlock extends UniformBlock {
    /** The most seas on the water at once. */
    public static final int MAX_SEAS = 2 * FftWaves.MAX_IN_A_SUM;

    /** The levels of the textures that the shaders need, the full-size one included. */
    public static final int MIP_LEVELS = 5;

    private static final int LAYERS = MAX_SEAS * FftWaves.MAX_CASCADES;

    /** A mip map and its linear filter halve the power of a wave at this many wavelengths a texel. */
    private static final double HALF_POWER_WIDTH = 0.26;

    /** Ripples move no geometry, but some compression in their shading keeps their crests from looking round. */
    private static final double RIPPLE_CHOPPINESS = 0.5;

    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterFft");
    private static final Member COUNTS = MEMBERS.vec4("waterFftCounts");
    private static final Member SEAS = MEMBERS.vec4Array("waterFftSeas", MAX_SEAS);
    private static final Member WARPS = MEMBERS.vec4Array("waterFftWarps", MAX_SEAS * FftWarp.TERMS);
    private static final Member PLACES = MEMBERS.vec4Array("waterFftPlaces", LAYERS);
    private static final Member SIZES = MEMBERS.vec4Array("waterFftSizes", LAYERS);
    private static final Member BANDS = MEMBERS.vec4Array("waterFftBands", LAYERS);
    private static final Member TAILS = MEMBERS.vec4Array("waterFftTails", LAYERS);

    /** The block {@code WaterFft}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** No seas, until {@link #set}. */
    public FftBlock() {
        super(LAYOUT);
    }

    /** The texture layer of a cascade, 0 to 3, of the sea with this index in its {@link WaveInstant}. */
    public static int layer(int sea, int cascade) {
        return FftWaves.MAX_CASCADES * sea + cascade;
    }

    /** The metres that 1 stands for in a sea's displacement texture, so that half floats suit a pond and a storm. */
    public static double heightUnit(FftWaves sea) {
        return sea.significantHeight();
    }

    /**
     * Takes a surface at its last update.
     *
     * @param taps the most reads of a cascade along a slanted pixel, 1 to 16; more keep the distance sharper
     */
    public FftBlock set(WaterSurface surface, Camera camera, int taps) {
        WaveInstant waves = surface.waves();
        Check.range("taps", taps, 1, 16, "2 suits most GPUs");
        put(COUNTS, waves.fftCount(), taps, 0, 0);
        for (int index = 0; index < waves.fftCount(); index++) {
            FftInstant sea = waves.fft(index);
            List<FftCascade> cascades = sea.waves().cascades();
            int geometric = 0;
            double finerWavelength = 0;
            double finerVariance = 0;
            for (int i = cascades.size() - 1; i >= 0; i--) {
                FftCascade cascade = cascades.get(i);
                putCascade(layer(index, i), sea, cascade, camera);
                double level = log2(FftCascade.SHADING_RESOLUTION / cascade.size());
                putElement(TAILS, layer(index, i), finerWavelength, finerVariance, level, 0);
                finerWavelength = longestShown(cascade);
                finerVariance += sea.weight() * sea.weight() * cascade.slopeVariance();
                geometric += cascade.movesGeometry() ? 1 : 0;
            }
            putElement(SEAS, index, geometric, sea.weight(), Whitecaps.meanOnTile(sea.waves()), 0);
            putWarp(index, sea.waves().warp(), camera);
        }
        return this;
    }

    private void putCascade(int layer, FftInstant sea, FftCascade cascade, Camera camera) {
        double size = cascade.size();
        putElement(
                PLACES,
                layer,
                cascade.axisX() / size,
                cascade.axisZ() / size,
                cascade.u(camera.x(), camera.z()),
                cascade.v(camera.x(), camera.z()));
        double longest = longestShown(cascade);
        double choppiness = sea.waves().easedChoppiness() * (cascade.movesGeometry() ? 1 : RIPPLE_CHOPPINESS);
        putElement(SIZES, layer, size, longest, sea.weight() * heightUnit(sea.waves()), choppiness);
        // Each octave of a band has about the same slope, so the share that a filter keeps falls with its log width.
        double octaves = Math.max(1, log2(longest / cascade.shortestWavelength()));
        double variance = sea.weight() * sea.weight() * cascade.slopeVariance();
        putElement(BANDS, layer, variance, log2(HALF_POWER_WIDTH * longest) / octaves, -1 / octaves, 0);
    }

    /** The last mip map has four texels for each wave of four cycles a tile. */
    private static double longestShown(FftCascade cascade) {
        return Math.min(cascade.longestWavelength(), cascade.size() / 4);
    }

    private void putWarp(int index, FftWarp warp, Camera camera) {
        for (int term = 0; term < FftWarp.TERMS; term++) {
            putElement(
                    WARPS,
                    FftWarp.TERMS * index + term,
                    warp.wavenumberX(term) / FastSine.TURN,
                    warp.wavenumberZ(term) / FastSine.TURN,
                    warp.phase(term, camera.x(), camera.z()) / FastSine.TURN,
                    warp.radius());
        }
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
