package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.WaveInstant;
import org.joml.Vector2d;
import org.joml.Vector4f;

/** What the wind does to a surface's look: its ripples, whitecaps and streaks. Set it for each camera and frame. */
public final class WindBlock extends UniformBlock {
    /** Metres after which {@code WaterPoint.foamUv} may jump: patterns must repeat within it. */
    public static final double PATTERN_PERIOD = 256;

    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterWind");
    private static final Member BREAKING = MEMBERS.vec4("waterBreaking");
    private static final Member RIPPLE_DRIFT = MEMBERS.vec4("waterRippleDrift");
    private static final Member PATTERN_TURN = MEMBERS.vec4("waterPatternTurn");
    private static final Member PATTERN_AXIS = MEMBERS.vec2("waterPatternAxis");
    private static final Member NEXT_PATTERN_SHIFT = MEMBERS.vec2("waterNextPatternShift");
    private static final Member DOWNWIND_ORIGIN = MEMBERS.vec2("waterDownwindOrigin");
    private static final Member GUST_ORIGIN = MEMBERS.vec2("waterGustOrigin");
    private static final Member STREAKS = MEMBERS.scalar("waterStreaks");
    private static final Member RIPPLES = MEMBERS.scalar("waterRipples");
    private static final Member SPEED = MEMBERS.scalar("waterWindSpeed");
    private static final Member SHORTEST = MEMBERS.scalar("waterShortestBreaker");

    /** The block {@code WaterWind}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** Patterns follow the wind in steps: turned smoothly about a far origin, they would race past. */
    private static final double SECTOR = Math.PI / 8;

    /** The share of a sector over which one step's patterns fade into the next's: 2.4°, which no multiple of 5° is in. */
    private static final double FADE = 2.4 / 22.5;

    /** Waves shorter than this many significant heights, about a fourteenth of the peak's length, leave no foam. */
    private static final double SHORTEST_BREAKER = 2.5;

    private static final double COARSE_RIPPLE_TILES_A_SECOND = 0.09;
    private static final double FINE_RIPPLE_TILES_A_SECOND = 0.17;

    /** Metres, as in surface/gusts.glsl. */
    private static final double GUST_PERIOD = 16_384;

    /** In m/s and along X whatever the wind, so that a change of wind does not move the gusts. */
    private static final double GUST_DRIFT = 1;

    private final Vector2d place = new Vector2d();
    private final Vector4f rule = new Vector4f();

    /** No wind and no foam, until {@link #set}. */
    public WindBlock() {
        super(LAYOUT);
    }

    /** Takes a surface at its last update. */
    public WindBlock set(WaterSurface surface, Camera camera) {
        WaveInstant waves = surface.waves();
        double speed = Math.sqrt(waves.windX() * waves.windX() + waves.windZ() * waves.windZ());
        put(SPEED, speed);
        putRipples(waves, speed, surface.time());
        putPattern(waves, camera);
        double coverage = Whitecaps.coverage(speed);
        put(STREAKS, Whitecaps.streaks(speed));
        Whitecaps.trailRule(coverage, rule);
        put(BREAKING, rule.x, rule.y, rule.z, rule.w);
        double drift = GUST_DRIFT * surface.time();
        put(GUST_ORIGIN, (camera.x() - drift) % GUST_PERIOD, camera.z() % GUST_PERIOD);
        double shortest = Math.max(SHORTEST_BREAKER * waves.significantHeight(), 0.5);
        put(SHORTEST, speed > 0 && coverage == 0 ? 0 : shortest);
        return this;
    }

    private void putRipples(WaveInstant waves, double windSpeed, double seconds) {
        double summed = 0;
        for (int i = waves.start(Role.WAVE); i < waves.end(Role.WAVE); i++) {
            double slope = 2 * Math.PI * waves.amplitude(i) / waves.wavelength(i);
            summed += slope * slope / 2;
        }
        // Ripples make up what Cox and Munk measured, less the capillary waves, which are the material's roughness.
        double whole = 0.004 * windSpeed;
        // FFT seas bring their own.
        double share = 1;
        for (int sea = 0; sea < waves.fftCount(); sea++) {
            share -= waves.fft(sea).weight() * waves.fft(sea).weight();
        }
        put(RIPPLES, Math.sqrt(Math.max(share, 0) * Math.max(whole - summed, whole / 4)));
        // Each layer runs at the speed of its middle wavelength, a little to one side of the wind.
        double coarse = seconds * COARSE_RIPPLE_TILES_A_SECOND;
        double fine = seconds * FINE_RIPPLE_TILES_A_SECOND;
        put(RIPPLE_DRIFT, coarse % 1, 0.35 * coarse % 1, fine % 1, -0.5 * fine % 1);
    }

    private void putPattern(WaveInstant waves, Camera camera) {
        double sectors = Math.atan2(waves.windZ(), waves.windX()) / SECTOR;
        double step = Math.floor(sectors + 0.5 - FADE / 2);
        double share = Math.max(0, (sectors - step - 0.5) / FADE + 0.5);
        double cos = Math.cos(SECTOR);
        double sin = Math.sin(SECTOR);
        put(PATTERN_TURN, cos, sin, share, 0);
        put(PATTERN_AXIS, Math.cos(step * SECTOR), Math.sin(step * SECTOR));
        placeDownwind(camera, step, place);
        put(DOWNWIND_ORIGIN, place.x, place.y);
        double turnedX = cos * place.x + sin * place.y;
        double turnedY = cos * place.y - sin * place.x;
        placeDownwind(camera, step + 1, place);
        put(NEXT_PATTERN_SHIFT, place.x - turnedX, place.y - turnedY);
    }

    /** The camera's metres along and across a step's direction, less whole periods. */
    private static void placeDownwind(Camera camera, double step, Vector2d dest) {
        double cos = Math.cos(step * SECTOR);
        double sin = Math.sin(step * SECTOR);
        dest.set(
                (cos * camera.x() + sin * camera.z()) % PATTERN_PERIOD,
                (cos * camera.z() - sin * camera.x()) % PATTERN_PERIOD);
    }
}
