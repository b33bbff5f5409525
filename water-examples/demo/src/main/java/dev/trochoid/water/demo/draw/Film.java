package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

/** Takes a scene in linear light of any brightness, and develops it for the display. */
final class Film implements AutoCloseable {
    private final Program toneMap = new Program("tone_map");
    private final int noVertices = glGenVertexArrays();
    private final int samples;
    private Framebuffer scene;
    private Framebuffer resolved;

    Film(int samples) {
        this.samples = samples;
        scene = Framebuffer.forScene(1, 1, samples);
        resolved = Framebuffer.ofTexture(1, 1, GL_RGBA16F);
    }

    /** Binds a cleared target for the scene. */
    void expose(int width, int height) {
        if (!scene.hasSize(width, height)) {
            scene.close();
            resolved.close();
            scene = Framebuffer.forScene(width, height, samples);
            resolved = Framebuffer.ofTexture(width, height, GL_RGBA16F);
        }
        scene.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** Draws the picture into a framebuffer; {@code raw} leaves its values as they are, for debug views. */
    void develop(int framebuffer, double exposure, boolean raw) {
        scene.resolveInto(resolved);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        resolved.bindTexture();
        glGenerateMipmap(GL_TEXTURE_2D);
        toneMap.use().set("exposure", exposure).set("raw", raw ? 1 : 0);
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public void close() {
        scene.close();
        resolved.close();
        toneMap.close();
        glDeleteVertexArrays(noVertices);
    }
}
