package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Attributes;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.trochoid.water.gl.shader.Dialect;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import java.util.Set;
import org.joml.Vector3fc;

/**
 * libGDX's default shader with the water's fog added. Give it to the {@code ModelBatch} of the transparent models that
 * are drawn after the water.
 */
public final class GdxSubmerged extends DefaultShaderProvider {
    private final GdxWater water;
    private final GdxUniforms uniforms = new GdxUniforms();
    private final ViewBlock viewBlock = new ViewBlock();
    private final LightBlock lightBlock = new LightBlock();
    private final MaterialBlock materialBlock = new MaterialBlock();
    private final Matrix4 fromClip = new Matrix4();
    private final Vector3 place = new Vector3();

    public GdxSubmerged(GdxWater water) {
        this.water = water;
        config.vertexShader = wrap(DefaultShader.getDefaultVertexShader(), "submerged.vert");
        config.fragmentShader = Glsl.chunks(UniformStyle.PLAIN, Set.of(), "underwater.glsl")
                + wrap(DefaultShader.getDefaultFragmentShader(), "submerged.frag");
    }

    /** The file has the line {@code #include engine}, and a {@code main} that calls the engine's. */
    private static String wrap(String engines, String file) {
        String renamed = engines.replace("void main(", "void engineMain(").replace("gl_FragColor", "fragmentColour");
        return Gdx.files
                .classpath("dev/trochoid/water/libgdx/" + file)
                .readString("UTF-8")
                .replace("#include engine", renamed);
    }

    @Override
    protected Shader createShader(Renderable first) {
        // libGDX puts these before every source, and this one must begin with its own #version.
        String vertexStart = ShaderProgram.prependVertexCode;
        String fragmentStart = ShaderProgram.prependFragmentCode;
        ShaderProgram.prependVertexCode = "";
        ShaderProgram.prependFragmentCode = "";
        try {
            return compile(first);
        } finally {
            ShaderProgram.prependVertexCode = vertexStart;
            ShaderProgram.prependFragmentCode = fragmentStart;
        }
    }

    private Shader compile(Renderable first) {
        return new DefaultShader(first, config, Dialect.GL_330.header() + DefaultShader.createPrefix(first, config)) {
            @Override
            public void begin(Camera eye, RenderContext state) {
                super.begin(eye, state);
                uniforms.set(program, viewBlock.set(water.view(eye).camera(), Gdx.graphics.getBufferFormat().depth));
                uniforms.set(program, lightBlock.set(water.view(), true));
                uniforms.set(program, materialBlock.set(water.handle().material()));
                fromClip.set(eye.view)
                        .setTranslation(0, 0, 0)
                        .mulLeft(eye.projection)
                        .inv();
                program.setUniformMatrix("u_fromClip", fromClip);
                Vector3fc ambient = water.ambient();
                program.setUniformf("u_skylight", ambient.x(), ambient.y(), ambient.z());
            }

            @Override
            public void render(Renderable part, Attributes attributes) {
                part.worldTransform.getTranslation(place);
                program.setUniformf(
                        "u_surfaceHeight", water.sightline(camera, place).surfaceHeight());
                super.render(part, attributes);
            }
        };
    }
}
