package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.OutputEncoding;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.Waves;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** A small engine: a context that logs the driver's messages, and a scene of a floor and a wall in the sea. */
public final class Host implements AutoCloseable {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 90;
    public static final float FLOOR = -2;
    public static final double SECONDS = 12.5;
    public static final Water SEA = Water.of(SeaState.beaufort(4).withSeed(3).asGerstner(16));
    /** Every kind of wave, so that every pass runs; slower to simulate. */
    public static final Water OCEAN = Water.of(Waves.of(
            SeaState.beaufort(5).withSeed(3).asFft(),
            GerstnerWave.ofLength(40).withSteepness(0.03),
            NoiseWaves.ofSize(6).withAmplitude(0.03)));

    public static final Matrix4fc VIEW = new Matrix4f().lookAt(0, 4, 12, 0, 1, 0, 0, 1, 0);
    public static final Matrix4fc PROJECTION = new Matrix4f().perspective(1, (float) WIDTH / HEIGHT, 0.5f, 2000);

    /** The notice with which NVIDIA says where it has put a buffer, which it gives for every one. */
    private static final int NVIDIA_BUFFER_PLACED = 131_185;

    private static final String VERTEX = """
            uniform mat4 toClip;
            void main() { gl_Position = toClip * vec4(gl_VertexID & 1, gl_VertexID >> 1, 0.0, 1.0); }
            """;
    private static final String FRAGMENT = """
            uniform highp vec3 colour;
            out highp vec4 result;
            void main() { result = vec4(colour, 1.0); }
            """;

    public final HeadlessContext context;
    public final HostGl gl;
    final int program;
    private final int vertexArray;
    private final boolean logs;
    private final WaterView view = new WaterView();

