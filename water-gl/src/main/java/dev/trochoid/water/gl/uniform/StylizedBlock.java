package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.Blending;
import dev.trochoid.water.gl.material.NormalMap;
import dev.trochoid.water.gl.material.Srgb;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.StylizedCaustics;
import dev.trochoid.water.gl.view.Camera;
import org.joml.Matrix4f;

/**
 * A {@link Stylized} look at one instant, as {@code stylized.frag} reads it. Textures are placed about the camera in
 * double precision, so set it for each camera and frame.
 */
public final class StylizedBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterStyle");
    private static final Member PIXEL_TO_RELATIVE = MEMBERS.mat4("waterStyleUnproject");
    private static final Member SHALLOW = MEMBERS.vec3("waterStyleShallow");
    private static final Member FRESNEL_POWER = MEMBERS.scalar("waterStyleFresnelPower");
    private static final Member DEEP = MEMBERS.vec3("waterStyleDeep");
    private static final Member GLINTS = MEMBERS.scalar("waterStyleGlints");
    private static final Member FOAM = MEMBERS.vec3("waterStyleFoam");
    private static final Member EDGE_DEPTH = MEMBERS.scalar("waterStyleEdgeDepth");
    private static final Member CAUSTICS = MEMBERS.vec3("waterStyleCaustics");
    private static final Member FADE_DEPTH = MEMBERS.scalar("waterStyleFadeDepth");

    // Each of these places a texture: its coordinates at the camera, tiles a metre, and a normal map's strength.
    private static final Member FIRST_MAP = MEMBERS.vec4("waterStyleFirstMap");
    private static final Member SECOND_MAP = MEMBERS.vec4("waterStyleSecondMap");
    private static final Member TINT_MAP = MEMBERS.vec4("waterStyleTintMap");
    private static final Member LACE_MAP = MEMBERS.vec4("waterStyleLaceMap");
    private static final Member FIRST_CAUSTIC = MEMBERS.vec4("waterStyleFirstCaustic");
    private static final Member SECOND_CAUSTIC = MEMBERS.vec4("waterStyleSecondCaustic");

    private static final Member OPACITY = MEMBERS.scalar("waterStyleOpacity");
    private static final Member FOG_SHARE = MEMBERS.scalar("waterStyleFogShare");
    private static final Member CREST_START = MEMBERS.scalar("waterStyleCrestStart");
    private static final Member SPLIT = MEMBERS.scalar("waterStyleColourSplit");

    /** The block {@code WaterStyle}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    private static final double CAUSTIC_GAIN = 10;
    private static final double LACE_TILE = 4.5;
    private static final double LACE_SPEED = 0.15;

    /** Crests are measured in significant heights, and a lone wave's are at 0.35. */
    private static final double HIGHEST_CREST_START = 0.45;

    private static final double LOWEST_CREST_START = 0.03;
    private static final double NO_CREST = 1e9;

    private final Matrix4f unproject = new Matrix4f();

    /** Black, until {@link #set}. */
    public StylizedBlock() {
        super(LAYOUT);
    }

    /** Takes a look, at the time of a surface's last update. */
    public StylizedBlock set(Stylized style, WaterSurface surface, Camera camera) {
        double seconds = surface.time();
        put(SHALLOW, style.shallowColour(), 1);
        put(DEEP, style.deepColour(), 1);
        put(FOAM, style.foamColour(), 1);
        put(FRESNEL_POWER, style.fresnelPower());
        put(GLINTS, style.glints());
        put(EDGE_DEPTH, style.edgeFoam());
        double start = HIGHEST_CREST_START + style.crestFoam() * (LOWEST_CREST_START - HIGHEST_CREST_START);
        put(CREST_START, style.crestFoam() > 0 ? start : NO_CREST);
        put(OPACITY, style.opacity());
        put(FOG_SHARE, style.blending() == Blending.ADDITIVE ? 0 : 1);

        place(FIRST_MAP, style.firstNormalMap(), seconds, camera);
        place(SECOND_MAP, style.secondNormalMap(), seconds, camera);
        place(TINT_MAP, style.tintTile(), 0, 0, 0, camera);
        place(LACE_MAP, LACE_TILE, LACE_SPEED * seconds, 0, 0, camera);

        StylizedCaustics caustics = style.caustics();
        double way = caustics.speed() * caustics.tile() * seconds;
        put(CAUSTICS, caustics.colour(), CAUSTIC_GAIN * caustics.strength());
        put(SPLIT, caustics.colourSplit());
        put(FADE_DEPTH, caustics.fadeDepth());
        place(FIRST_CAUSTIC, caustics.tile(), 0.8 * way, 0.6 * way, 0, camera);
        place(SECOND_CAUSTIC, -caustics.tile(), -0.8 * way, -0.6 * way, 0, camera);
        return this;
    }

    /** For {@code Feature.STYLE_DEPTH}: takes the camera, and the viewport's corner in pixels. */
    public StylizedBlock setViewport(Camera camera, int viewportX, int viewportY) {
        put(
                PIXEL_TO_RELATIVE,
                unproject
                        .set(camera.windowToRelative())
                        .scale(1f / camera.width(), 1f / camera.height(), 1)
                        .translate(-viewportX, -viewportY, 0));
        return this;
    }

    private void put(Member member, Srgb colour, double gain) {
        put(
                member,
                gain * Srgb.decode(colour.red()),
                gain * Srgb.decode(colour.green()),
                gain * Srgb.decode(colour.blue()));
    }

    private void place(Member member, NormalMap map, double seconds, Camera camera) {
        double way = map.speed() * seconds;
        double radians = Math.toRadians(map.degrees());
        place(member, map.tile(), way * Math.cos(radians), way * Math.sin(radians), map.strength(), camera);
    }

    /** A negative tile mirrors the texture. It has moved by (movedX, movedZ) metres. */
    private void place(Member member, double tile, double movedX, double movedZ, double strength, Camera camera) {
        double u = (camera.x() - movedX) / tile;
        double v = (camera.z() - movedZ) / tile;
        put(member, u - Math.floor(u), v - Math.floor(v), 1 / tile, strength);
    }
}
