package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;

/** A framebuffer whose colour is a texture or, with samples, a renderbuffer. */
public final class Framebuffer implements AutoCloseable {
    private final int name = glGenFramebuffers();
    private final int width;
    private final int height;
    private final int texture = glGenTextures();
    private final int[] renderbuffers = {glGenRenderbuffers(), glGenRenderbuffers()};

    private Framebuffer(int width, int height) {
        this.width = width;
        this.height = height;
        int largest = Math.min(glGetInteger(GL_MAX_RENDERBUFFER_SIZE), glGetInteger(GL_MAX_TEXTURE_SIZE));
        if (Math.max(width, height) > largest) {
            throw new CannotDraw("This driver draws at most " + largest + " pixels a side: lower --size");
        }
        bind();
    }

    /** Colour alone, in a texture of a sized format. */
    public static Framebuffer ofTexture(int width, int height, int format) {
        Framebuffer made = new Framebuffer(width, height);
        made.bindTexture();
        glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_FLOAT, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made.texture, 0);
        return made.checked();
    }

    /** Half-float colour in a texture, with depth. */
    public static Framebuffer forMirror(int width, int height) {
        Framebuffer made = ofTexture(width, height, GL_RGBA16F);
        made.attach(made.renderbuffers[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 0);
        return made.checked();
    }

    /** Half-float colour and depth, with as many of the samples as the driver has. */
    static Framebuffer forScene(int width, int height, int samples) {
        Framebuffer made = new Framebuffer(width, height);
        int granted = samples > 1 ? Math.min(samples, glGetInteger(GL_MAX_SAMPLES)) : 0;
        made.attach(made.renderbuffers[0], GL_COLOR_ATTACHMENT0, GL_RGBA16F, granted);
        made.attach(made.renderbuffers[1], GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, granted);
        return made.checked();
    }

    private void attach(int renderbuffer, int attachment, int format, int samples) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    private Framebuffer checked() {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new CannotDraw(
                    "This driver cannot draw " + width + "x" + height + " pixels: lower --size or --samples");
        }
        return this;
    }

    /** Binds it for drawing and reading, with a viewport that covers it. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glViewport(0, 0, width, height);
    }

    public int texture() {
        return texture;
    }

    void bindTexture() {
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    public boolean hasSize(int otherWidth, int otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    /** Averages its samples into another of the same size. */
    void resolveInto(Framebuffer other) {
        other.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(name);
        glDeleteTextures(texture);
        glDeleteRenderbuffers(renderbuffers);
    }
}