    public Host(Api api) {
        context = HeadlessContext.openForDebugging(api);
        gl = context.calls(HostGl.class);
        // ES 3.0 has debug output only under other names; errors are still checked there.
        logs = !context.describe().contains("OpenGL ES 3.0");
        if (logs) {
            gl.glEnable(GL_DEBUG_OUTPUT);
            IntBuffer all = BufferUtils.createIntBuffer(0);
            gl.glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_LOW, all, true);
            gl.glDebugMessageControl(
                    GL_DEBUG_SOURCE_API,
                    GL_DEBUG_TYPE_OTHER,
                    GL_DONT_CARE,
                    BufferUtils.createIntBuffer(1).put(0, NVIDIA_BUFFER_PLACED),
                    false);
        }
        program = gl.glCreateProgram();
        attach(GL_VERTEX_SHADER, VERTEX);
        attach(GL_FRAGMENT_SHADER, FRAGMENT);
        gl.glTransformFeedbackVaryings(program, "gl_Position", GL_INTERLEAVED_ATTRIBS);
        gl.glLinkProgram(program);
        vertexArray = gl.glGenVertexArrays();
    }

    private void attach(int type, String source) {
        int shader = gl.glCreateShader(type);
        gl.glShaderSource(shader, (isEs() ? "#version 300 es\n" : "#version 330 core\n") + source);
        gl.glCompileShader(shader);
        gl.glAttachShader(program, shader);
    }

    public boolean isEs() {
        return context.api() == Api.ES;
    }

    /** By address, as ES has it only as an extension. */
    void clipControl(int origin, int depth) {
        JNI.callV(
                origin,
                depth,
                EGL.getFunctionProvider().getFunctionAddress(isEs() ? "glClipControlEXT" : "glClipControl"));
    }

    public static WaterSurface surface(Water water) {
        WaterSurface surface = new WaterSurface(water);
        surface.update(SECONDS);
        return surface;
    }

    public static WaterRenderer renderer(WaterSurface surface) {
        WaterRenderer renderer = WaterRenderer.create();
        // As on a GPU, where the context allows.
        renderer.setComputeShaders(true);
        renderer.add(surface, WaterMaterial.ocean());
        return renderer;
    }

    /** The usual view: always the same object, as each new one has its sky baked. */
    public WaterView view() {
        return view.setCamera(VIEW, PROJECTION)
                .setSky(Sky.fair())
                .setSceneTextures(0, 0)
                .setOutputEncoding(OutputEncoding.AUTOMATIC);
    }

    public OffscreenTarget target(TargetFormat format) {
        return new OffscreenTarget(context, WIDTH, HEIGHT, format);
    }

    /** Clears the bound target and draws the opaque scene, in colours that every encoding leaves alone. */
    public void drawScene(Matrix4fc toClip, float farDepth) {
        gl.glClearBufferfv(GL_COLOR, 0, new float[] {1, 0, 1, 1});
        gl.glClearBufferfv(GL_DEPTH, 0, new float[] {farDepth});
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(farDepth > 0.5 ? GL_LESS : GL_GREATER);
        gl.glUseProgram(program);
        gl.glBindVertexArray(vertexArray);
        drawSquare(
                new Matrix4f(toClip)
                        .translate(-10, FLOOR, -10)
                        .rotateX((float) Math.PI / 2)
                        .scale(20),
                1,
                1,
                0);
        drawSquare(new Matrix4f(toClip).translate(-6, FLOOR, 0).scale(2, 8, 1), 1, 0, 0);
    }

    private void drawSquare(Matrix4fc toClip, float red, float green, float blue) {
        gl.glUniformMatrix4fv(gl.glGetUniformLocation(program, "toClip"), false, toClip.get(new float[16]));
        gl.glUniform3f(gl.glGetUniformLocation(program, "colour"), red, green, blue);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    public void drawScene() {
        drawScene(new Matrix4f(PROJECTION).mul(VIEW), 1);
    }

    /** Draws a whole frame into the bound target. */
    public void drawFrame(WaterRenderer renderer, WaterView view, float farDepth, Matrix4fc toClip) {
        drawScene(toClip, farDepth);
        renderer.renderSky(view);
        renderer.render(view);
    }

    public void drawFrame(WaterRenderer renderer, WaterView view) {
        drawFrame(renderer, view, 1, new Matrix4f(PROJECTION).mul(VIEW));
    }

    /** The usual frame, as a target of this format stores it. */
    public Picture picture(WaterRenderer renderer, TargetFormat format) {
        try (OffscreenTarget target = target(format)) {
            drawFrame(renderer, view());
            return target.read();
        }
    }

    /** A half-sunk view of everything, on the fragment path that every context has. */
    Picture pictureOfEverything() {
        try (Voyage voyage = new Voyage().dive();
                OffscreenTarget target = target(TargetFormat.DISPLAY)) {
            voyage.renderer.setComputeShaders(false).setTiming(true);
            voyage.drawScene(this);
            voyage.drawWater();
            return target.read();
        }
    }

    /** Fails unless the pictures differ by at most so many 255ths on average. */
    public static void assertAlike(Picture expected, Picture actual, double levels) {
        double difference = 255 * expected.meanDifference(actual);
        if (!(difference <= levels)) {
            expected.write(Path.of("target/host-expected.png"));
            actual.write(Path.of("target/host-actual.png"));
            fail("The pictures differ by " + difference + " levels: see target/host-*.png");
        }
    }

    /** Fails on any GL error or debug message since the last call. */
    public void assertQuiet() {
        assertEquals(List.of(), logs ? takeMessages() : List.of());
        assertEquals(GL_NO_ERROR, gl.glGetError());
    }

    /**
     * The number of undeleted objects of each kind. Drivers hand names out in order, or reuse the lowest. Mesa keeps
     * the name of one deleted program: that which followed the last compute program.
     */
    List<Long> liveObjects(int highestName) {
        return Stream.<IntPredicate>of(
                        gl::glIsTexture,
                        gl::glIsBuffer,
                        gl::glIsFramebuffer,
                        gl::glIsRenderbuffer,
                        gl::glIsVertexArray,
                        gl::glIsSampler,
                        gl::glIsQuery,
                        name -> gl.glIsShader(name) && gl.glGetShaderi(name, GL_DELETE_STATUS) == 0,
                        name -> gl.glIsProgram(name) && gl.glGetProgrami(name, GL_DELETE_STATUS) == 0)
                .map(exists ->
                        IntStream.rangeClosed(1, highestName).filter(exists).count())
                .toList();
    }

    List<String> takeMessages() {
        List<String> messages = new ArrayList<>();
        ByteBuffer text = BufferUtils.createByteBuffer(gl.glGetInteger(GL_MAX_DEBUG_MESSAGE_LENGTH));
        while (gl.glGetDebugMessageLog(1, null, null, null, null, null, text) > 0) {
            messages.add(MemoryUtil.memUTF8(MemoryUtil.memAddress(text)));
        }
        return messages;
    }

    @Override
    public void close() {
        try (context) {
            assertQuiet();
        }
    }
}
