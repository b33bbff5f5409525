package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.FastSine;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.ShoreField;
import dev.trochoid.water.wave.WaveInstant;

/**
 * Places a seabed and its surf about a camera, for {@code shore_field.glsl} and {@code surf.glsl}. Set it for each
 * camera and frame. A host that draws by itself also fills the texture {@code waterShoreField} from {@link
 * ShoreField#writeTexels}, with nearest filtering, and defines {@code Feature.SEABED}.
 */
public final class ShoreBlock extends UniformBlock {
    /** Three for each of the two sets of waves that a blend has on the water. */
    private static final int CAPACITY = 6;

    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterShore");
    private static final Member CAMERA = MEMBERS.vec2("waterShoreCamera");
    private static final Member SPACING = MEMBERS.scalar("waterShoreSpacing");
    private static final Member COUNT = MEMBERS.scalar("waterSurfCount");
    private static final Member WAVES = MEMBERS.vec4Array("waterSurfWaves", 2 * CAPACITY);
    private static final Member DEPTH = MEMBERS.vec4("waterSurfDepths");

    /** The block {@code WaterShore}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** No surf, until {@link #set}. */
    public ShoreBlock() {
        super(LAYOUT);
    }

    /** Takes a surface at its last update. Its water must have a seabed. */
    public ShoreBlock set(WaterSurface surface, Camera camera) {
        WaveInstant waves = surface.waves();
        ShoreField shore = waves.shore();
        if (shore == null) {
            throw new IllegalArgumentException(
                    "The surface's water has no seabed: give it one with Water.withSeabed, or leave out Feature.SEABED");
        }
        put(CAMERA, (camera.x() - shore.cornerX()) / shore.spacing(), (camera.z() - shore.cornerZ()) / shore.spacing());
        put(SPACING, shore.spacing());
        put(COUNT, waves.end(Role.SHORE) - waves.start(Role.SHORE));
        double deepest = -Float.MAX_VALUE;
        for (int i = waves.start(Role.SHORE), at = 0; i < waves.end(Role.SHORE); i++, at += 2) {
            double wavelength = waves.wavelength(i);
            double turnsX = waves.wavenumberX(i) / FastSine.TURN;
            double turnsZ = waves.wavenumberZ(i) / FastSine.TURN;
            double turns = waves.phase(i, camera.x(), camera.z()) / FastSine.TURN;
            double offshore = wavelength / 2;
            putElement(WAVES, at, turnsX, turnsZ, turns, 1 / Math.sqrt(FastSine.TURN * offshore));
            putElement(WAVES, at + 1, turnsX * wavelength, turnsZ * wavelength, waves.amplitude(i), offshore);
            deepest = Math.max(deepest, Shoaling.wholeDepth(Shoaling.band(offshore)));
        }
        put(DEPTH, deepest, 0, 0, 0);
        return this;
    }
}
