package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.shader.Dialect;
import dev.trochoid.water.gl.view.DepthConvention;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** A host whose scene is boxes of flat colour, under a black sky and sun, with a middle pixel to measure at. */
abstract class Tank {
    static final int SIDE = 129;
    static final int MIDDLE = SIDE / 2;
    static final double INDEX = 1.333;

    /** Flat to a micrometre, but drawn by the same programs as waves are: each variant takes seconds to compile. */
    static final Waves CALM = SineWave.ofLength(1000).withAmplitude(1e-7);

    /** Ripples that focus the sun a few metres down. */
    static final Waves RIPPLES = Waves.of(
            SineWave.ofLength(0.9).withAmplitude(0.014).towardDegrees(10),
            SineWave.ofLength(0.7).withAmplitude(0.011).towardDegrees(75),
            SineWave.ofLength(0.55).withAmplitude(0.008).towardDegrees(140));

    /** Water that neither absorbs nor scatters to speak of. */
    static final WaterMaterial CLEAR = WaterMaterial.ocean()
            .withAbsorption(0.001, 0.001, 0.001)
            .withScattering(0, 0, 0)
            .withRoughness(0)
            .withGlitter(0)
            .withFoamAmount(0);

    static final Waves CHOP = Waves.of(
            GerstnerWave.ofLength(9).withSteepness(0.2).towardDegrees(30).withPhase(2),
            GerstnerWave.ofLength(2.3).withSteepness(0.15).towardDegrees(110));

    /** Takes out all the red within a centimetre, and nothing else. */
    static final WaterMaterial DYE = CLEAR.withAbsorption(1000, 0.001, 0.001);

    private static final String VERTEX = """
            uniform mat4 toClip;
            uniform mat4 place;
            out vec3 position;
            void main() {
                int corner = 1 << gl_VertexID; // of a cube as one strip
                position = (place * vec4((0x287a & corner) != 0, (0x02af & corner) != 0, (0x31e3 & corner) != 0, 1)).xyz;
                gl_Position = toClip * vec4(position, 1.0);
            }
            """;
    private static final String FLAT = """
            uniform vec3 colour;
            out vec4 result;
            void main() { result = vec4(colour, 1.0); }
            """;

    record Box(Matrix4fc place, Vector3f colour) {}

    static HeadlessContext context;
    static WaterRenderer renderer;
    static WaterSurface surface;
    static WaterHandle water;
    static WaterView view;
    private static Sky black;
    private static int flat;

    final List<Box> boxes = new ArrayList<>();
    final Vector3f background = new Vector3f();
    final Matrix4f viewMatrix = new Matrix4f();
    final Matrix4f projection = new Matrix4f();
    TargetFormat format = TargetFormat.FLOAT;
    float farDepth = 1;
    float[] depths = {};

    @BeforeAll
    static void open() {
        context = HeadlessContext.open();
        renderer = WaterRenderer.create();
        surface = new WaterSurface(Water.of(CALM));
        water = renderer.add(surface, CLEAR);
        view = new WaterView();
        black = evenSky(0);
        flat = program(FLAT);
        glBindVertexArray(glGenVertexArrays());
    }

    @BeforeEach
    void reset() {
        setWaves(CALM);
        water.setMaterial(CLEAR);
        renderer.setQuality(Quality.MEDIUM);
        view.setSky(black).setSun(new Vector3f(0, 1, 0), new Vector3f()).setOrigin(0, 0, 0);
        view.rain().set(null);
        HostScene scene = view.scene()
                .setAll(true)
                .clearShadowMap()
                .clearPlanarReflection()
                .setMotionTarget(0);
        scene.set(Effect.SCREEN_REFLECTIONS, false)
                .set(Effect.DEPTH_DIMMING, false)
                .set(Effect.MENISCUS, false);
        List.copyOf(scene.lights()).forEach(scene::remove);
        List.copyOf(scene.dryVolumes()).forEach(scene::remove);
    }

    @AfterEach
    void theDriverHasNoError() {
        assertEquals(GL_NO_ERROR, glGetError());
    }

    @AfterAll
    static void close() {
        renderer.close();
        context.close();
    }

