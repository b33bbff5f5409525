package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Recognises the context in which a device was opened. GL gives contexts no identity, and a new one hands out the same
 * object names again, so the mark is a shader object that holds a random text.
 */
final class ContextMark extends Resource {
    /** Has no attributes, for draws that need none. */
    final int vertexArray;

    private final int shader;
    private final int buffer;
    private final ByteBuffer text;
    private final ByteBuffer found;
    private final int[] number = new int[1];

    ContextMark(Device device) {
        super(device);
        String random = "// " + Long.toHexString(ThreadLocalRandom.current().nextLong());
        text = StandardCharsets.US_ASCII.encode(random);
        found = ByteBuffer.allocateDirect(random.length() + 1);
        shader = gl.createShader(GL_VERTEX_SHADER);
        gl.shaderSource(shader, random);
        vertexArray = gl.genVertexArrays();
        buffer = gl.genBuffers();
        device.bindings.vertexArray.set(vertexArray);
        gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    }

    /** Borrows the vertex array binding. */
    boolean isInCurrentContext() {
        if (!gl.isShader(shader) || !gl.isVertexArray(vertexArray)) {
            return false;
        }
        gl.getShaderSource(shader, number, found.clear());
        if (!found.limit(number[0]).equals(text)) {
            return false;
        }
        // Contexts that share shaders and buffers still have vertex arrays of their own.
        device.bindings.vertexArray.set(vertexArray);
        gl.getIntegerv(GL_ELEMENT_ARRAY_BUFFER_BINDING, number);
        return number[0] == buffer;
    }

    @Override
    void delete() {
        gl.deleteShader(shader);
        gl.deleteVertexArrays(vertexArray);
        gl.deleteBuffers(buffer);
    }
}
