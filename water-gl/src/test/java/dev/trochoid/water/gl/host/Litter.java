package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46.*;

import dev.trochoid.water.headless.Api;

/** The state that a careless host leaves behind, chosen so that each piece alone would spoil the picture. */
final class Litter {

    private Litter() {}

    static void everywhere(Host host) {
        pixelTransfers(host);
        bindings(host);
        perFragment(host.gl);
        if (!host.isEs()) {
            desktop(host.gl);
        }
        if (host.context.api() == Api.COMPATIBILITY) {
            host.gl.glEnable(GL_ALPHA_TEST);
            host.gl.glAlphaFunc(GL_NEVER, 0);
            host.gl.glClampColor(GL_CLAMP_FRAGMENT_COLOR, GL_TRUE);
            host.gl.glPolygonMode(GL_BACK, GL_POINT);
            host.gl.glPixelTransferf(GL_RED_SCALE, 0);
            host.gl.glPixelTransferf(GL_GREEN_BIAS, 0.5f);
        }
        host.gl.glBindBufferRange(
                GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer(host.gl, GL_TRANSFORM_FEEDBACK_BUFFER), 0, 64);
        host.gl.glBeginTransformFeedback(GL_POINTS);
    }

    /** Undoes as much as reading the target back needs. */
    static void allowReading(Host host) {
        host.gl.glEndTransformFeedback();
        host.gl.glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        host.gl.glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        host.gl.glDisable(GL_SCISSOR_TEST);
        host.gl.glDisable(GL_RASTERIZER_DISCARD);
        if (host.context.api() == Api.COMPATIBILITY) {
            host.gl.glPixelTransferf(GL_RED_SCALE, 1);
            host.gl.glPixelTransferf(GL_GREEN_BIAS, 0);
        }
    }

    private static int buffer(HostGl gl, int target) {
        int buffer = gl.glGenBuffers();
        gl.glBindBuffer(target, buffer);
        gl.glBufferData(target, 16_384, GL_DYNAMIC_DRAW);
        return buffer;
    }

    private static void pixelTransfers(Host host) {
        HostGl gl = host.gl;
        buffer(gl, GL_PIXEL_UNPACK_BUFFER);
        buffer(gl, GL_PIXEL_PACK_BUFFER);
        gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 512);
        gl.glPixelStorei(GL_PACK_ROW_LENGTH, 512);
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, host.context.api() == Api.COMPATIBILITY ? 8 : 1);
        for (int name :
                new int[] {GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_IMAGE_HEIGHT}) {
            gl.glPixelStorei(name, 3);
        }
    }

    private static void bindings(Host host) {
        HostGl gl = host.gl;
        int sampler = gl.glGenSamplers();
        gl.glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl.glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        for (int unit = 0; unit < gl.glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS); unit++) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glBindSampler(unit, sampler);
            for (int target : new int[] {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP}) {
                gl.glBindTexture(target, gl.glGenTextures());
            }
        }
        gl.glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
        for (int unit = 0; unit < 4; unit++) {
            gl.glBindImageTexture(unit, gl.glGetInteger(GL_TEXTURE_BINDING_2D), 0, false, 0, GL_READ_ONLY, GL_RGBA8);
        }
        gl.glActiveTexture(GL_TEXTURE7);
        int uniforms = buffer(gl, GL_UNIFORM_BUFFER);
        for (int index = 0; index < gl.glGetInteger(GL_MAX_UNIFORM_BUFFER_BINDINGS); index++) {
            gl.glBindBufferRange(GL_UNIFORM_BUFFER, index, uniforms, 256L * (index % 32), 16 + 16L * index);
        }
        buffer(gl, GL_UNIFORM_BUFFER);
        gl.glBindVertexArray(gl.glGenVertexArrays());
        buffer(gl, GL_ELEMENT_ARRAY_BUFFER);
        buffer(gl, GL_ARRAY_BUFFER);
        gl.glEnableVertexAttribArray(1);
        gl.glVertexAttribPointer(1, 2, GL_SHORT, true, 0, 0);
        int renderbuffer = gl.glGenRenderbuffers();
        gl.glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, 0, GL_RGBA8, 1, 1);
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, gl.glGenFramebuffers());
        gl.glFramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    }

    private static void perFragment(HostGl gl) {
        for (int capability : new int[] {
            GL_BLEND,
            GL_CULL_FACE,
            GL_SCISSOR_TEST,
            GL_STENCIL_TEST,
            GL_RASTERIZER_DISCARD,
            GL_POLYGON_OFFSET_FILL,
            GL_SAMPLE_COVERAGE,
            GL_SAMPLE_ALPHA_TO_COVERAGE,
            GL_SAMPLE_MASK,
            GL_SAMPLE_SHADING,
            GL_PRIMITIVE_RESTART_FIXED_INDEX
        }) {
            gl.glEnable(capability);
        }
        gl.glDisable(GL_DEPTH_TEST);
        gl.glDepthFunc(GL_NEVER);
        gl.glDepthMask(false);
        gl.glDisablei(GL_BLEND, 2);
        for (int i = 0; i < 4; i++) {
            gl.glColorMaski(i, i == 1, i == 2, i == 3, false);
            gl.glBlendFuncSeparatei(i, GL_ZERO, GL_SRC_COLOR + i, GL_DST_ALPHA, GL_ONE);
            gl.glBlendEquationSeparatei(i, i % 2 == 0 ? GL_MIN : GL_MAX, GL_FUNC_SUBTRACT);
        }
        gl.glCullFace(GL_FRONT_AND_BACK);
        gl.glFrontFace(GL_CW);
        gl.glScissor(3, 4, 5, 6);
        gl.glStencilFunc(GL_NEVER, 1, 0xF);
        gl.glPolygonOffset(50, 100_000);
        gl.glSampleCoverage(0.25f, false);
        gl.glSampleMaski(0, 1);
        gl.glMinSampleShading(1);
    }

    private static void desktop(HostGl gl) {
        for (int capability : new int[] {
            GL_COLOR_LOGIC_OP,
            GL_PRIMITIVE_RESTART,
            GL_DEPTH_CLAMP,
            GL_POLYGON_SMOOTH,
            GL_SAMPLE_ALPHA_TO_ONE,
            GL_CLIP_DISTANCE0,
            GL_CLIP_DISTANCE5
        }) {
            gl.glEnable(capability);
        }
        gl.glDisable(GL_MULTISAMPLE);
        gl.glDisablei(GL_SCISSOR_TEST, 2);
        gl.glViewportIndexedf(1, 1, 2, 3, 4);
        gl.glLogicOp(GL_XOR);
        gl.glPrimitiveRestartIndex(1);
        gl.glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
        gl.glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl.glPixelStorei(GL_UNPACK_SWAP_BYTES, 1);
        buffer(gl, GL_QUERY_BUFFER);
    }
}
