package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Coarse;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.FlowMap;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import org.joml.Vector3f;

/** A water's current and the place of its river. Set it for each camera and frame. */
public final class FlowBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterFlow");
    private static final Member RIVER_ORIGIN = MEMBERS.vec4("waterRiverOrigin");
    private static final Member ORIGIN = MEMBERS.vec2("waterFlowOrigin");
    private static final Member UNIFORM = MEMBERS.vec2("waterUniformCurrent");
    private static final Member MAP_SCALE = MEMBERS.vec2("waterFlowMapScale");
    private static final Member MAP_OFFSET = MEMBERS.vec2("waterFlowMapOffset");
    private static final Member CLOCK = MEMBERS.scalar("waterFlowClock");
    private static final Member LIFE = MEMBERS.scalar("waterFlowLife");

    private static final Member WAVE_CLIMB = MEMBERS.scalar("waterRiverWaveClimb");
    private static final Member MOUTH_LEVEL = MEMBERS.scalar("waterRiverMouthLevel");

    /** The block {@code WaterFlow}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** Seconds that a copy of a pattern rides the current. Longer would shear it, and shorter would boil. */
    private static final double LIFE_SECONDS = 1.6;

    /** Each life moves the pattern by whole metres, so it repeats after this many: about seven minutes. */
    private static final double LIVES_IN_A_LOOP = WindBlock.PATTERN_PERIOD;

    private final Vector3f velocity = new Vector3f();

    /** Still water, until {@link #set}. */
    public FlowBlock() {
        super(LAYOUT);
    }

    /** Takes a surface at its last update. A {@link FlowMap} goes to the sampler {@code waterFlowMap}, linear and clamped. */
    public FlowBlock set(WaterSurface surface, Camera camera) {
        double lives = surface.time() / LIFE_SECONDS;
        put(CLOCK, lives - LIVES_IN_A_LOOP * Math.floor(lives / LIVES_IN_A_LOOP));
        put(LIFE, LIFE_SECONDS);

        put(WAVE_CLIMB, RiverGrid.WAVE_CLIMB);
        put(MOUTH_LEVEL, surface.water().level() - camera.y());
        put(ORIGIN, camera.x() % WindBlock.PATTERN_PERIOD, camera.z() % WindBlock.PATTERN_PERIOD);
        Current current = surface.water().current();
        current.velocity(camera.x(), camera.z(), surface.time(), velocity);
        put(UNIFORM, velocity.x, velocity.z);
        put(MAP_SCALE, 0, 0);
        if (current instanceof FlowMap map) {
            put(MAP_SCALE, 1 / (map.spacing() * map.columns()), 1 / (map.spacing() * map.rows()));
            put(
                    MAP_OFFSET,
                    ((camera.x() - map.cornerX()) / map.spacing() + 0.5) / map.columns(),
                    ((camera.z() - map.cornerZ()) / map.spacing() + 0.5) / map.rows());
        }
        River river = surface.water().river();
        if (river != null) {
            double x = river.outline().minX() - camera.x();
            double z = river.outline().minZ() - camera.z();
            put(RIVER_ORIGIN, Coarse.of(x), Coarse.of(z), x - Coarse.of(x), z - Coarse.of(z));
        }
        return this;
    }
}
