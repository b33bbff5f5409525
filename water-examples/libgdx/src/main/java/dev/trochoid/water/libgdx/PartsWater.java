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
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.harbour.Harbour;
import dev.trochoid.water.wave.Waves;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Set;

/** Sine, Gerstner and noise waves drawn by libGDX alone, from the library's chunks, mesh builder and uniforms. */
final class PartsWater implements Disposable {
    private static final WaterMesh DISC = WaterMesh.disc(70, 0.6);

    private final WaterSurface surface;
    private final ShaderProgram program = Shaders.compile(
            "parts.vert",
            Glsl.chunks(UniformStyle.PLAIN, Set.of(), "surface/vertex.glsl", "WaterMesh.block"),
            "parts.frag",
            Glsl.chunks(UniformStyle.PLAIN, Set.of(), "surface/pixel.glsl", "light.glsl", "view.glsl"));
    private final Mesh mesh =
            new Mesh(true, DISC.vertexCount(), DISC.indexCount(), com.badlogic.gdx.graphics.VertexAttribute.Position());
    private final ViewBlock viewBlock = new ViewBlock();
    private final WavesBlock wavesBlock = new WavesBlock();
    private final MeshBlock meshBlock = new MeshBlock();
    private final LightBlock lightBlock = new LightBlock();
    private final MaterialBlock materialBlock = new MaterialBlock();
    private final GdxUniforms uniforms = new GdxUniforms();

    PartsWater(Waves waves, WaterMaterial material) {
        surface = new WaterSurface(Harbour.water(waves));
        materialBlock.set(material);
        List<VertexAttribute> attributes = List.of(VertexAttribute.POSITION);
        mesh.setVertices(DISC.vertices(attributes, FloatBuffer.allocate(DISC.floatCount(attributes)))
                .array());
        mesh.setIndices(DISC.indices(ShortBuffer.allocate(DISC.indexCount())).array());
    }

    void render(Camera camera, WaterView view, Cubemap sky, double seconds) {
        surface.update(seconds);
        view.setCamera(camera.view.val, camera.projection.val);
        view.camera().setViewport((int) camera.viewportWidth, (int) camera.viewportHeight);
        program.bind();
        uniforms.set(program, viewBlock.set(view.camera(), Gdx.graphics.getBufferFormat().depth));
        uniforms.set(program, wavesBlock.set(surface, view.camera()));
        uniforms.set(program, meshBlock.set(DISC, Harbour.ORIGIN.x(), Harbour.ORIGIN.z(), view.camera()));
        uniforms.set(program, lightBlock.set(view, true));
        uniforms.set(program, materialBlock);
        // Unit 0 stays with the foam pattern, which these waves never show.
        sky.bind(1);
        program.setUniformi("u_sky", 1);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        mesh.render(program, GL20.GL_TRIANGLES);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    @Override
    public void dispose() {
        program.dispose();
        mesh.dispose();
    }
}
