package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DepthTestAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.harbour.Grain;
import dev.trochoid.water.harbour.Model;
import dev.trochoid.water.harbour.Shape;
import java.util.List;
import org.joml.Matrix4d;

/** The harbour's models as libGDX's, sorted by finish. */
final class Models implements Disposable {
    final Array<ModelInstance> solid = new Array<>();
    final Array<ModelInstance> glowing = new Array<>();
    final Array<ModelInstance> glassy = new Array<>();

    private final List<Model> models;
    private final Array<ModelInstance> instances = new Array<>();
    private final Texture grain = grain();
    private final Matrix4d pose = new Matrix4d();

    Models(List<Model> models) {
        this.models = models;
        for (Model model : models) {
            Material material = new Material(ColorAttribute.createDiffuse(Color.WHITE));
            switch (model.finish()) {
                case SOLID -> solid.add(add(model.shape(), new Material(TextureAttribute.createDiffuse(grain))));
                case GLOWING -> glowing.add(add(model.shape(), material));
                case GLASSY -> {
                    material.set(new BlendingAttribute(Model.OPACITY), new DepthTestAttribute(false));
                    glassy.add(add(model.shape(), material));
                }
            }
        }
    }

    private static Texture grain() {
        Pixmap texels = new Pixmap(Grain.SIDE, Grain.SIDE, Pixmap.Format.RGBA8888);
        texels.setPixels(Grain.texels());
        Texture texture = new Texture(texels, true);
        texels.dispose();
        texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        return texture;
    }

    private ModelInstance add(Shape shape, Material material) {
        Mesh mesh = new Mesh(
                true,
                shape.vertices().length / Shape.STRIDE,
                shape.indices().length,
                VertexAttribute.Position(),
                VertexAttribute.Normal(),
                VertexAttribute.ColorUnpacked(),
                VertexAttribute.TexCoords(0));
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        builder.part("", mesh.setVertices(shape.vertices()).setIndices(shape.indices()), GL20.GL_TRIANGLES, material);
        instances.add(new ModelInstance(builder.end()));
        return instances.peek();
    }

    /** Puts each where the harbour has it now. */
    void update() {
        for (int i = 0; i < instances.size; i++) {
            pose.translation(models.get(i).position())
                    .rotate(models.get(i).orientation())
                    .get(instances.get(i).transform.val);
        }
    }

    @Override
    public void dispose() {
        instances.forEach(instance -> instance.model.dispose());
        grain.dispose();
    }
}
