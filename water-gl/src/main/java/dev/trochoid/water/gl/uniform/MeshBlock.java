package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.Check;
import org.joml.Vector4d;

/** Where a mesh lies from the camera, and how fine it is. Set it for each camera and frame. */
public final class MeshBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterMesh");
    private static final Member FOCUS = MEMBERS.vec3("waterMeshFocus");
    private static final Member SPACING = MEMBERS.scalar("waterMeshSpacing");
    private static final Member LEVELS = MEMBERS.vec4Array("waterMeshLevels", EndlessMesh.LEVELS);

    /** The block {@code WaterMesh}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    private final Vector4d level = new Vector4d();

    /** A block of zeros, until it is set. */
    public MeshBlock() {
        super(LAYOUT);
    }

    /** Takes the endless mesh at its last update, for {@code surface/endless.glsl}. */
    public MeshBlock set(EndlessMesh mesh) {
        if (mesh.level(0, level).z == level.w) {
            throw new IllegalStateException("The mesh has no levels yet: call mesh.update first");
        }
        put(FOCUS, mesh.focus().x(), mesh.focus().y(), mesh.focus().z());
        for (int i = 0; i < EndlessMesh.LEVELS; i++) {
            mesh.level(i, level);
            putElement(LEVELS, i, level.x, level.y, level.z, 1 / (level.w - level.z));
        }
        return this;
    }

    /**
     * Takes a grid or disc centred on a world point, within ±10³⁰ m. A vertex's rest point is then its x and z plus {@code
     * waterMeshFocus.xz}, and its cell size is {@code waterMeshSpacing}.
     */
    public MeshBlock set(WaterMesh mesh, double centreX, double centreZ, Camera camera) {
        String cure = "give the world position of the mesh's centre in metres";
        double x = Check.coordinate("centreX", centreX, cure) - camera.x();
        put(FOCUS, x, 0, Check.coordinate("centreZ", centreZ, cure) - camera.z());
        put(SPACING, mesh.spacing());
        return this;
    }
}
