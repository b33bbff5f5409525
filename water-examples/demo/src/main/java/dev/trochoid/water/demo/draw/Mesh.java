package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.world.Shape;

/** One shape's vertices on the GPU. */
public final class Mesh implements AutoCloseable {
    private final int array = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private long revision = -1;

    /** Draws the shape with the program in use, after uploading it if it has changed. */
    public void draw(Shape shape) {
        glBindVertexArray(array);
        if (revision != shape.revision()) {
            revision = shape.revision();
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, shape.vertices(), GL_DYNAMIC_DRAW);
            int triple = 3 * Float.BYTES;
            for (int i = 0; i < Shape.ATTRIBUTES; i++) {
                glEnableVertexAttribArray(i);
                glVertexAttribPointer(i, 3, GL_FLOAT, false, Shape.ATTRIBUTES * triple, (long) i * triple);
            }
        }
        glDrawArrays(GL_TRIANGLES, 0, shape.vertexCount());
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffer);
    }
}
