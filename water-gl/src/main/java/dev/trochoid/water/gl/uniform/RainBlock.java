package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.weather.Rain;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The weather, as {@code rain.glsl} and each chunk under {@code rain/} read it. */
public final class RainBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterRain");
    private static final Member SHELTER_MATRIX = MEMBERS.mat4("waterShelterMatrix");
    private static final Member ORIGIN = MEMBERS.vec3("waterRainOrigin");
    private static final Member CLOCK = MEMBERS.scalar("waterRainClock");
    private static final Member VELOCITY = MEMBERS.vec3("waterRainVelocity");
    private static final Member INTENSITY = MEMBERS.scalar("waterRainIntensity");
    private static final Member RING_CLOCKS = MEMBERS.vec4("waterRainRingClocks");
    private static final Member RING_STRENGTHS = MEMBERS.vec4("waterRainRingStrengths");
    private static final Member RUFFLE_SHIFTS = MEMBERS.vec4("waterRainRuffleShifts");
    private static final Member DRIFT = MEMBERS.vec2("waterRainDrift");
    private static final Member RUFFLE = MEMBERS.scalar("waterRainRuffle");
    private static final Member RING_VARIANCE = MEMBERS.scalar("waterRainRingVariance");
    private static final Member WETNESS = MEMBERS.scalar("waterRainWetness");
    private static final Member PUDDLE_LEVEL = MEMBERS.scalar("waterRainPuddleLevel");
    private static final Member RUNOFF = MEMBERS.scalar("waterRainRunoff");
    private static final Member ACTIVE = MEMBERS.scalar("waterRainActive");
    private static final Member BEAD_CLOCK = MEMBERS.scalar("waterRainBeadClock");
    private static final Member BEAD_COVER = MEMBERS.scalar("waterRainBeadCover");
    private static final Member RUFFLE_VARIANCE = MEMBERS.scalar("waterRainRuffleVariance");
    private static final Member SHELTER_TEXEL = MEMBERS.scalar("waterShelterTexel");

    /** The block {@code WaterRain}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    // Every pattern in the shaders repeats after these metres, seconds and rings, so a float holds the remainder.
    private static final double PERIOD_METRES = 64;
    private static final double PERIOD_SECONDS = 256;
    private static final double PERIOD_RINGS = 64;

    private static final double[] RINGS_A_SECOND = {1.15, 1.0, 1.35, 1.55};
    private static final double[] RING_SLOPES = {1.2, 1.0, 0.87, 0.75};

    /** A layer's mean square slope over the square of its steepest, as rendered from the generated texture. */
    private static final double RING_FILL = 0.00094;

    private static final double BEADS_A_SECOND = 100.0 / 256;

    /** The share of a surface that beads cover in a downpour, which is all that is left of them far off. */
    private static final double BEAD_FILL = 0.097;

    /** Ripples on a puddle cross this many of their tiles for each metre that the air moves. */
    private static final double RUFFLE_TILES_A_METRE = 0.035;

    private final Vector3f vector = new Vector3f();
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f toMap = new Matrix4f();

    /** Dry weather, until {@link #set}. */
    public RainBlock() {
        super(LAYOUT);
    }

    /** Takes the rain, with no shelter, for shaders whose positions are the world's. */
    public RainBlock set(Rain rain) {
        return set(rain, null, 0, 0, 0);
    }

    /**
     * Takes the rain, for shaders whose positions are measured from a world point, within ±10³⁰ m: the host's shifted origin, or its
     * camera.
     *
     * @param shelter the camera through which {@code waterShelterMap} was drawn, or null if all stands in the open
     */
    public RainBlock set(Rain rain, @Nullable Shelter shelter, double originX, double originY, double originZ) {
        String cure = "give the world position of the shader's (0, 0, 0) in metres";
        put(
                ORIGIN,
                wrap(Check.coordinate("originX", originX, cure), PERIOD_METRES),
                wrap(Check.coordinate("originY", originY, cure), PERIOD_METRES),
                wrap(Check.coordinate("originZ", originZ, cure), PERIOD_METRES));
        put(CLOCK, wrap(rain.time(), PERIOD_SECONDS));
        put(VELOCITY, rain.velocity(vector));
        put(INTENSITY, rain.intensity());
        put(WETNESS, rain.wetness());
        put(PUDDLE_LEVEL, rain.puddleLevel());
        put(RUNOFF, rain.runoff());
        put(ACTIVE, rain.isDry() ? 0 : 1);
        put(BEAD_CLOCK, wrap(rain.time() * BEADS_A_SECOND, 1));
        put(BEAD_COVER, BEAD_FILL * (0.6 * rain.wetness() + 0.4 * rain.intensity()));
        putRings(rain);
        putWind(rain);
        put(SHELTER_TEXEL, shelter == null ? 0 : shelter.texelSize());
        if (shelter == null) {
            // Every point then falls on the map's corner, which counts as outside.
            put(SHELTER_MATRIX, toMap.zero());
        } else {
            shelter.projectionMatrix(toMap).mul(shelter.viewMatrix(originX, originY, originZ, view));
            put(SHELTER_MATRIX, toMap.scaleLocal(0.5f).translateLocal(0.5f, 0.5f, 0.5f));
        }
        return this;
    }

    private void putRings(Rain rain) {
        put(RING_CLOCKS, ringClock(rain, 0), ringClock(rain, 1), ringClock(rain, 2), ringClock(rain, 3));
        // The shader weights each drop of the first two layers by 1 to 2.
        put(RING_STRENGTHS, ringSlope(rain, 0) / 1.5, ringSlope(rain, 1) / 1.5, ringSlope(rain, 2), ringSlope(rain, 3));
        double squares = 0;
        for (int layer = 0; layer < RING_SLOPES.length; layer++) {
            squares += ringSlope(rain, layer) * ringSlope(rain, layer);
        }
        put(RING_VARIANCE, RING_FILL * squares);
    }

    private static double ringClock(Rain rain, int layer) {
        return wrap(rain.time() * RINGS_A_SECOND[layer], PERIOD_RINGS);
    }

    /** Each layer comes in over its own quarter of the intensity; the root makes drizzle's few rings plain to see. */
    private static double ringSlope(Rain rain, int layer) {
        return RING_SLOPES[layer] * Math.sqrt(Math.max(0, Math.min(1, 4 * rain.intensity() - layer)));
    }

    private void putWind(Rain rain) {
        put(DRIFT, wrap(rain.driftX(), PERIOD_METRES), wrap(rain.driftZ(), PERIOD_METRES));
        double slope = 0.12 * rain.windSpeed() / (rain.windSpeed() + 8);
        put(RUFFLE, slope);
        put(RUFFLE_VARIANCE, 0.3 * slope * slope);
        // Two trains run either side of the wind, so that their sum changes shape and does not merely slide.
        double x = -RUFFLE_TILES_A_METRE * rain.driftX();
        double z = -RUFFLE_TILES_A_METRE * rain.driftZ();
        put(RUFFLE_SHIFTS, wrap(x + 0.5 * z, 1), wrap(z - 0.5 * x, 1), wrap(x - 0.5 * z, 1), wrap(z + 0.5 * x, 1));
    }

    private static double wrap(double value, double period) {
        return value - period * Math.floor(value / period);
    }
}
