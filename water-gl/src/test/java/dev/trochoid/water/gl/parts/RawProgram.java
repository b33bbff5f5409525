package dev.trochoid.water.gl.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterTexture;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.shader.Dialect;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.FftTexels;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Set;
import org.lwjgl.BufferUtils;

/** A host that draws the parts with GL calls of its own. What it makes lives as long as the context. */
final class RawProgram {
    private final int program = glCreateProgram();
    private final UniformStyle style;
    private final Set<Feature> features;
    private int nextBinding;

    RawProgram(UniformStyle style, Set<Feature> features) {
        this.style = style;
        this.features = features;
    }

    RawProgram stage(int type, String main, String... chunks) {
        int shader = glCreateShader(type);
        glShaderSource(shader, Dialect.GL_330.header() + Glsl.chunks(style, features, chunks) + main);
        glCompileShader(shader);
        assertEquals(GL_TRUE, glGetShaderi(shader, GL_COMPILE_STATUS), glGetShaderInfoLog(shader));
        glAttachShader(program, shader);
        return this;
    }

    /** Links it; {@link #capture} returns the vertex outputs named here. */
    RawProgram link(String... captured) {
        glTransformFeedbackVaryings(program, captured, GL_INTERLEAVED_ATTRIBS);
        glLinkProgram(program);
        assertEquals(GL_TRUE, glGetProgrami(program, GL_LINK_STATUS), glGetProgramInfoLog(program));
        return this;
    }

    RawProgram set(UniformBlock... blocks) {
        glUseProgram(program);
        nextBinding = 0;
        for (UniformBlock block : blocks) {
            if (style == UniformStyle.BLOCKS) {
                setBlock(block);
            } else {
                block.layout().members().forEach(member -> setMember(block, member));
            }
            if (block instanceof WavesBlock waves && features.contains(Feature.WAVE_TEXTURE)) {
                setTexture(waves);
            }
        }
        return this;
    }

    private void setBlock(UniformBlock block) {
        int index = glGetUniformBlockIndex(program, block.layout().name());
        if (index != GL_INVALID_INDEX) {
            assertEquals(
                    block.layout().sizeInBytes(), glGetActiveUniformBlocki(program, index, GL_UNIFORM_BLOCK_DATA_SIZE));
            glUniformBlockBinding(program, index, nextBinding);
            glBindBufferBase(GL_UNIFORM_BUFFER, nextBinding++, glGenBuffers());
            glBufferData(GL_UNIFORM_BUFFER, block.bytes(), GL_STREAM_DRAW);
        }
    }

    private void setMember(UniformBlock block, Member member) {
        String prefix = style == UniformStyle.MATERIAL_PARAMETERS ? "m_" : "";
        int location = glGetUniformLocation(program, prefix + member.name());
        float[] values = block.get(member, new float[member.floats()]);
        switch (member.type()) {
            case FLOAT -> glUniform1fv(location, values);
            case VEC2 -> glUniform2fv(location, values);
            case VEC3 -> glUniform3fv(location, values);
            case VEC4 -> glUniform4fv(location, values);
            case MAT4 -> glUniformMatrix4fv(location, false, values);
        }
    }

    private static void setTexture(WavesBlock waves) {
        int width = WavesBlock.TEXTURE_WIDTH;
        glBindTexture(GL_TEXTURE_2D, glGenTextures());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, waves.textureHeight(), 0, GL_RGBA, GL_FLOAT, waves.texels());
    }

    /** Uploads the textures of the FFT seas. */
    RawProgram set(FftTexels texels, WaterSurface surface) {
        int layers = FftTexels.layers(surface);
        setLayers("waterFftDisplacements", 1, FftTexels.DISPLACEMENT_SIDE, layers, texels.displacements(surface));
        setLayers("waterFftSlopes", 2, FftTexels.SLOPE_SIDE, layers, texels.slopes(surface));
        return this;
    }

    /** Uploads a generated texture for some samplers. */
    RawProgram set(WaterTexture texture, int unit, String... samplers) {
        int format = new int[] {0, GL_RED, GL_RG, 0, GL_RGBA}[texture.channels()];
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, glGenTextures());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                format,
                texture.side(),
                texture.side(),
                0,
                format,
                GL_UNSIGNED_BYTE,
                texture.texels());
        glGenerateMipmap(GL_TEXTURE_2D);
        glActiveTexture(GL_TEXTURE0);
        for (String sampler : samplers) {
            glUniform1i(glGetUniformLocation(program, sampler), unit);
        }
        return this;
    }

    private void setLayers(String sampler, int unit, int side, int layers, FloatBuffer texels) {
        glUniform1i(glGetUniformLocation(program, sampler), unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, glGenTextures());
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA16F, side, side, layers, 0, GL_RGBA, GL_FLOAT, texels);
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        glActiveTexture(GL_TEXTURE0);
    }

    /** Draws with the position in attribute 0 and the weight in attribute 1. */
    static void draw(WaterMesh mesh) {
        load(mesh);
        glDrawElements(GL_TRIANGLES, mesh.indexCount(), GL_UNSIGNED_INT, 0);
    }

    /** Draws with the tile's corner in attribute 0 and the tile in attribute 1. */
    static void draw(EndlessMesh mesh) {
        load(EndlessMesh.TILE);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, mesh.tiles(), GL_STREAM_DRAW);
        glVertexAttribPointer(1, 4, GL_FLOAT, false, EndlessMesh.TILE_BYTES, 0);
        glVertexAttribDivisor(1, 1);
        glDrawElementsInstanced(GL_TRIANGLES, EndlessMesh.TILE.indexCount(), GL_UNSIGNED_INT, 0, mesh.tileCount());
    }

    /** The linked outputs of each vertex of a mesh, in order. */
    static float[] capture(WaterMesh mesh, int floatsEach) {
        return capture(GL_POINTS, mesh.vertexCount() * floatsEach, () -> {
            load(mesh);
            glDrawArrays(GL_POINTS, 0, mesh.vertexCount());
        });
    }

    /** The linked outputs of each corner of each triangle. */
    static float[] capture(EndlessMesh mesh, int floatsEach) {
        return capture(GL_TRIANGLES, mesh.tileCount() * EndlessMesh.TILE.indexCount() * floatsEach, () -> draw(mesh));
    }

    private static float[] capture(int mode, int floats, Runnable draw) {
        int buffer = glGenBuffers();
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
        glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, (long) floats * Float.BYTES, GL_STREAM_READ);
        glEnable(GL_RASTERIZER_DISCARD);
        glBeginTransformFeedback(mode);
        draw.run();
        glEndTransformFeedback();
        glDisable(GL_RASTERIZER_DISCARD);
        float[] values = new float[floats];
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, values);
        glDeleteBuffers(buffer);
        assertEquals(GL_NO_ERROR, glGetError());
        return values;
    }

    private static void load(WaterMesh mesh) {
        List<VertexAttribute> attributes = List.of(VertexAttribute.POSITION, VertexAttribute.WEIGHT);
        FloatBuffer vertices = mesh.vertices(attributes, BufferUtils.createFloatBuffer(mesh.floatCount(attributes)));
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, vertices.flip(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, 16, 0);
        glVertexAttribPointer(1, 1, GL_FLOAT, false, 16, 12);
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(
                GL_ELEMENT_ARRAY_BUFFER,
                mesh.indices(BufferUtils.createIntBuffer(mesh.indexCount())).flip(),
                GL_STATIC_DRAW);
    }
}
