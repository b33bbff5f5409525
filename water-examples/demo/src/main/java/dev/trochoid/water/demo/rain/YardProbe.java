package dev.trochoid.water.demo.rain;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Framebuffer;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The yard seen from one point, as a cube map whose alpha is 0 on the sky: what things above the ground mirror. */
final class YardProbe implements AutoCloseable {
    static final Vector3fc CENTRE = new Vector3f(0.5f, 1.4f, -1.5f);
    static final int UNIT = 2;

    private static final int SIDE = 256;

    /** For each face in GL's order, the way that it looks and its up. */
    private static final float[][] FACES = {
        {1, 0, 0, 0, -1, 0}, {-1, 0, 0, 0, -1, 0}, {0, 1, 0, 0, 0, 1},
        {0, -1, 0, 0, 0, -1}, {0, 0, 1, 0, -1, 0}, {0, 0, -1, 0, -1, 0}
    };

    private final int texture = glGenTextures();

    void capture(Consumer<Matrix4fc> drawYard) {
        try (Framebuffer target = Framebuffer.forMirror(SIDE, SIDE)) {
            target.bind();
            glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
            for (int i = 0; i < FACES.length; i++) {
                float[] face = FACES[i];
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                drawYard.accept(new Matrix4f()
                        .frustum(-0.1f, 0.1f, -0.1f, 0.1f, 0.1f, 100)
                        .lookAlong(face[0], face[1], face[2], face[3], face[4], face[5])
                        .translate(CENTRE.negate(new Vector3f())));
                glCopyTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i, 0, GL_RGBA16F, 0, 0, SIDE, SIDE, 0);
            }
        }
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    }

    void bind() {
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glActiveTexture(GL_TEXTURE0 + UNIT);
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        glActiveTexture(GL_TEXTURE0);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
