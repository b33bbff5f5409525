package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.world.Shadows;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The depths of a world as the sun sees it. */
final class ShadowMap implements AutoCloseable {
    private static final int SIDE = 2048;

    private final int framebuffer = glGenFramebuffers();
    private final int texture = glGenTextures();
    private final Matrix4f viewProjection = new Matrix4f();

    ShadowMap() {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SIDE, SIDE, 0, GL_DEPTH_COMPONENT, GL_FLOAT, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        int bound = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
    }

    /** Binds it cleared, and returns the matrix to draw with, for positions measured from the eye. */
    Matrix4fc expose(Shadows shadows, Vector3fc towardSun, Vector3dc eye) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, SIDE, SIDE);
        glClear(GL_DEPTH_BUFFER_BIT);
        float radius = (float) shadows.radius();
        // Any up will do that the sun never stands in.
        return viewProjection
                .setOrtho(-radius, radius, -radius, radius, -2 * radius, 2 * radius)
                .lookAlong(-towardSun.x(), -towardSun.y(), -towardSun.z(), 0.8f, -0.6f, 0)
                .translate((float) (eye.x() - shadows.x()), (float) eye.y(), (float) (eye.z() - shadows.z()));
    }

    int texture() {
        return texture;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
    }
}
