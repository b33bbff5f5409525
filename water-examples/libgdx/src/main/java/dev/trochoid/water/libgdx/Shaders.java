package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.trochoid.water.gl.shader.Dialect;

/** Compiles this example's own shader files, each after the text given for its stage. */
final class Shaders {
    private Shaders() {}

    static ShaderProgram compile(String vertex, String vertexChunks, String fragment, String fragmentChunks) {
        ShaderProgram program = new ShaderProgram(source(vertexChunks, vertex), source(fragmentChunks, fragment));
        if (!program.isCompiled()) {
            throw new IllegalStateException(fragment + ": " + program.getLog());
        }
        return program;
    }

    private static String source(String chunks, String file) {
        return Dialect.GL_330.header()
                + chunks
                + Gdx.files.classpath("dev/trochoid/water/libgdx/" + file).readString("UTF-8");
    }
}
