package dev.trochoid.water.gl.device;

import static org.lwjgl.opengles.GLES32.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.EXTDisjointTimerQuery;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.OESViewportArray;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;

/** OpenGL ES, through lwjgl-opengles. */
final class EsGl implements Gl {
    // LWJGL 3.3.3 has no class for EXT_clip_control.
    private final long clipControl =
            Objects.requireNonNull(GLES.getFunctionProvider()).getFunctionAddress("glClipControlEXT");

    /** Whether the host has started this binding. Asking must not start it: LWJGL can run only one of the two. */
    static boolean isStarted() {
        Boolean explicit = Configuration.OPENGLES_EXPLICIT_INIT.get();
        Configuration.OPENGLES_EXPLICIT_INIT.set(true);
        try {
            return GLES.getFunctionProvider() != null;
        } finally {
            Configuration.OPENGLES_EXPLICIT_INIT.set(explicit);
        }
    }

    @Override
    public boolean hasContext() {
        try {
            GLES.getCapabilities();
        } catch (IllegalStateException noCapabilities) {
            return false;
        }
        return nglGetString(GL_VERSION) != 0;
    }

    @Override
    public @Nullable String getString(int name) {
        return glGetString(name);
    }

    @Override
    public @Nullable String getStringi(int name, int index) {
        return glGetStringi(name, index);
    }

    @Override
    public int getError() {
        return glGetError();
    }

    @Override
    public void getIntegerv(int name, int[] dest) {
        glGetIntegerv(name, dest);
    }

    @Override
    public void getIntegerIndexed(int name, int index, int[] dest) {
        glGetIntegeri_v(name, index, dest);
    }

    @Override
    public void getInteger64Indexed(int name, int index, long[] dest) {
        glGetInteger64i_v(name, index, dest);
    }

    @Override
    public void getFloatv(int name, float[] dest) {
        glGetFloatv(name, dest);
    }

    @Override
    public void getFloatIndexed(int name, int index, float[] dest) {
        OESViewportArray.glGetFloati_vOES(name, index, dest);
    }

    @Override
    public boolean isEnabled(int capability) {
        return glIsEnabled(capability);
    }

    @Override
    public boolean isEnabledi(int capability, int index) {
        return glIsEnabledi(capability, index);
    }

    @Override
    public void enable(int capability) {
        glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        glDisable(capability);
    }

    @Override
    public void enablei(int capability, int index) {
        glEnablei(capability, index);
    }

    @Override
    public void disablei(int capability, int index) {
        glDisablei(capability, index);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        glViewport(x, y, width, height);
    }

    @Override
    public void viewportIndexedf(int index, float x, float y, float width, float height) {
        OESViewportArray.glViewportIndexedfOES(index, x, y, width, height);
    }

    @Override
    public void depthRange(double near, double far) {
        glDepthRangef((float) near, (float) far);
    }

    @Override
    public void depthRangeIndexed(int index, double near, double far) {
        OESViewportArray.glDepthRangeIndexedfOES(index, (float) near, (float) far);
    }

    @Override
    public void clipControl(int origin, int depth) {
        JNI.callV(origin, depth, clipControl);
    }

    @Override
    public void depthFunc(int function) {
        glDepthFunc(function);
    }

    @Override
    public void depthMask(boolean write) {
        glDepthMask(write);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        glColorMask(red, green, blue, alpha);
    }

    @Override
    public void colorMaski(int index, boolean red, boolean green, boolean blue, boolean alpha) {
        glColorMaski(index, red, green, blue, alpha);
    }

    @Override
    public void blendFuncSeparate(int source, int dest, int sourceAlpha, int destAlpha) {
        glBlendFuncSeparate(source, dest, sourceAlpha, destAlpha);
    }

    @Override
    public void blendFuncSeparatei(int index, int source, int dest, int sourceAlpha, int destAlpha) {
        glBlendFuncSeparatei(index, source, dest, sourceAlpha, destAlpha);
    }

    @Override
    public void blendEquationSeparate(int colour, int alpha) {
        glBlendEquationSeparate(colour, alpha);
    }

    @Override
    public void blendEquationSeparatei(int index, int colour, int alpha) {
        glBlendEquationSeparatei(index, colour, alpha);
    }

    @Override
    public void cullFace(int face) {
        glCullFace(face);
    }

    @Override
    public void frontFace(int winding) {
        glFrontFace(winding);
    }

    @Override
    public void pixelStorei(int name, int value) {
        glPixelStorei(name, value);
    }

    @Override
    public void pauseTransformFeedback() {
        glPauseTransformFeedback();
    }

    @Override
    public void resumeTransformFeedback() {
        glResumeTransformFeedback();
    }

    @Override
    public int genTextures() {
        return glGenTextures();
    }

    @Override
    public void deleteTextures(int texture) {
        glDeleteTextures(texture);
    }

    @Override
    public boolean isTexture(int texture) {
        return glIsTexture(texture);
    }

    @Override
    public void activeTexture(int unit) {
        glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        glTexParameteri(target, name, value);
    }

    @Override
    public void texStorage2D(int target, int levels, int storage, int width, int height) {
        glTexStorage2D(target, levels, storage, width, height);
    }

    @Override
    public void texStorage3D(int target, int levels, int storage, int width, int height, int depth) {
        glTexStorage3D(target, levels, storage, width, height, depth);
    }

    @Override
    public void texSubImage2D(int target, int x, int y, int width, int height, int format, int type, long texels) {
        glTexSubImage2D(target, 0, x, y, width, height, format, type, texels);
    }

    @Override
    public void texSubImage3D(
            int target, int x, int y, int z, int width, int height, int format, int type, long texels) {
        glTexSubImage3D(target, 0, x, y, z, width, height, 1, format, type, texels);
    }

