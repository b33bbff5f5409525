package dev.trochoid.water.headless;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The GL functions that an offscreen target needs, under LWJGL's names; see {@link HeadlessContext#calls}. */
public interface GlCalls {
    @Nullable
    String glGetString(int name);

    int glGetError();

    int glGetInteger(int name);

    void glFinish();

    void glEnable(int capability);

    void glDisable(int capability);

    void glViewport(int x, int y, int width, int height);

    int glGenFramebuffers();

    void glBindFramebuffer(int target, int framebuffer);

    int glCheckFramebufferStatus(int target);

    void glDeleteFramebuffers(int framebuffer);

    int glGenRenderbuffers();

    void glBindRenderbuffer(int target, int renderbuffer);

    void glRenderbufferStorageMultisample(int target, int samples, int format, int width, int height);

    void glFramebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer);

    void glDeleteRenderbuffers(int renderbuffer);

    int glGenTextures();

    void glBindTexture(int target, int texture);

    void glTexStorage2D(int target, int levels, int format, int width, int height);

    void glFramebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void glDeleteTextures(int texture);

    void glClearBufferfv(int buffer, int drawBuffer, float[] value);

    void glBlitFramebuffer(
            int x0, int y0, int x1, int y1, int toX0, int toY0, int toX1, int toY1, int mask, int filter);

    void glReadPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels);
}
