package dev.trochoid.water.demo.rain;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Framebuffer;
import dev.trochoid.water.demo.draw.Mesh;
import dev.trochoid.water.demo.draw.Program;
import dev.trochoid.water.demo.world.Scenery;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.weather.Rain;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the courtyard as a small engine would, with a material of its own that calls {@code waterRain}. */
public final class CourtyardPainter implements Scenery {
    private static final int DROPS = 60_000;
    private static final int SPLASHES = 5_000;

    /** Real rain swirls round small things, so only these give shelter. */
    private static final Set<Stuff> BUILDINGS = Set.of(Stuff.BRICK, Stuff.SLATE);

    private final Rain rain;
    private final Courtyard yard;
    private final Map<Stuff, Mesh> meshes = new EnumMap<>(Stuff.class);
    private final Shelter shelter = new Shelter(28, 256);
    private final RainMaps maps = new RainMaps(shelter);
    private final RainBlock block = new RainBlock();
    private final Program material;
    private final Program mirrored;
    private final Program streaks;
    private final Program depthOnly;
    private final LampShadows shadows;
    private final YardProbe probe = new YardProbe();
    private final MirrorCamera mirrorCamera = new MirrorCamera();
    private final int noVertices = glGenVertexArrays();
    private final float[] lamps;
    private final Matrix4f toClip = new Matrix4f();
    private final Matrix4f matrix = new Matrix4f();
    private final Matrix4f shelterView = new Matrix4f();
    private final Vector3f eye = new Vector3f();
    private final Vector3f mirroredEye = new Vector3f();
    private float[] sky = new float[3];
    private double pixelAngle;
    private Framebuffer mirror = Framebuffer.forMirror(1, 1);

    /** In the current GL context. */
    public CourtyardPainter(Courtyard yard, Rain rain) {
        this.yard = yard;
        this.rain = rain;
        String defines = defines(yard);
        material = new Program("courtyard", defines);
        mirrored = new Program("courtyard", defines + "#define MIRRORED\n");
        depthOnly = new Program("courtyard", defines + "#define DEPTH_ONLY\n");
        streaks = new Program("courtyard_rain", defines);
        lamps = new float[3 * yard.lamps.size()];
        for (int i = 0; i < lamps.length; i++) {
            lamps[i] = yard.lamps.get(i / 3).get(i % 3);
        }
        shadows = new LampShadows(yard.lamps, toMap -> draw(depthOnly.use(), toMap, eye));
    }

    @SuppressWarnings("EnumOrdinal") // The numbers go no further than this program.
    private static String defines(Courtyard yard) {
        StringBuilder text = new StringBuilder("#define LAMPS " + yard.lamps.size() + "\n");
        for (Stuff stuff : Stuff.values()) {
            text.append("#define " + stuff + " " + stuff.ordinal() + "\n");
        }
        return text + "#define SHADOW_LENS vec3(" + LampShadows.SPREAD + ", " + LampShadows.NEAR + ", "
                + LampShadows.FAR + ")\n";
    }

    @Override
    public void prepare(WaterView view, Matrix4fc viewProjection, float[] skyLight, int width, int height) {
        Camera camera = view.camera();
        eye.set(camera.x(), camera.y(), camera.z());
        viewProjection.translate(-eye.x, -eye.y, -eye.z, toClip);
        boolean relit = !Arrays.equals(sky, skyLight);
        sky = relit ? skyLight.clone() : sky;
        pixelAngle = 2.0 / (height * Vector3f.length(toClip.m01(), toClip.m11(), toClip.m21()));

        block.set(rain, shelter.aim(rain, 0, 2, -3), 0, 0, 0);
        view.rain().setShelter(shelter, maps.shelterMap());
        maps.drawIntoShelter();
        Matrix4f toShelter = shelter.projectionMatrix(matrix).mul(shelter.viewMatrix(0, 0, 0, shelterView));
        draw(depthOnly.use(), toShelter, eye, BUILDINGS);

        // The probe is kept while the light stays, so it shows the yard dry whatever the weather.
        if (relit) {
            maps.bind(mirrored.use(), new RainBlock());
            probe.capture(toFace -> draw(mirrored, toFace, YardProbe.CENTRE));
        }
        drawMirror(width, height);
        view.scene().setPlanarReflection(mirror.texture(), mirrorCamera.set(view, 0));
    }

    private void drawMirror(int width, int height) {
        int mirrorWidth = (width + 1) / 2;
        int mirrorHeight = (height + 1) / 2;
        if (!mirror.hasSize(mirrorWidth, mirrorHeight)) {
            mirror.close();
            mirror = Framebuffer.forMirror(mirrorWidth, mirrorHeight);
        }
        mirror.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        maps.bind(mirrored.use(), block);
        draw(mirrored, toClip.scale(1, -1, 1, matrix), eye.mul(1, -1, 1, mirroredEye));
        glBindTexture(GL_TEXTURE_2D, mirror.texture());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    @Override
    public void drawSolids() {
        shadows.bind();
        probe.bind();
        material.use().setInt("probe", YardProbe.UNIT).set("probeCentre", YardProbe.CENTRE);
        maps.bind(material.setTexture("mirror", 1, mirror.texture()), block);
        draw(material, toClip, eye);
    }

    private void draw(Program program, Matrix4fc viewProjection, Vector3fc from) {
        draw(program, viewProjection, from, yard.shapes.keySet());
    }

    @SuppressWarnings("EnumOrdinal") // As in defines().
    private void draw(Program program, Matrix4fc viewProjection, Vector3fc from, Set<Stuff> drawn) {
        light(program, viewProjection, from);
        glEnable(GL_DEPTH_TEST);
        for (Stuff stuff : drawn) {
            program.setInt("stuff", stuff.ordinal());
            meshes.computeIfAbsent(stuff, unused -> new Mesh()).draw(Objects.requireNonNull(yard.shapes.get(stuff)));
        }
        glDisable(GL_DEPTH_TEST);
    }

    private void light(Program program, Matrix4fc viewProjection, Vector3fc from) {
        program.set("viewProjection", viewProjection)
                .set("eye", from)
                .set("lamps", lamps)
                .set("lampColour", Courtyard.LAMP_COLOUR)
                .set("skyLight", sky);
    }

    /** The library's streaks in a shader of the demo's, so that the lamps light them. */
    @Override
    public void drawRain() {
        int drops = (int) (DROPS * rain.intensity());
        maps.bind(streaks.use().set("pixelAngle", pixelAngle).setInt("drops", drops), block);
        light(streaks, toClip, eye);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(false);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 6 * (drops + (int) (SPLASHES * rain.runoff())));
        glDisable(GL_BLEND);
        glDepthMask(true);
        glDisable(GL_DEPTH_TEST);
    }

    @Override
    public void close() {
        meshes.values().forEach(Mesh::close);
        maps.close();
        material.close();
        mirrored.close();
        depthOnly.close();
        shadows.close();
        probe.close();
        streaks.close();
        mirror.close();
        glDeleteVertexArrays(noVertices);
    }
}