    /** A program that draws boxes; its fragments are given their {@code position}. */
    static int program(String fragment) {
        int program = glCreateProgram();
        for (int type : new int[] {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
            int shader = glCreateShader(type);
            glShaderSource(shader, Dialect.GL_330.header() + (type == GL_VERTEX_SHADER ? VERTEX : fragment));
            glCompileShader(shader);
            assertEquals(GL_TRUE, glGetShaderi(shader, GL_COMPILE_STATUS), glGetShaderInfoLog(shader));
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        return program;
    }

    static void setWaves(Waves waves) {
        surface.set(Water.of(waves));
        surface.update(0);
    }

    static double refractedRadians(double degrees) {
        return Math.asin(Math.sin(Math.toRadians(degrees)) / INDEX);
    }

    /** Adds a box between two corners. */
    void box(Vector3f least, Vector3f most, float red, float green, float blue) {
        Matrix4f place = new Matrix4f().translation(least).scale(new Vector3f(most).sub(least));
        boxes.add(new Box(place, new Vector3f(red, green, blue)));
    }

    /** Adds a white floor some metres down. */
    void floor(double depth) {
        box(new Vector3f(-150, (float) -depth - 1, -150), new Vector3f(150, (float) -depth, 150), 1, 1, 1);
    }

    /** Puts the camera over the origin, looking along -Z and then down. */
    void aim(double height, double downDegrees, double fieldDegrees) {
        viewMatrix.rotationX((float) Math.toRadians(downDegrees)).translate(0, (float) -height, 0);
        projection.setPerspective((float) Math.toRadians(fieldDegrees), 1, 0.1f, 5000);
    }

    /** Clears the bound target and draws the boxes. */
    void drawBoxes(Matrix4fc toClip, float alpha) {
        glClearBufferfv(GL_COLOR, 0, new float[] {background.x, background.y, background.z, alpha});
        glClearBufferfv(GL_DEPTH, 0, new float[] {farDepth});
        drawBoxes(flat, toClip);
    }

    void drawBoxes(int program, Matrix4fc toClip) {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(farDepth > 0.5 ? GL_LESS : GL_GREATER);
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), false, toClip.get(new float[16]));
        for (Box box : boxes) {
            glUniformMatrix4fv(glGetUniformLocation(program, "place"), false, box.place.get(new float[16]));
            glUniform3f(glGetUniformLocation(program, "colour"), box.colour.x, box.colour.y, box.colour.z);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
        }
    }

    Matrix4f toClip() {
        return new Matrix4f(projection).mul(viewMatrix);
    }

    /** The boxes and the water; {@link #depths} then holds the depth buffer. */
    Picture shoot() {
        return shoot(() -> renderer.render(view));
    }

    /** The boxes, and whatever else is drawn after them. */
    Picture shoot(Runnable more) {
        try (OffscreenTarget target = new OffscreenTarget(context, SIDE, SIDE, format)) {
            view.setCamera(viewMatrix, projection);
            drawBoxes(toClip(), 1);
            more.run();
            depths = target.readDepth();
            return target.read();
        }
    }

    /** The point at a pixel's centre and a stored depth, under GL's standard convention. */
    Vector3d pointAt(int x, int y, double stored) {
        return new Matrix4d(projection)
                .mul(new Matrix4d(viewMatrix))
                .invert()
                .transformProject(new Vector3d((x + 0.5) / SIDE, (y + 0.5) / SIDE, stored)
                        .mul(2)
                        .sub(1, 1, 1));
    }

    /** Where a point is seen, in pixels. */
    Vector2d pixelOf(double x, double y, double z) {
        Vector3d device = new Matrix4d(toClip()).transformProject(new Vector3d(x, y, z));
        return new Vector2d(device.x + 1, device.y + 1).mul(SIDE / 2.0);
    }

    double at(Picture picture, double x, double y, double z, int channel) {
        Vector2d pixel = pixelOf(x, y, z);
        return picture.get((int) pixel.x, (int) pixel.y, channel);
    }

    static double middle(Picture picture, int channel) {
        return picture.get(MIDDLE, MIDDLE, channel);
    }

    static DoubleSummaryStatistics all(Picture picture, int channel) {
        return IntStream.range(0, picture.width() * picture.height())
                .mapToDouble(i -> picture.get(i % picture.width(), i / picture.width(), channel))
                .summaryStatistics();
    }

    /** Draws the boxes' depths from the sun and hands them to the water. The target must outlive the shots. */
    OffscreenTarget castShadows(boolean reversed) {
        Matrix4f light = new Matrix4f()
                .ortho(-20, 20, -20, 20, reversed ? 50 : -50, reversed ? -50 : 50)
                .lookAlong(view.towardSun().negate(new Vector3f()), new Vector3f(0, 0, 1));
        OffscreenTarget map = new OffscreenTarget(context, 256, 256, TargetFormat.DISPLAY.withTextures());
        farDepth = reversed ? 0 : 1;
        drawBoxes(light, 1);
        farDepth = 1;
        view.scene()
                .setShadowMap(map.depthName(), light, reversed ? DepthConvention.REVERSED : DepthConvention.STANDARD);
        return map;
    }
}
