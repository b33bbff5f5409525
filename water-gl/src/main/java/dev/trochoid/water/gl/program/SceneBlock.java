package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.WaterView;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The host's scene, as the chunks in {@code scene/} read it. Positions are in metres from the camera. */
public final class SceneBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterScene");
    private static final Member FROM_WINDOW = MEMBERS.mat4("waterFromWindow");
    private static final Member TO_WINDOW = MEMBERS.mat4("waterToWindow");
    private static final Member TO_SHADOW_MAP = MEMBERS.mat4("waterToShadowMap");
    private static final Member VIEWPORT = MEMBERS.vec4("waterViewport");
    private static final Member CAUSTIC_TILE = MEMBERS.vec4("waterCausticTile");
    private static final Member LAMPS = MEMBERS.vec4Array("waterLamps", 2 * HostScene.MAX_LIGHTS);
    private static final Member DRY_VOLUMES = MEMBERS.vec4Array("waterDryVolumes", 2 * HostScene.MAX_DRY_VOLUMES);
    private static final Member DRY_FACES = MEMBERS.vec4Array("waterDryFaces", HostScene.MAX_DRY_FACES);
    private static final Member LENS_PLANE = MEMBERS.vec4("waterLensPlane");
    private static final Member LENS_DOUBT = MEMBERS.vec3("waterLensDoubt");
    private static final Member LEVEL_AT_LENS = MEMBERS.scalar("waterLevelAtLens");
    private static final Member NEAR_STORED = MEMBERS.scalar("waterNearStored");
    private static final Member FAR_STORED = MEMBERS.scalar("waterFarStored");
    private static final Member DEPTH_ORDER = MEMBERS.scalar("waterDepthOrder");
    private static final Member SHADOW_ORDER = MEMBERS.scalar("waterShadowOrder");
    private static final Member REFRACTS = MEMBERS.scalar("waterRefracts");
    private static final Member DIMS = MEMBERS.scalar("waterDims");
    private static final Member CONTACT_FOAM = MEMBERS.scalar("waterContactFoam");
    private static final Member MIRROR_LEVEL = MEMBERS.scalar("waterMirrorLevel");
    private static final Member LAMP_COUNT = MEMBERS.scalar("waterLampCount");
    private static final Member DRY_COUNT = MEMBERS.scalar("waterDryCount");
    private static final Member CAUSTIC_TEXELS = MEMBERS.scalar("waterCausticTexelsPerMetre");
    private static final Member CAUSTIC_DEPTH = MEMBERS.scalar("waterCausticDepth");

    /** The block {@code WaterScene}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    private final Matrix4d precise = new Matrix4d();
    private final Matrix4f rounded = new Matrix4f();
    private final Vector4d face = new Vector4d();
    private int dryCount;

    /** A block of zeros, until {@link #set}. */
    public SceneBlock() {
        super(LAYOUT);
    }

    /** Takes a view, and the lower left corner of its viewport in pixels. */
    public SceneBlock set(WaterView view, int viewportX, int viewportY) {
        Camera camera = view.camera();
        HostScene scene = view.scene();
        precise.set(camera.preciseWindowToRelative())
                .scale(1.0 / camera.width(), 1.0 / camera.height(), 1)
                .translate(-viewportX, -viewportY, 0);
        put(FROM_WINDOW, rounded.set(precise));
        put(TO_WINDOW, rounded.set(precise.invert()));
        put(TO_SHADOW_MAP, rounded.set(scene.relativeToShadowMap(precise)));
        put(VIEWPORT, viewportX, viewportY, viewportX + camera.width(), viewportY + camera.height());
        put(NEAR_STORED, camera.nearStoredDepth());
        put(FAR_STORED, camera.farStoredDepth());
        put(DEPTH_ORDER, camera.isNearerGreater() ? -1 : 1);
        put(SHADOW_ORDER, scene.isShadowReversed() ? -1 : 1);
        put(REFRACTS, scene.isOn(Effect.REFRACTION) ? 1 : 0);
        put(DIMS, scene.isOn(Effect.DEPTH_DIMMING) ? 1 : 0);
        put(CONTACT_FOAM, scene.isOn(Effect.CONTACT_FOAM) ? 1 : 0);
        putLamps(scene.lights(), camera);
        putDryVolumes(scene.dryVolumes(), camera);
        return this;
    }

    private void putLamps(List<PointLight> lights, Camera camera) {
        int count = 0;
        for (int i = 0; i < lights.size(); i++) {
            PointLight light = lights.get(i);
            if (putIfSeen(LAMPS, 2 * count, light.position(), light.range(), camera)) {
                Vector3fc colour = light.colour();
                putElement(LAMPS, 2 * count + 1, colour.x(), colour.y(), colour.z(), 0);
                count++;
            }
        }
        put(LAMP_COUNT, count);
    }

    private void putDryVolumes(List<DryVolume> volumes, Camera camera) {
        dryCount = 0;
        int faces = 0;
        for (int i = 0; i < volumes.size(); i++) {
            DryVolume volume = volumes.get(i);
            if (putIfSeen(DRY_VOLUMES, 2 * dryCount, volume.position(), volume.radius(), camera)) {
                putElement(DRY_VOLUMES, 2 * dryCount + 1, faces, faces + volume.faceCount(), 0, 0);
                for (int j = 0; j < volume.faceCount(); j++) {
                    volume.face(j, face);
                    putElement(DRY_FACES, faces++, face.x, face.y, face.z, face.w);
                }
                dryCount++;
            }
        }
        put(DRY_COUNT, dryCount);
    }

    /** Writes a sphere about a world point, unless it is out of view. */
    private boolean putIfSeen(Member array, int index, Vector3dc centre, double radius, Camera camera) {
        double x = centre.x() - camera.x();
        double y = centre.y() - camera.y();
        double z = centre.z() - camera.z();
        boolean seen = camera.maySee(x - radius, y - radius, z - radius, x + radius, y + radius, z + radius);
        if (seen) {
            putElement(array, index, x, y, z, radius);
        }
        return seen;
    }

    /** Whether any dry volume may be in view. */
    public boolean hasDryVolumes() {
        return dryCount > 0;
    }

    /**
     * Takes what is known of the water at the near plane. Heights are in metres above the camera.
     *
     * @param level of the calm water
     * @param plane gives the height over the surface of a point on the lens
     * @param doubt the metres by which the drawn surface may differ from that height
     * @param extent the metres for which the water is taken to go on
     */
    public SceneBlock setLens(double level, Vector4dc plane, double doubt, double extent) {
        put(LENS_PLANE, plane.x(), plane.y(), plane.z(), plane.w());
        put(LENS_DOUBT, doubt, extent, 0);
        put(LEVEL_AT_LENS, level);
        return this;
    }

    /** Takes the height, in metres above the camera, of the plane that {@code waterMirror} was mirrored in. */
    public SceneBlock setMirrorLevel(double level) {
        put(MIRROR_LEVEL, level);
        return this;
    }

    /**
     * Lays {@code waterCausticMap} over the world.
     *
     * @param x a corner of one of its repeats, in metres from the camera
     * @param size its side in metres
     * @param texels its side in texels
     * @param depth the metres below the surface at which it shows the light
     */
    public SceneBlock setCausticTile(double x, double z, double size, int texels, double depth) {
        put(CAUSTIC_TILE, -x / size, -z / size, 1 / size, size);
        put(CAUSTIC_TEXELS, texels / size);
        put(CAUSTIC_DEPTH, depth);
        return this;
    }
}
