package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL46.*;

import java.util.ArrayList;
import java.util.List;

/**
 * The GL state that decides what a triangle does to the target. Where GL keeps a value for each draw buffer or
 * viewport, the plain call would overwrite them all, so the indexed one is used.
 */
final class Pipeline {
    /** Every context has this many draw buffers. */
    static final int DRAW_BUFFERS = 4;

    private static final int GL_DEPTH_BOUNDS_TEST = 0x8890;
    private static final int GL_CONSERVATIVE_RASTERIZATION_NV = 0x9346;

    final Setting viewport;
    final Setting depthRange;
    final Setting clipControl;
    final Setting srgb;
    final Setting feedbackRunning;
    /** The occlusion query on which drawing depends, or 0. GL cannot be asked for the host's. */
    final Setting condition;

    private final Gl gl;
    private final Capabilities can;
    private final Settings settings;
    private final Setting depthTest;
    private final Setting depthFunction;
    private final Setting depthMask;
    private final Setting depthClamp;
    private final Setting culling;
    private final Setting culledFace;
    private final Setting frontFace;
    private final Setting polygonMode;
    private final Setting provokingVertex;
    private final Setting colourClamp;
    private final Setting[] blending;
    private final Setting[] blendFactors;
    private final Setting[] blendEquations;
    private final Setting[] colourMasks;
    private final List<Setting> alwaysOff = new ArrayList<>();
    private final List<Setting> alwaysOn = new ArrayList<>();
    private final float[] floats = new float[4];
    private final double[] doubles = new double[2];

