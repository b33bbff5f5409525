package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** One of the demo's own shader programs, from {@code NAME.vert} and {@code NAME.frag} beside this class. */
public final class Program implements AutoCloseable {
    private static final String LIBRARY = "library: ";
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    private final int name = glCreateProgram();
    private final float[] matrix = new float[16];

    public Program(String fileStem) {
        this(fileStem, "");
    }

    /** With some lines of macros after each file's version. */
    public Program(String fileStem, String defines) {
        attach(GL_VERTEX_SHADER, fileStem + ".vert", defines);
        attach(GL_FRAGMENT_SHADER, fileStem + ".frag", defines);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(fileStem + " does not link: " + glGetProgramInfoLog(name));
        }
    }

    private void attach(int stage, String file, String defines) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source(file).replaceFirst("\n", "\n" + defines));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(file + " does not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    /** A file with its includes; {@code "library: a.glsl b.glsl"} includes chunks of the library's. */
    private static String source(String file) {
        if (file.startsWith(LIBRARY)) {
            String[] chunks = file.substring(LIBRARY.length()).split(" ", -1);
            return Glsl.chunks(UniformStyle.BLOCKS, Set.of(Feature.SHELTER), chunks);
        }
        try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return INCLUDE.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes it current, as the setters need. */
    public Program use() {
        glUseProgram(name);
        return this;
    }

    public Program set(String uniform, double value) {
        glUniform1f(glGetUniformLocation(name, uniform), (float) value);
        return this;
    }

    public Program set(String uniform, Vector3fc value) {
        glUniform3f(glGetUniformLocation(name, uniform), value.x(), value.y(), value.z());
        return this;
    }

    public Program set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(glGetUniformLocation(name, uniform), false, value.get(matrix));
        return this;
    }

    public Program setInt(String uniform, int value) {
        glUniform1i(glGetUniformLocation(name, uniform), value);
        return this;
    }

    /** Binds a flat texture on a unit, and leaves unit 0 active. */
    public Program setTexture(String uniform, int unit, int texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glActiveTexture(GL_TEXTURE0);
        return setInt(uniform, unit);
    }

    /** Sets an array of {@code vec3}. */
    public Program set(String uniform, float[] triples) {
        glUniform3fv(glGetUniformLocation(name, uniform), triples);
        return this;
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
