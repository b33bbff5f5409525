package dev.trochoid.water.headless;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** A framebuffer to draw into and read back. Its methods change GL bindings and expect default masks and packing. */
public final class OffscreenTarget implements AutoCloseable {
    private final HeadlessContext context;
    private final GlCalls gl;
    private final int width;
    private final int height;
    private final TargetFormat format;
    private final int framebuffer;
    private final int colour;
    private final int depth;

    /** Makes a target and binds it. */
    public OffscreenTarget(HeadlessContext context, int width, int height, TargetFormat format) {
        this.context = context;
        this.width = width;
        this.height = height;
        this.format = format;
        gl = context.gl();
        framebuffer = gl.glGenFramebuffers();
        bind();
        colour = attach(GL_COLOR_ATTACHMENT0, format.colour());
        depth = format.depth() == 0
                ? 0
                : attach(format.hasStencil() ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, format.depth());
        if (gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalStateException("The driver cannot draw into " + width + "x" + height + " of " + format);
        }
    }

    private int attach(int attachment, int storage) {
        if (format.textures()) {
            int texture = gl.glGenTextures();
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.glTexStorage2D(GL_TEXTURE_2D, 1, storage, width, height);
            gl.glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
            return texture;
        }
        int renderbuffer = gl.glGenRenderbuffers();
        gl.glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples(), storage, width, height);
        gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
        return renderbuffer;
    }

    /** Binds it for drawing and reading, with a viewport that covers it. */
    public void bind() {
        gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl.glViewport(0, 0, width, height);
    }

    /** Binds it and fills it with an opaque colour and a depth. */
    public void clear(float red, float green, float blue, float storedDepth) {
        bind();
        gl.glClearBufferfv(GL_COLOR, 0, new float[] {red, green, blue, 1});
        gl.glClearBufferfv(GL_DEPTH, 0, new float[] {storedDepth});
    }

    /** The colours as they are stored, resolved if multisampled. */
    public Picture read() {
        if (format.samples() > 0) {
            try (OffscreenTarget resolved = resolve(GL_COLOR_BUFFER_BIT)) {
                return resolved.read();
            } finally {
                bind();
            }
        }
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        return Picture.read(gl, width, height, format.isFloat());
    }

    /** The stored depths, row by row from the bottom. Desktop only: ES cannot read depth back. */
    public float[] readDepth() {
        if (format.samples() > 0) {
            try (OffscreenTarget resolved = resolve(GL_DEPTH_BUFFER_BIT)) {
                return resolved.readDepth();
            } finally {
                bind();
            }
        }
        ByteBuffer bytes = BufferUtils.createByteBuffer(width * height * Float.BYTES);
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        gl.glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, bytes);
        float[] depths = new float[width * height];
        bytes.asFloatBuffer().get(depths);
        return depths;
    }

    private OffscreenTarget resolve(int mask) {
        OffscreenTarget resolved = new OffscreenTarget(context, width, height, format.withSamples(0));
        copyTo(resolved, mask);
        return resolved;
    }

    /** Copies the buffers of a {@code glBlitFramebuffer} mask to a target of the same size, which is then bound. */
    public void copyTo(OffscreenTarget other, int mask) {
        other.bind();
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        gl.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, GL_NEAREST);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The GL name of the framebuffer. */
    public int framebuffer() {
        return framebuffer;
    }

    /** The GL name of the colour texture or renderbuffer. */
    public int colourName() {
        return colour;
    }

    /** The GL name of the depth texture or renderbuffer, or 0. */
    public int depthName() {
        return depth;
    }

    @Override
    public void close() {
        gl.glDeleteFramebuffers(framebuffer);
        for (int name : new int[] {colour, depth}) {
            if (format.textures()) {
                gl.glDeleteTextures(name);
            } else {
                gl.glDeleteRenderbuffers(name);
            }
        }
    }
}
