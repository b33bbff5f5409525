package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.view.WaterView;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Set;

/** Sine, Gerstner and noise waves drawn by libGDX alone, from the library's chunks, mesh builder and uniforms. */
final class PartsWater implements Disposable {
    private static final WaterMesh DISC = WaterMesh.disc(70, 0.6);

    private final WaterSurface surface;
    private final ShaderProgram program = Shaders.compile(
            "parts",
            Glsl.chunks(UniformStyle.PLAIN, Set.of(), "surface/vertex.glsl", "WaterMesh.block"),
            Glsl.chunks(UniformStyle.PLAIN, Set.of(), "surface/pixel.glsl", "light.glsl", "view.glsl"));
    private final Mesh mesh =
            new Mesh(true, DISC.vertexCount(), DISC.indexCount(), com.badlogic.gdx.graphics.VertexAttribute.Position());
    private final ViewBlock viewBlock = new ViewBlock();
    private final WavesBlock wavesBlock = new WavesBlock();
    private final MeshBlock meshBlock = new MeshBlock();
    private final LightBlock lightBlock = new LightBlock();
    private final MaterialBlock materialBlock = new MaterialBlock();
    private final float[] values = new float[WavesBlock.LAYOUT.sizeInBytes() / Float.BYTES];

    PartsWater(WaterSurface surface, WaterMaterial material) {
        this.surface = surface;
        materialBlock.set(material);
        List<VertexAttribute> attributes = List.of(VertexAttribute.POSITION);
        mesh.setVertices(DISC.vertices(attributes, FloatBuffer.allocate(DISC.floatCount(attributes)))
                .array());
        mesh.setIndices(DISC.indices(ShortBuffer.allocate(DISC.indexCount())).array());
    }

    void render(Camera camera, WaterView view, Cubemap sky) {
        view.setCamera(camera.view.val, camera.projection.val);
        view.camera().setViewport((int) camera.viewportWidth, (int) camera.viewportHeight);
        program.bind();
        set(viewBlock.set(view.camera(), Gdx.graphics.getBufferFormat().depth));
        set(wavesBlock.set(surface, view.camera()));
        set(meshBlock.set(DISC, 0, 0, view.camera()));
        set(lightBlock.set(view, true));
        set(materialBlock);
        // Unit 0 stays with the foam pattern, which these waves never show.
        sky.bind(1);
        program.setUniformi("u_sky", 1);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        mesh.render(program, GL20.GL_TRIANGLES);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    private void set(UniformBlock block) {
        for (Member member : block.layout().members()) {
            // The compiler drops what this shader does not read, and GL ignores the location -1.
            int location = program.fetchUniformLocation(member.name(), false);
            block.get(member, values);
            switch (member.type()) {
                case FLOAT -> program.setUniform1fv(location, values, 0, member.floats());
                case VEC2 -> program.setUniform2fv(location, values, 0, member.floats());
                case VEC3 -> program.setUniform3fv(location, values, 0, member.floats());
                case VEC4 -> program.setUniform4fv(location, values, 0, member.floats());
                case MAT4 -> program.setUniformMatrix4fv(location, values, 0, member.floats());
            }
        }
    }

    @Override
    public void dispose() {
        program.dispose();
        mesh.dispose();
    }
}
