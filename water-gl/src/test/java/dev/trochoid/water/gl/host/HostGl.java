package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.headless.GlCalls;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** What a host calls, under LWJGL's names. Each kind of context has only some of them. */
public interface HostGl extends GlCalls {

    void glGetFloatv(int name, float[] dest);

    void glGetInteger64i_v(int name, int index, long[] dest);

    void glGetVertexAttribiv(int index, int name, int[] dest);

    int glGetDebugMessageLog(
            int count,
            IntBuffer sources,
            IntBuffer types,
            IntBuffer ids,
            IntBuffer severities,
            IntBuffer lengths,
            ByteBuffer log);

    void glDebugMessageControl(int source, int type, int severity, IntBuffer ids, boolean enabled);

    void glEnablei(int capability, int index);

    void glDisablei(int capability, int index);

    void glPixelStorei(int name, int value);

    void glActiveTexture(int unit);

    void glTexParameteri(int target, int name, int value);

    void glTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, int[] texels);

    int glGenBuffers();

    void glBindBuffer(int target, int buffer);

    void glBufferData(int target, long size, int usage);

    void glBindBufferRange(int target, int index, int buffer, long offset, long size);

    int glGenSamplers();

    void glBindSampler(int unit, int sampler);

    void glSamplerParameteri(int sampler, int name, int value);

    void glBindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format);

    int glGenVertexArrays();

    void glBindVertexArray(int array);

    void glEnableVertexAttribArray(int index);

    void glVertexAttribPointer(int index, int size, int type, boolean normalised, int stride, long offset);

    int glCreateShader(int type);

    void glShaderSource(int shader, CharSequence source);

    void glCompileShader(int shader);

    void glDeleteShader(int shader);

    int glCreateProgram();

    void glAttachShader(int program, int shader);

    void glTransformFeedbackVaryings(int program, CharSequence varying, int mode);

    void glLinkProgram(int program);

    void glUseProgram(int program);

    int glGetUniformLocation(int program, CharSequence name);

    void glUniformMatrix4fv(int location, boolean transpose, float[] value);

    void glUniform3f(int location, float x, float y, float z);

    void glDrawArrays(int mode, int first, int count);

    void glBeginTransformFeedback(int mode);

    void glEndTransformFeedback();

    int glGenQueries();

    void glDepthFunc(int function);

    void glDepthMask(boolean write);

    void glDepthRangef(float near, float far);

    void glColorMaski(int index, boolean red, boolean green, boolean blue, boolean alpha);

    void glBlendFuncSeparatei(int index, int source, int dest, int sourceAlpha, int destAlpha);

    void glBlendEquationSeparatei(int index, int colour, int alpha);

    void glCullFace(int face);

    void glFrontFace(int winding);

    void glScissor(int x, int y, int width, int height);

    void glStencilFunc(int function, int reference, int mask);

    void glPolygonMode(int face, int mode);

    void glPolygonOffset(float factor, float units);

    void glSampleCoverage(float value, boolean invert);

    void glSampleMaski(int index, int mask);

    void glMinSampleShading(float share);

    void glLogicOp(int operation);

    void glPrimitiveRestartIndex(int index);

    void glProvokingVertex(int mode);

    void glViewportIndexedf(int index, float x, float y, float width, float height);

    void glAlphaFunc(int function, float reference);

    void glClampColor(int target, int clamp);

    void glPixelTransferf(int name, float value);

    void glDrawBuffer(int buffer);

    void glDrawBuffers(int[] buffers);

    void glReadBuffer(int buffer);

    boolean glIsTexture(int name);

    boolean glIsBuffer(int name);

    boolean glIsFramebuffer(int name);

    boolean glIsRenderbuffer(int name);

    boolean glIsVertexArray(int name);

    boolean glIsSampler(int name);

    boolean glIsQuery(int name);

    int glGetShaderi(int shader, int name);

    int glGetProgrami(int program, int name);

    boolean glIsShader(int name);

    boolean glIsProgram(int name);
}
