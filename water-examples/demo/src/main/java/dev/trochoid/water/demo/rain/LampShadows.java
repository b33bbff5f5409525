package dev.trochoid.water.demo.rain;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** What each lamp sees below it, drawn once into a layer of a depth texture. {@code courtyard.frag} reads it. */
final class LampShadows implements AutoCloseable {
    /** The tangent of half the angle that a lamp's map spans, and its planes in metres below the lamp. */
    static final float SPREAD = 3.5f;

    static final float NEAR = 0.5f;
    static final float FAR = 4;

    private static final int SIDE = 768;

    private final int texture = glGenTextures();

    LampShadows(List<Vector3f> lamps, Consumer<Matrix4fc> drawYard) {
        int target = GL_TEXTURE_2D_ARRAY;
        glBindTexture(target, texture);
        glTexImage3D(
                target, 0, GL_DEPTH_COMPONENT16, SIDE, SIDE, lamps.size(), 0, GL_DEPTH_COMPONENT, GL_FLOAT, (ByteBuffer)
                        null);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glViewport(0, 0, SIDE, SIDE);
        float half = SPREAD * NEAR;
        for (int i = 0; i < lamps.size(); i++) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, i);
            glClear(GL_DEPTH_BUFFER_BIT);
            drawYard.accept(new Matrix4f()
                    .frustum(-half, half, -half, half, NEAR, FAR)
                    .lookAlong(0, -1, 0, 0, 0, -1)
                    .translate(lamps.get(i).negate(new Vector3f())));
        }
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
        glDeleteFramebuffers(framebuffer);
    }

    /** On unit 0. */
    void bind() {
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
    }
}
