package dev.trochoid.water.gl.parts;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.gl.material.RainTexture;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.weather.Rain;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A host's material on a flat square seen head on, whose pixels hold the value of a GLSL expression. */
final class RainSwatch implements AutoCloseable {
    static final int SIDE = 128;
    static final Vector3fc UP = new Vector3f(0, 1, 0);
    static final Vector3fc SOUTH = new Vector3f(0, 0, 1);

    private static final String VERTEX = """
            uniform mat4 toClip;
            out vec2 corner;
            void main() {
                corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
                gl_Position = toClip * vec4(corner, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = """
            uniform vec3 centre, across, along, face;
            uniform float porosity;
            in vec2 corner;
            out vec4 result;
            vec4 layer(WaterRainLayer water) { return vec4(water.tilt, water.mask); }
            vec4 finish(WaterRainSurface s) { return vec4(s.roughness, s.specular, s.metalness, s.albedo.r); }
            vec4 shape(WaterRainSurface s) { return vec4(s.normal, s.roughness); }
            void main() {
                vec3 position = centre + corner.x * across + corner.y * along;
                WaterRainPlace place = waterRainPlace(position, face);
                WaterRainSurface dry = WaterRainSurface(vec3(0.6, 0.4, 0.3), face, 0.8, 0.5, 0.0, porosity);
                %s;
            }
            """;

    final HeadlessContext context = HeadlessContext.open();
    final OffscreenTarget target = new OffscreenTarget(context, SIDE, SIDE, TargetFormat.FLOAT);
    final Vector3d origin = new Vector3d();
    final Vector3f centre = new Vector3f();
    final int shelterMap = glGenTextures();
    float porosity;

    @Nullable
    Shelter shelter;

    private final Map<String, RawProgram> programs = new HashMap<>();
    private final int noVertices = glGenVertexArrays();

    RainSwatch() {
        for (RainTexture texture : RainTexture.values()) {
            glActiveTexture(GL_TEXTURE1 + unit(texture));
            glBindTexture(GL_TEXTURE_2D, glGenTextures());
            int side = texture.side();
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texture.texels());
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, shelterMap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        allocateShelterMap(1);
    }

    @SuppressWarnings("EnumOrdinal")
    private static int unit(RainTexture texture) {
        return texture.ordinal();
    }

    void reset() {
        origin.zero();
        centre.set(3.3, 1.7, -2.1);
        porosity = 0;
        shelter = null;
    }

    /** Rain that has fallen for long enough to have filled its puddles, at a time. */
    static Rain steady(double intensity, double seconds) {
        return new Rain().update(-1e4).setIntensity(intensity).update(seconds);
    }

    /** Draws {@code metres} a side. On a wall up is up; on the ground, X is to the right and -Z is up. */
    Picture draw(String statement, Rain rain, Vector3fc face, double metres) {
        Vector3f across = Math.abs(face.y()) > 0.999 ? new Vector3f(1, 0, 0) : UP.cross(face, new Vector3f());
        across.normalize((float) metres);
        target.bind();
        int program = use(statement, rain, new Matrix4f().scaling(2));
        set(program, "centre", centre);
        set(program, "across", across);
        set(program, "along", face.cross(across, new Vector3f()));
        set(program, "face", face);
        glUniform1f(glGetUniformLocation(program, "porosity"), porosity);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        return target.read();
    }

    /** Draws squares, each a unit one in XY moved by a matrix, into the shelter's map, as a host would. */
    void buildShelter(Shelter camera, Matrix4f... squares) {
        allocateShelterMap(camera.texels());
        int framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shelterMap, 0);
        glViewport(0, 0, camera.texels(), camera.texels());
        glClearBufferfv(GL_DEPTH, 0, new float[] {1});
        glEnable(GL_DEPTH_TEST);
        for (Matrix4f square : squares) {
            Matrix4f view = camera.viewMatrix(origin.x, origin.y, origin.z, new Matrix4f());
            use(
                    "result = vec4(0.0)",
                    new Rain(),
                    camera.projectionMatrix(new Matrix4f()).mul(view).mul(square));
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
        glDisable(GL_DEPTH_TEST);
        glDeleteFramebuffers(framebuffer);
        shelter = camera;
    }

    /** A level square for {@link #buildShelter}. */
    static Matrix4f slab(float x, float y, float z, float side) {
        return new Matrix4f().translation(x, y, z).rotateX((float) Math.PI / 2).scale(side);
    }

    private static void allocateShelterMap(int side) {
        glTexImage2D(
                GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, (ByteBuffer) null);
    }

    private int use(String statement, Rain rain, Matrix4f toClip) {
        programs.computeIfAbsent(statement, unused -> new RawProgram(UniformStyle.BLOCKS, Set.of(Feature.SHELTER))
                        .stage(GL_VERTEX_SHADER, VERTEX)
                        .stage(GL_FRAGMENT_SHADER, FRAGMENT.formatted(statement), "rain.glsl")
                        .link())
                .set(new RainBlock().set(rain, shelter, origin.x, origin.y, origin.z));
        int program = glGetInteger(GL_CURRENT_PROGRAM);
        for (RainTexture texture : RainTexture.values()) {
            glUniform1i(glGetUniformLocation(program, texture.sampler()), 1 + unit(texture));
        }
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), false, toClip.get(new float[16]));
        glBindVertexArray(noVertices);
        return program;
    }

    private static void set(int program, String name, Vector3fc value) {
        glUniform3f(glGetUniformLocation(program, name), value.x(), value.y(), value.z());
    }

    /** One channel of every pixel, row by row from the bottom. */
    static DoubleStream values(Picture picture, int channel) {
        return IntStream.range(0, SIDE * SIDE).mapToDouble(i -> picture.get(i % SIDE, i / SIDE, channel));
    }

    static double mean(Picture picture, int channel) {
        return values(picture, channel).average().orElseThrow();
    }

    static double meanSquare(Picture picture, int channel) {
        return values(picture, channel).map(value -> value * value).average().orElseThrow();
    }

    static double largest(Picture picture, int channel) {
        return values(picture, channel).map(Math::abs).max().orElseThrow();
    }

    static double least(Picture picture, int channel) {
        return values(picture, channel).min().orElseThrow();
    }

    @Override
    public void close() {
        target.close();
        context.close();
    }
}
