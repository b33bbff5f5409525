package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.trochoid.water.gl.shader.Dialect;

/** Compiles this example's own shader files, each after the text given for its stage. */
final class Shaders {
    private Shaders() {}

    static ShaderProgram compile(String name, String vertexChunks, String fragmentChunks) {
        ShaderProgram program =
                new ShaderProgram(source(vertexChunks, name + ".vert"), source(fragmentChunks, name + ".frag"));
        if (!program.isCompiled()) {
            throw new IllegalStateException(name + ": " + program.getLog());
        }
        return program;
    }

    private static String source(String chunks, String file) {
        return Dialect.GL_330.header()
                + chunks
                + Gdx.files.classpath("dev/trochoid/water/libgdx/" + file).readString("UTF-8");
    }
}
