package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;

/**
 * How the water in one view meets the host's scene; from {@link WaterView#scene()}. Every {@link Effect} is on at first
 * and needs nothing but the bound framebuffer. Shadows, lamps, a planar reflection, dry volumes and motion vectors cost
 * nothing until they are given. Textures are names of single-sampled {@code GL_TEXTURE_2D}s, and 0 means none.
 */
public final class HostScene {
    /** The most lamps in a scene. */
    public static final int MAX_LIGHTS = 8;

    /** The most dry volumes in a scene. */
    public static final int MAX_DRY_VOLUMES = 16;

    /** The most faces of all dry volumes together. */
    public static final int MAX_DRY_FACES = 256;

    private final Camera camera;
    private final Set<Effect> effects = EnumSet.allOf(Effect.class);
    private final List<PointLight> lights = new ArrayList<>();
    private final List<PointLight> lightsToRead = Collections.unmodifiableList(lights);
    private final List<DryVolume> dryVolumes = new ArrayList<>();
    private final List<DryVolume> dryVolumesToRead = Collections.unmodifiableList(dryVolumes);
    private final Matrix4d toShadowMap = new Matrix4d();
    private int shadowTexture;
    private boolean shadowReversed;
    private int mirrorTexture;
    private double mirrorLevel;
    private int motionTexture;

    HostScene(Camera camera) {
        this.camera = camera;
    }

    /** Turns an effect on, the default, or off. With all of them off, the renderer neither copies nor reads the scene. */
    public HostScene set(Effect effect, boolean on) {
        Objects.requireNonNull(effect, "effect");
        if (on) {
            effects.add(effect);
        } else {
            effects.remove(effect);
        }
        return this;
    }

    /** Turns every effect on or off. */
    public HostScene setAll(boolean on) {
        effects.clear();
        if (on) {
            Collections.addAll(effects, Effect.values());
        }
        return this;
    }

    /** As {@link #setShadowMap(int, Matrix4fc, DepthConvention)}, for GL's standard depth. */
    public HostScene setShadowMap(int texture, Matrix4fc lightViewProjection) {
        return setShadowMap(texture, lightViewProjection, DepthConvention.STANDARD);
    }

    /**
     * Hands in the sun's shadow map. Shadows put out glitter, caustics and shafts, and darken foam and the water's own
     * colour. Beyond the map all is lit.
     *
     * @param texture a depth texture; its own filter and compare mode do not matter
     * @param lightViewProjection the matrix that drew the map, from the same space as the view matrix
     * @param convention where that matrix puts its planes; {@code AUTOMATIC} counts as {@code STANDARD}
     */
    public HostScene setShadowMap(int texture, Matrix4fc lightViewProjection, DepthConvention convention) {
        Checks.textureOrNone("texture", texture);
        if (!lightViewProjection.isFinite()) {
            throw Check.refusal("an entry of lightViewProjection", Double.NaN, "finite", "look at the light's bounds");
        }
        double depthScale = convention.isZeroToOne(false) ? 1 : 0.5;
        toShadowMap.set(lightViewProjection).assume(0);
        toShadowMap.scaleLocal(0.5, 0.5, depthScale).translateLocal(0.5, 0.5, 1 - depthScale);
        shadowReversed = convention.isReversed(false);
        shadowTexture = texture;
        return this;
    }

    /** Takes the shadow map away. */
    public HostScene clearShadowMap() {
        shadowTexture = 0;
        return this;
    }

    /**
     * Hands in the scene as a mirrored camera saw it. Waters within 1 m of the mirror's level show it in place of
     * screen reflections. The texture may have any size, and is encoded as the view's target is. Clear it to (0, 0, 0,
     * 0) and draw with an alpha of 1: where alpha is 0, the water mirrors its own sky.
     */
    public HostScene setPlanarReflection(int texture, MirrorCamera mirror) {
        double level = mirror.level();
        mirrorTexture = Checks.textureOrNone("texture", texture);
        mirrorLevel = level;
        return this;
    }

    /** Takes the planar reflection away. */
    public HostScene clearPlanarReflection() {
        mirrorTexture = 0;
        return this;
    }

    /**
     * Asks for motion vectors. Where water shows, each render writes to the texture's red and green how far that water
     * has moved across the viewport since the view's last render, as a share of its width and height. Other texels are
     * left as they are.
     *
     * @param texture of a float format and exactly the viewport's size, or 0, the default, for none
     */
    public HostScene setMotionTarget(int texture) {
        motionTexture = Checks.textureOrNone("texture", texture);
        return this;
    }

    /** Adds a lamp, up to {@value #MAX_LIGHTS}. One that is there already is not added again. */
    public HostScene add(PointLight light) {
        if (!lights.contains(Objects.requireNonNull(light, "light"))) {
            Check.range("the number of lights", lights.size() + 1, 1, MAX_LIGHTS, "remove those far from the camera");
            lights.add(light);
        }
        return this;
    }

    /** Removes a lamp, if it is there. */
    public HostScene remove(PointLight light) {
        lights.remove(light);
        return this;
    }

    /**
     * Adds a dry volume, up to {@value #MAX_DRY_VOLUMES} with {@value #MAX_DRY_FACES} faces in all. They may overlap.
     * One that is there already is not added again.
     */
    public HostScene add(DryVolume volume) {
        if (!dryVolumes.contains(volume)) {
            String cure = "remove those far from the camera";
            int faces = volume.faceCount();
            for (int i = 0; i < dryVolumes.size(); i++) {
                faces += dryVolumes.get(i).faceCount();
            }
            Check.range("the number of dry volumes", dryVolumes.size() + 1, 1, MAX_DRY_VOLUMES, cure);
            Check.range("the number of their faces", faces, 0, MAX_DRY_FACES, cure + ", or use coarser hulls");
            dryVolumes.add(volume);
        }
        return this;
    }

    /** Removes a dry volume, if it is there. */
    public HostScene remove(DryVolume volume) {
        dryVolumes.remove(volume);
        return this;
    }

    /** Whether an effect is on. */
    public boolean isOn(Effect effect) {
        return effects.contains(effect);
    }

    /** The lamps; a live list. */
    public List<PointLight> lights() {
        return lightsToRead;
    }

    /** The dry volumes; a live list. */
    public List<DryVolume> dryVolumes() {
        return dryVolumesToRead;
    }

    /** The shadow map, or 0. */
    public int shadowTexture() {
        return shadowTexture;
    }

    /** From metres about the camera to the shadow map's texture coordinates and stored depth. */
    public Matrix4dc relativeToShadowMap(Matrix4d dest) {
        return toShadowMap.translate(camera.eye(), dest);
    }

    /** Whether the shadow map stores more for what is nearer the sun. */
    public boolean isShadowReversed() {
        return shadowReversed;
    }

    /** The planar reflection, or 0. */
    public int mirrorTexture() {
        return mirrorTexture;
    }

    /** The world height of the planar reflection's mirror, in metres. */
    public double mirrorLevel() {
        return mirrorLevel;
    }

    /** The target of motion vectors, or 0. */
    public int motionTexture() {
        return motionTexture;
    }
}
