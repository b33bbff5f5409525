package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.math.Seeds;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** A sky and its sun, as the programs that bake and draw the sky read them. */
public final class SkyBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterSky");
    private static final Member RAYS = MEMBERS.mat4("waterSkyRays");
    private static final Member CUBE_AXES = MEMBERS.mat4("waterCubeAxes");
    private static final Member SUN = MEMBERS.vec3("waterSkySun");
    private static final Member AEROSOL = MEMBERS.scalar("waterAerosol");
    private static final Member SUN_POWER = MEMBERS.vec3("waterSunPower");
    private static final Member OVERCAST = MEMBERS.scalar("waterOvercast");
    private static final Member MOON_POWER = MEMBERS.vec3("waterMoonPower");
    private static final Member CLOUD_COVER = MEMBERS.scalar("waterCloudCover");
    private static final Member KEY_DIRECTION = MEMBERS.vec3("waterKeyDirection");
    private static final Member KEY_SHARE = MEMBERS.scalar("waterKeyShare");
    private static final Member KEY_POWER = MEMBERS.vec3("waterKeyPower");
    private static final Member CLOUD_THRESHOLD = MEMBERS.scalar("waterCloudThreshold");
    private static final Member DECK_LIGHT = MEMBERS.vec3("waterDeckLight");
    private static final Member BRIGHTNESS = MEMBERS.scalar("waterSkyBrightness");
    private static final Member CLOUD_OFFSET = MEMBERS.vec2("waterCloudOffset");
    private static final Member CUBE_ENCODED = MEMBERS.scalar("waterCubeEncoded");
    private static final Member STARLIGHT = MEMBERS.scalar("waterStarlight");

    /** The block {@code WaterSky}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    private final Daylight daylight = new Daylight();
    private final Matrix4f axes = new Matrix4f();
    private final Matrix4f parallel = new Matrix4f();

    /** Darkness, until {@link #set}. */
    public SkyBlock() {
        super(LAYOUT);
    }

    /** Takes the camera, which only drawing the sky needs. An orthographic one sees a single direction. */
    public SkyBlock setCamera(Camera camera) {
        Vector3fc forward = camera.forward();
        put(RAYS, camera.isOrthographic() ? parallel.zero().setTranslation(forward) : camera.rays());
        return this;
    }

    /** Takes a sky and the unit direction to the sun. */
    public SkyBlock set(Sky sky, Vector3fc towardSun) {
        daylight.set(sky, towardSun);
        double cover = sky.cloudCover();
        put(SUN, towardSun);
        put(AEROSOL, daylight.aerosol());
        put(SUN_POWER, daylight.sunAboveAir());
        put(MOON_POWER, daylight.moonAboveAir());
        put(OVERCAST, 1 - daylight.unclouded());
        put(CLOUD_COVER, cover);
        put(KEY_DIRECTION, daylight.direction());
        put(KEY_SHARE, daylight.unclouded());
        put(KEY_POWER, daylight.isNight() ? daylight.moonAboveAir() : daylight.sunAboveAir());
        put(CLOUD_THRESHOLD, 0.59 - 0.42 * cover - 0.63 * Math.pow(cover, 9));
        put(BRIGHTNESS, sky.brightness());
        put(CLOUD_OFFSET, Seeds.unit(sky.cloudSeed(), 0), Seeds.unit(sky.cloudSeed(), 1));
        put(CUBE_AXES, axes.set(sky.cubeAxes()));
        put(CUBE_ENCODED, sky.isDisplayEncoded() ? 1 : 0);
        put(STARLIGHT, daylight.moonAboveAir().z());
        double day = Math.sqrt(Math.max(0, towardSun.y() + 0.1));
        double deck =
                0.52 * sky.brightness() * day + 0.12 * daylight.moonAboveAir().z();
        put(DECK_LIGHT, 0.86 * deck, 0.97 * deck, 1.1 * deck);
        return this;
    }
}
