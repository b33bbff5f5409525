package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.PointLight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Draws a world's actors: the host's opaque geometry. */
final class PropPainter implements Painter, AutoCloseable {
    private static final int MOST_LAMPS = 4;

    private final float[] lamps = new float[6 * MOST_LAMPS];
    private final Program program = new Program("prop");
    private final Program depthOnly = new Program("depth");
    private final Map<Shape, Mesh> meshes = new HashMap<>();
    private final List<Label> labels = new ArrayList<>();
    private final Vector3d eye = new Vector3d();
    private final Matrix4d toClip = new Matrix4d();
    private final Matrix4d fromEye = new Matrix4d();
    private final Matrix4f model = new Matrix4f();
    private final Matrix4f toShadowMap = new Matrix4f();
    private Program inUse = program;
    private int shadowTexture;

    /** Fills the bound shadow map, which later paintings then read. */
    void castShadows(World world, Matrix4fc lightViewProjection, int texture) {
        toShadowMap.set(lightViewProjection);
        shadowTexture = texture;
        inUse = depthOnly.use().set("viewProjection", lightViewProjection);
        drawActors(world);
    }

    void clearShadows() {
        shadowTexture = 0;
    }

    /** The matrix takes positions measured from the camera. */
    void paint(World world, Matrix4fc viewProjection, Daylight daylight, float[] skyLight) {
        toClip.set(viewProjection);
        glBindTexture(GL_TEXTURE_2D, shadowTexture);
        inUse = program.use()
                .set("shadowed", shadowTexture)
                .set("toShadowMap", toShadowMap)
                .set("viewProjection", viewProjection)
                .set("towardLight", daylight.direction())
                .set("lightColour", daylight.colour())
                .set("extinction", daylight.extinction())
                .set("skyLight", skyLight);
        setLamps(world);
        drawActors(world);
    }

    private void setLamps(World world) {
        int count = Math.min(world.lamps().size(), MOST_LAMPS);
        for (int i = 0; i < count; i++) {
            PointLight lamp = world.lamps().get(i);
            for (int axis = 0; axis < 3; axis++) {
                lamps[6 * i + axis] = (float)
                        (lamp.position().get(axis) - world.camera().position().get(axis));
                lamps[6 * i + 3 + axis] = lamp.colour().get(axis);
            }
        }
        program.set("lamps", lamps).set("lampCount", count);
    }

    private void drawActors(World world) {
        labels.clear();
        eye.set(world.camera().position());
        glEnable(GL_DEPTH_TEST);
        for (Actor actor : world.actors()) {
            actor.draw(world.surface(), this);
        }
        glDisable(GL_DEPTH_TEST);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // substances.glsl follows the order of Substance.
    public void draw(Shape shape, Matrix4dc pose) {
        inUse.set("substance", shape.substance().ordinal());
        inUse.set("model", model.set(pose.translateLocal(-eye.x, -eye.y, -eye.z, fromEye)));
        meshes.computeIfAbsent(shape, unused -> new Mesh()).draw(shape);
    }

    @Override
    public void label(String text, double x, double y, double z) {
        Vector4d clip = toClip.transform(new Vector4d(x - eye.x, y - eye.y, z - eye.z, 1));
        if (Math.max(Math.abs(clip.x), Math.abs(clip.y)) < clip.w) {
            labels.add(new Label(text, 0.5 + 0.5 * clip.x / clip.w, 0.5 - 0.5 * clip.y / clip.w));
        }
    }

    /** Those in view at the last painting. */
    List<Label> labels() {
        return labels;
    }

    /** Frees the meshes of the shapes drawn so far. */
    void forgetShapes() {
        meshes.values().forEach(Mesh::close);
        meshes.clear();
    }

    @Override
    public void close() {
        forgetShapes();
        program.close();
        depthOnly.close();
    }
}