    @Override
    public void generateMipmap(int target) {
        glGenerateMipmap(target);
    }

    @Override
    public void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format) {
        glBindImageTexture(unit, texture, level, layered, layer, access, format);
    }

    @Override
    public int genSamplers() {
        return glGenSamplers();
    }

    @Override
    public void deleteSamplers(int sampler) {
        glDeleteSamplers(sampler);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        glBindSampler(unit, sampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        glSamplerParameteri(sampler, name, value);
    }

    @Override
    public int genFramebuffers() {
        return glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffers(int framebuffer) {
        glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        glBindFramebuffer(target, framebuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return glCheckFramebufferStatus(target);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer) {
        glFramebufferTextureLayer(target, attachment, texture, level, layer);
    }

    @Override
    public void getFramebufferAttachmentParameteriv(int target, int attachment, int name, int[] dest) {
        glGetFramebufferAttachmentParameteriv(target, attachment, name, dest);
    }

    @Override
    public void drawBuffers(int[] buffers) {
        glDrawBuffers(buffers);
    }

    @Override
    public void readBuffer(int buffer) {
        glReadBuffer(buffer);
    }

    @Override
    public void clearBufferfv(int buffer, int drawBuffer, float[] value) {
        glClearBufferfv(buffer, drawBuffer, value);
    }

    @Override
    public void blitFramebuffer(int x0, int y0, int x1, int y1, int toX0, int toY0, int toX1, int toY1, int mask) {
        glBlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, mask, GL_NEAREST);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, long dest) {
        glReadPixels(x, y, width, height, format, type, dest);
    }

    @Override
    public int genBuffers() {
        return glGenBuffers();
    }

    @Override
    public void deleteBuffers(int buffer) {
        glDeleteBuffers(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        glBindBuffer(target, buffer);
    }

    @Override
    public void bindBufferBase(int target, int index, int buffer) {
        glBindBufferBase(target, index, buffer);
    }

    @Override
    public void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        glBindBufferRange(target, index, buffer, offset, size);
    }

    @Override
    public void bufferData(int target, long size, long bytes, int usage) {
        nglBufferData(target, size, bytes, usage);
    }

    @Override
    public int genVertexArrays() {
        return glGenVertexArrays();
    }

    @Override
    public void deleteVertexArrays(int array) {
        glDeleteVertexArrays(array);
    }

    @Override
    public boolean isVertexArray(int array) {
        return glIsVertexArray(array);
    }

    @Override
    public void bindVertexArray(int array) {
        glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        glEnableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(int location, int floats, int stride, long offset) {
        glVertexAttribPointer(location, floats, GL_FLOAT, false, stride, offset);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        glVertexAttribDivisor(location, divisor);
    }

    @Override
    public int createShader(int type) {
        return glCreateShader(type);
    }

    @Override
    public void deleteShader(int shader) {
        glDeleteShader(shader);
    }

    @Override
    public boolean isShader(int shader) {
        return glIsShader(shader);
    }

    @Override
    public void shaderSource(int shader, CharSequence source) {
        glShaderSource(shader, source);
    }

    @Override
    public void getShaderSource(int shader, int[] length, ByteBuffer dest) {
        glGetShaderSource(shader, length, dest);
    }

    @Override
    public void compileShader(int shader) {
        glCompileShader(shader);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return glGetShaderInfoLog(shader);
    }

    @Override
    public int createProgram() {
        return glCreateProgram();
    }

    @Override
    public void deleteProgram(int program) {
        glDeleteProgram(program);
    }

    @Override
    public void attachShader(int program, int shader) {
        glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        glLinkProgram(program);
    }

    @Override
    public void getProgramiv(int program, int name, int[] dest) {
        glGetProgramiv(program, name, dest);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return glGetProgramInfoLog(program);
    }

    @Override
    public void useProgram(int program) {
        glUseProgram(program);
    }

    @Override
    public String getActiveUniform(int program, int index, IntBuffer size, IntBuffer type) {
        return glGetActiveUniform(program, index, size, type);
    }

    @Override
    public int getUniformLocation(int program, CharSequence name) {
        return glGetUniformLocation(program, name);
    }

    @Override
    public String getActiveUniformBlockName(int program, int index) {
        return glGetActiveUniformBlockName(program, index);
    }

    @Override
    public void uniformBlockBinding(int program, int index, int binding) {
        glUniformBlockBinding(program, index, binding);
    }

    @Override
    public void uniform1i(int location, int x) {
        glUniform1i(location, x);
    }

    @Override
    public void uniform1f(int location, float x) {
        glUniform1f(location, x);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        glUniform2f(location, x, y);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        glUniform3f(location, x, y, z);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        glUniform4f(location, x, y, z, w);
    }

    @Override
    public void drawArraysInstanced(int mode, int first, int count, int instances) {
        glDrawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        glDrawElementsInstanced(mode, count, type, offset, instances);
    }

    @Override
    public void dispatchCompute(int x, int y, int z) {
        glDispatchCompute(x, y, z);
    }

    @Override
    public void memoryBarrier(int barriers) {
        glMemoryBarrier(barriers);
    }

    @Override
    public void genQueries(int[] dest) {
        glGenQueries(dest);
    }

    @Override
    public void deleteQueries(int[] queries) {
        glDeleteQueries(queries);
    }

    @Override
    public void queryCounter(int query, int target) {
        EXTDisjointTimerQuery.glQueryCounterEXT(query, target);
    }

    @Override
    public void getQueryObjectui64v(int query, int name, long[] dest) {
        EXTDisjointTimerQuery.glGetQueryObjectui64vEXT(query, name, dest);
    }
}