    Pipeline(Gl gl, Capabilities capabilities, Settings settings) {
        this.gl = gl;
        this.settings = settings;
        can = capabilities;
        viewport = viewport();
        depthRange = depthRange();
        clipControl = can.clipControl
                ? settings.of(
                        settings.each(GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE), v -> gl.clipControl((int) v[0], (int) v[1]))
                : settings.absent(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        srgb = can.srgbSwitch ? settings.flag(GL_FRAMEBUFFER_SRGB) : settings.absent(1);
        feedbackRunning = can.pausableFeedback ? feedback() : settings.absent(0);
        condition = settings.of(values -> values[0] = 0, values -> {
            if (values[0] != 0) {
                gl.beginConditionalRender((int) values[0], GL_QUERY_WAIT);
            } else {
                gl.endConditionalRender();
            }
        });
        depthTest = settings.flag(GL_DEPTH_TEST);
        depthFunction = settings.number(GL_DEPTH_FUNC, gl::depthFunc);
        depthMask = settings.number(GL_DEPTH_WRITEMASK, write -> gl.depthMask(write != 0));
        depthClamp = can.depthClamp ? settings.flag(GL_DEPTH_CLAMP) : settings.absent(0);
        culling = settings.flag(GL_CULL_FACE);
        culledFace = settings.number(GL_CULL_FACE_MODE, gl::cullFace);
        frontFace = settings.number(GL_FRONT_FACE, gl::frontFace);
        polygonMode = can.es ? settings.absent() : polygonMode();
        provokingVertex = can.es ? settings.absent() : settings.number(GL_PROVOKING_VERTEX, gl::provokingVertex);
        colourClamp = can.compatibility
                ? settings.number(GL_CLAMP_FRAGMENT_COLOR, mode -> gl.clampColor(GL_CLAMP_FRAGMENT_COLOR, mode))
                : settings.absent();
        int masks = can.indexedMasks ? DRAW_BUFFERS : 1;
        blending =
                Settings.array(masks, i -> can.indexedMasks ? settings.flagAt(i, GL_BLEND) : settings.flag(GL_BLEND));
        colourMasks = Settings.array(masks, this::colourMask);
        blendFactors = Settings.array(can.indexedBlending ? DRAW_BUFFERS : 1, this::blendFactors);
        blendEquations = Settings.array(blendFactors.length, this::blendEquation);
        listSwitches();
    }

    private void listSwitches() {
        alwaysOff.add(can.viewportArray ? settings.flagAt(0, GL_SCISSOR_TEST) : settings.flag(GL_SCISSOR_TEST));
        off(true, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD, GL_DITHER, GL_POLYGON_OFFSET_FILL);
        off(true, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE);
        off(!can.es, GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE, GL_PRIMITIVE_RESTART);
        off(can.since(33, 31), GL_SAMPLE_MASK);
        off(can.since(40, 32) || can.has("ARB_sample_shading"), GL_SAMPLE_SHADING);
        off(can.since(43, 30) || can.has("ARB_ES3_compatibility"), GL_PRIMITIVE_RESTART_FIXED_INDEX);
        off(can.compatibility, GL_ALPHA_TEST, GL_POLYGON_STIPPLE);
        off(can.has("EXT_depth_bounds_test"), GL_DEPTH_BOUNDS_TEST);
        off(can.has("NV_conservative_raster"), GL_CONSERVATIVE_RASTERIZATION_NV);
        if (!can.es || can.has("EXT_clip_cull_distance")) {
            for (int i = settings.integer(GL_MAX_CLIP_DISTANCES) - 1; i >= 0; i--) {
                off(true, GL_CLIP_DISTANCE0 + i);
            }
        }
        if (!can.es) {
            alwaysOn.add(settings.flag(GL_TEXTURE_CUBE_MAP_SEAMLESS));
            alwaysOn.add(settings.flag(GL_MULTISAMPLE));
        }
    }

    private void off(boolean present, int... capabilities) {
        for (int i = 0; present && i < capabilities.length; i++) {
            alwaysOff.add(settings.flag(capabilities[i]));
        }
    }

    /** Puts all that no pass chooses into one known state. */
    void neutralise() {
        for (int i = 0; i < alwaysOff.size(); i++) {
            alwaysOff.get(i).set(false);
        }
        for (int i = 0; i < alwaysOn.size(); i++) {
            alwaysOn.get(i).set(true);
        }
        polygonMode.set(GL_FILL, GL_FILL);
        provokingVertex.set(GL_LAST_VERTEX_CONVENTION);
        colourClamp.set(GL_FIXED_ONLY);
    }

    void apply(Raster raster, int drawBuffers, boolean nearerIsGreater, boolean mirrored) {
        depthTest.set(raster.depth() != Raster.Depth.IGNORE);
        boolean unseen = raster.depth() == Raster.Depth.PASS_FARTHER_UNSEEN;
        if (unseen) {
            depthFunction.set(nearerIsGreater ? GL_LESS : GL_GREATER);
            depthMask.set(false);
        } else if (raster.depth() != Raster.Depth.IGNORE) {
            depthFunction.set(nearerIsGreater ? GL_GEQUAL : GL_LEQUAL);
            depthMask.set(raster.depth() == Raster.Depth.TEST_AND_WRITE);
        }
        depthClamp.set(false);
        frontFace.set(mirrored ? GL_CW : GL_CCW);
        culling.set(raster.cull() != Raster.Cull.NONE);
        if (raster.cull() != Raster.Cull.NONE) {
            culledFace.set(raster.cull() == Raster.Cull.BACK ? GL_BACK : GL_FRONT);
        }
        boolean blends = raster.blend() != Raster.Blend.NONE;
        int kept = raster.blend() == Raster.Blend.ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA;
        int written = unseen ? 0 : 1;
        for (int i = 0; i < Math.min(drawBuffers, colourMasks.length); i++) {
            colourMasks[i].set(written, written, written, written);
            blending[i].set(blends);
            if (blends && i < blendFactors.length) {
                blendFactors[i].set(GL_ONE, kept, GL_ONE, kept);
                blendEquations[i].set(GL_FUNC_ADD, GL_FUNC_ADD);
            }
        }
    }

    private Setting viewport() {
        if (!can.viewportArray) {
            return settings.of(
                    settings.vector(GL_VIEWPORT, 4), v -> gl.viewport((int) v[0], (int) v[1], (int) v[2], (int) v[3]));
        }
        return settings.of(
                values -> {
                    gl.getFloatIndexed(GL_VIEWPORT, 0, floats);
                    for (int i = 0; i < 4; i++) {
                        values[i] = floats[i];
                    }
                },
                v -> gl.viewportIndexedf(0, (float) v[0], (float) v[1], (float) v[2], (float) v[3]));
    }

    private Setting depthRange() {
        return settings.of(
                values -> {
                    if (can.es) {
                        gl.getFloatv(GL_DEPTH_RANGE, floats);
                    } else {
                        gl.getDoublev(GL_DEPTH_RANGE, doubles);
                    }
                    values[0] = can.es ? floats[0] : doubles[0];
                    values[1] = can.es ? floats[1] : doubles[1];
                },
                can.viewportArray ? v -> gl.depthRangeIndexed(0, v[0], v[1]) : v -> gl.depthRange(v[0], v[1]));
    }

    private Setting feedback() {
        return settings.of(
                values -> values[0] = settings.integer(GL_TRANSFORM_FEEDBACK_ACTIVE) != 0
                                && settings.integer(GL_TRANSFORM_FEEDBACK_PAUSED) == 0
                        ? 1
                        : 0,
                values -> {
                    if (values[0] != 0) {
                        gl.resumeTransformFeedback();
                    } else {
                        gl.pauseTransformFeedback();
                    }
                });
    }

    /** Front and back. They can differ only in a compatibility profile, and a core one may report just the first. */
    private Setting polygonMode() {
        Setting.Transfer both = settings.vector(GL_POLYGON_MODE, 2);
        return settings.of(
                values -> {
                    both.run(values);
                    values[1] = values[can.compatibility ? 1 : 0];
                },
                values -> {
                    gl.polygonMode(GL_FRONT_AND_BACK, (int) values[0]);
                    if (values[1] != values[0]) {
                        gl.polygonMode(GL_BACK, (int) values[1]);
                    }
                });
    }

    private Setting colourMask(int i) {
        return can.indexedMasks
                ? settings.of(
                        settings.vectorAt(i, GL_COLOR_WRITEMASK, 4),
                        v -> gl.colorMaski(i, v[0] != 0, v[1] != 0, v[2] != 0, v[3] != 0))
                : settings.of(
                        settings.vector(GL_COLOR_WRITEMASK, 4),
                        v -> gl.colorMask(v[0] != 0, v[1] != 0, v[2] != 0, v[3] != 0));
    }

    private Setting blendFactors(int i) {
        int[] names = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA};
        return can.indexedBlending
                ? settings.of(
                        settings.eachAt(i, names),
                        v -> gl.blendFuncSeparatei(i, (int) v[0], (int) v[1], (int) v[2], (int) v[3]))
                : settings.of(
                        settings.each(names),
                        v -> gl.blendFuncSeparate((int) v[0], (int) v[1], (int) v[2], (int) v[3]));
    }

    private Setting blendEquation(int i) {
        int[] names = {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
        return can.indexedBlending
                ? settings.of(settings.eachAt(i, names), v -> gl.blendEquationSeparatei(i, (int) v[0], (int) v[1]))
                : settings.of(settings.each(names), v -> gl.blendEquationSeparate((int) v[0], (int) v[1]));
    }
}
