package dev.trochoid.water.gl.device;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The GL functions that the renderer needs, under GL's names. Those that a frame calls allocate nothing. */
interface Gl {
    /** Whether LWJGL knows of a context on this thread and the driver agrees. Without one, any other call may crash. */
    boolean hasContext();

    @Nullable
    String getString(int name);

    @Nullable
    String getStringi(int name, int index);

    int getError();

    void getIntegerv(int name, int[] dest);

    void getIntegerIndexed(int name, int index, int[] dest);

    void getInteger64Indexed(int name, int index, long[] dest);

    void getFloatv(int name, float[] dest);

    void getFloatIndexed(int name, int index, float[] dest);

    default void getDoublev(int name, double[] dest) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    boolean isEnabled(int capability);

    boolean isEnabledi(int capability, int index);

    void enable(int capability);

    void disable(int capability);

    void enablei(int capability, int index);

    void disablei(int capability, int index);

    void viewport(int x, int y, int width, int height);

    void viewportIndexedf(int index, float x, float y, float width, float height);

    void depthRange(double near, double far);

    void depthRangeIndexed(int index, double near, double far);

    void clipControl(int origin, int depth);

    void depthFunc(int function);

    void depthMask(boolean write);

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha);

    void colorMaski(int index, boolean red, boolean green, boolean blue, boolean alpha);

    void blendFuncSeparate(int source, int dest, int sourceAlpha, int destAlpha);

    void blendFuncSeparatei(int index, int source, int dest, int sourceAlpha, int destAlpha);

    void blendEquationSeparate(int colour, int alpha);

    void blendEquationSeparatei(int index, int colour, int alpha);

    void cullFace(int face);

    void frontFace(int winding);

    default void polygonMode(int face, int mode) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void provokingVertex(int mode) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void clampColor(int target, int clamp) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void pixelTransferf(int name, float value) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    void pixelStorei(int name, int value);

    void pauseTransformFeedback();

    void resumeTransformFeedback();

    int genTextures();

    void deleteTextures(int texture);

    boolean isTexture(int texture);

    void activeTexture(int unit);

    void bindTexture(int target, int texture);

    void texParameteri(int target, int name, int value);

    default void texStorage2D(int target, int levels, int storage, int width, int height) {
        throw new UnsupportedOperationException("ES only");
    }

    default void texStorage3D(int target, int levels, int storage, int width, int height, int depth) {
        throw new UnsupportedOperationException("ES only");
    }

    default void texImage2D(int target, int level, int storage, int width, int height, int format, int type) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void texImage3D(
            int target, int level, int storage, int width, int height, int depth, int format, int type) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    void texSubImage2D(int target, int x, int y, int width, int height, int format, int type, long texels);

    void texSubImage3D(int target, int x, int y, int z, int width, int height, int format, int type, long texels);

    void generateMipmap(int target);

    void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format);

    int genSamplers();

    void deleteSamplers(int sampler);

    void bindSampler(int unit, int sampler);

    void samplerParameteri(int sampler, int name, int value);

    int genFramebuffers();

    void deleteFramebuffers(int framebuffer);

    void bindFramebuffer(int target, int framebuffer);

    int checkFramebufferStatus(int target);

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer);

    void getFramebufferAttachmentParameteriv(int target, int attachment, int name, int[] dest);

    void drawBuffers(int[] buffers);

    void readBuffer(int buffer);

    void clearBufferfv(int buffer, int drawBuffer, float[] value);

    void blitFramebuffer(int x0, int y0, int x1, int y1, int toX0, int toY0, int toX1, int toY1, int mask);

    void readPixels(int x, int y, int width, int height, int format, int type, long dest);

    int genBuffers();

    void deleteBuffers(int buffer);

    void bindBuffer(int target, int buffer);

    void bindBufferBase(int target, int index, int buffer);

    void bindBufferRange(int target, int index, int buffer, long offset, long size);

    void bufferData(int target, long size, long bytes, int usage);

    int genVertexArrays();

    void deleteVertexArrays(int array);

    boolean isVertexArray(int array);

    void bindVertexArray(int array);

    void enableVertexAttribArray(int location);

    void vertexAttribPointer(int location, int floats, int stride, long offset);

    void vertexAttribDivisor(int location, int divisor);

    int createShader(int type);

    void deleteShader(int shader);

    boolean isShader(int shader);

    void shaderSource(int shader, CharSequence source);

    void getShaderSource(int shader, int[] length, ByteBuffer dest);

    void compileShader(int shader);

    String getShaderInfoLog(int shader);

    int createProgram();

    void deleteProgram(int program);

    void attachShader(int program, int shader);

    default void maxShaderCompilerThreads(int count) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    void linkProgram(int program);

    void getProgramiv(int program, int name, int[] dest);

    String getProgramInfoLog(int program);

    void useProgram(int program);

    String getActiveUniform(int program, int index, IntBuffer size, IntBuffer type);

    int getUniformLocation(int program, CharSequence name);

    String getActiveUniformBlockName(int program, int index);

    void uniformBlockBinding(int program, int index, int binding);

    void uniform1i(int location, int x);

    void uniform1f(int location, float x);

    void uniform2f(int location, float x, float y);

    void uniform3f(int location, float x, float y, float z);

    void uniform4f(int location, float x, float y, float z, float w);

    void drawArraysInstanced(int mode, int first, int count, int instances);

    void drawElementsInstanced(int mode, int count, int type, long offset, int instances);

    void dispatchCompute(int x, int y, int z);

    void memoryBarrier(int barriers);

    void genQueries(int[] dest);

    void deleteQueries(int[] queries);

    default void beginQuery(int target, int query) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void endQuery(int target) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void getQueryiv(int target, int name, int[] dest) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void beginConditionalRender(int query, int mode) {
        throw new UnsupportedOperationException("desktop GL only");
    }

    default void endConditionalRender() {
        throw new UnsupportedOperationException("desktop GL only");
    }

    void queryCounter(int query, int target);

    void getQueryObjectui64v(int query, int name, long[] dest);
}
