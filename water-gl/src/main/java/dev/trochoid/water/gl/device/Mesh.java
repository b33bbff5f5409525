package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46C.*;

import java.nio.Buffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * Indexed triangles with interleaved float attributes. The setters copy what remains in a direct buffer, without
 * moving its position and without waiting for draws that still use the old contents.
 */
public final class Mesh extends Resource {
    private final int array;
    private final int vertices;
    private final int instances;
    private final int indices;
    private int indexBytes;
    private int indexCount;

    Mesh(Device device, int[] vertexFloats, int[] instanceFloats) {
        super(device);
        array = gl.genVertexArrays();
        vertices = gl.genBuffers();
        instances = gl.genBuffers();
        indices = gl.genBuffers();
        device.bindings.vertexArray.set(array);
        gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        describe(vertices, 0, vertexFloats, 0);
        describe(instances, vertexFloats.length, instanceFloats, 1);
    }

    private void describe(int buffer, int firstLocation, int[] floats, int divisor) {
        device.bindings.arrayBuffer.set(buffer);
        int stride = Arrays.stream(floats).sum() * Float.BYTES;
        long offset = 0;
        for (int i = 0; i < floats.length; i++) {
            gl.enableVertexAttribArray(firstLocation + i);
            gl.vertexAttribPointer(firstLocation + i, floats[i], stride, offset);
            gl.vertexAttribDivisor(firstLocation + i, divisor);
            offset += (long) floats[i] * Float.BYTES;
        }
    }

    public void setVertices(Buffer floats) {
        device.bindings.arrayBuffer.set(vertices);
        fill(GL_ARRAY_BUFFER, floats, GL_STATIC_DRAW);
    }

    /** Meant to be called for each frame. */
    public void setInstances(Buffer floats) {
        device.bindings.arrayBuffer.set(instances);
        fill(GL_ARRAY_BUFFER, floats, GL_STREAM_DRAW);
    }

    /** Takes unsigned shorts or ints. */
    public void setIndices(Buffer values) {
        device.bindings.vertexArray.set(array);
        fill(GL_ELEMENT_ARRAY_BUFFER, values, GL_STATIC_DRAW);
        indexBytes = Memory.elementBytes(values);
        indexCount = values.remaining();
    }

    private void fill(int target, Buffer contents, int usage) {
        gl.bufferData(target, Memory.remainingBytes(contents), Memory.address(contents, 0), usage);
    }

    /** Draws with the program in use. */
    public void draw(int firstIndex, int count, int instanceCount) {
        Objects.checkFromIndexSize(firstIndex, count, indexCount);
        device.prepareDraw(array);
        int type =
                indexBytes == Integer.BYTES ? GL_UNSIGNED_INT : indexBytes == 1 ? GL_UNSIGNED_BYTE : GL_UNSIGNED_SHORT;
        gl.drawElementsInstanced(GL_TRIANGLES, count, type, (long) firstIndex * indexBytes, instanceCount);
    }

    @Override
    void delete() {
        gl.deleteVertexArrays(array);
        gl.deleteBuffers(vertices);
        gl.deleteBuffers(instances);
        gl.deleteBuffers(indices);
    }
}
