package dev.trochoid.water.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.trochoid.water.harbour.Grain;
import dev.trochoid.water.harbour.Model;
import dev.trochoid.water.harbour.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** The harbour's models as the engine's geometries. */
final class Models {
    final Node node = new Node("models");
    final List<JmeSubmerged> fogs = new ArrayList<>();

    private final List<Model> models;
    private final Quaternion rotation = new Quaternion();

    Models(AssetManager assets, List<Model> models, JmeWater... waters) {
        this.models = models;
        assets.registerLocator("/", JmeSubmerged.Locator.class);
        Material solid = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        solid.setBoolean("UseVertexColor", true);
        solid.setTexture("DiffuseMap", grain());
        Material glowing = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        glowing.setBoolean("VertexColor", true);
        Material glassy = new Material(assets, "dev/trochoid/water/jme3/Glassy.j3md");
        glassy.setFloat("Opacity", Model.OPACITY);
        for (Model model : models) {
            Geometry geometry = new Geometry(model.finish().name(), mesh(model.shape()));
            switch (model.finish()) {
                case SOLID -> {
                    geometry.setMaterial(solid);
                    geometry.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
                }
                case GLOWING -> geometry.setMaterial(glowing);
                case GLASSY -> {
                    geometry.setMaterial(glassy);
                    geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
                    fogs.add(JmeSubmerged.addTo(geometry, waters));
                }
            }
            node.attachChild(geometry);
        }
    }

    private static Texture grain() {
        Texture2D texture =
                new Texture2D(new Image(Image.Format.RGBA8, Grain.SIDE, Grain.SIDE, Grain.texels(), ColorSpace.sRGB));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    private static Mesh mesh(Shape shape) {
        float[] colours = column(shape, 6, 4);
        ColorRGBA colour = new ColorRGBA();
        for (int i = 0; i < colours.length; i += 4) {
            colour.setAsSrgb(colours[i], colours[i + 1], colours[i + 2], 1);
            System.arraycopy(colour.getColorArray(), 0, colours, i, 4);
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, column(shape, 0, 3));
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, column(shape, 3, 3));
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours);
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, column(shape, 10, 2));
        mesh.setBuffer(VertexBuffer.Type.Index, 3, shape.indices());
        mesh.updateBound();
        return mesh;
    }

    private static float[] column(Shape shape, int offset, int size) {
        float[] values = new float[shape.vertices().length / Shape.STRIDE * size];
        for (int i = 0; i < values.length; i++) {
            values[i] = shape.vertices()[i / size * Shape.STRIDE + offset + i % size];
        }
        return values;
    }

    /** Puts each where the harbour has it now. */
    void update() {
        for (int i = 0; i < models.size(); i++) {
            Vector3dc at = models.get(i).position();
            Quaterniondc turn = models.get(i).orientation();
            rotation.set((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
            node.getChild(i).setLocalTranslation((float) at.x(), (float) at.y(), (float) at.z());
            node.getChild(i).setLocalRotation(rotation);
        }
    }
}
