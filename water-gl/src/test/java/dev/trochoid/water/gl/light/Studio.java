package dev.trochoid.water.gl.light;

import static dev.trochoid.water.gl.parts.Shots.surface;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.Waves;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A renderer and a square float target with a middle pixel, and the lights and cameras of the tests of light. */
public final class Studio implements AutoCloseable {
    static final int SIDE = 129;
    static final int MIDDLE = SIDE / 2;

    /** Water that gives back nothing but its reflection, and is a mirror when still. */
    static final WaterMaterial INK = WaterMaterial.ocean()
            .withScattering(0, 0, 0)
            .withRoughness(0)
            .withGlitter(1)
            .withFoamAmount(0);

    private final HeadlessContext context = HeadlessContext.open();
    private final OffscreenTarget target = new OffscreenTarget(context, SIDE, SIDE, TargetFormat.FLOAT);
    final WaterRenderer renderer = WaterRenderer.create();

    /** A cube map whose faces, in GL's order (+X, -X, +Y, -Y, +Z, -Z), have these greys. */
    static int cubeMap(float... greys) {
        return paint(glGenTextures(), greys);
    }

    static int paint(int cubeMap, float... greys) {
        glBindTexture(GL_TEXTURE_CUBE_MAP, cubeMap);
        for (int face = 0; face < 6; face++) {
            float[] texels = new float[4 * 8 * 8];
            Arrays.fill(texels, greys[face % greys.length]);
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, 8, 8, 0, GL_RGBA, GL_FLOAT, texels);
        }
        return cubeMap;
    }

    /** The same light from everywhere, through the clearest air. */
    public static Sky evenSky(float grey) {
        return Sky.cubeMap(cubeMap(grey)).withVisibility(1e6);
    }

    /** A direction turned to the right of -Z, and then up. */
    static Vector3f direction(double rightDegrees, double upDegrees) {
        return new Vector3f(0, 0, -1).rotateX((float) Math.toRadians(upDegrees)).rotateY((float)
                Math.toRadians(-rightDegrees));
    }

    /** A view with a black sun. */
    static WaterView view(Sky sky, double height, double rightDegrees, double downDegrees, double fieldDegrees) {
        WaterView view = new WaterView().setSky(sky).setSun(new Vector3f(0, 1, 0), new Vector3f());
        view.scene().setAll(false);
        return aim(view.setOrigin(0, height, 0), rightDegrees, downDegrees, fieldDegrees);
    }

    static WaterView aim(WaterView view, double rightDegrees, double downDegrees, double fieldDegrees) {
        return view.setCamera(
                new Matrix4f().rotateX((float) Math.toRadians(downDegrees)).rotateY((float)
                        Math.toRadians(rightDegrees)),
                new Matrix4f().perspective((float) Math.toRadians(fieldDegrees), 1, 0.1f, 50_000));
    }

    /** A first frame of one water. */
    Picture shoot(WaterSurface surface, WaterMaterial material, WaterView view) {
        WaterHandle handle = renderer.add(surface, material);
        Picture picture = shoot(view);
        handle.remove();
        return picture;
    }

    Picture shootStill(WaterMaterial material, WaterView view) {
        return shoot(surface(Waves.of(), 0), material, view);
    }

    Picture shoot(WaterView view) {
        target.clear(0, 0, 0, 1);
        renderer.render(view);
        return target.read();
    }

    Picture shootSky(WaterView view) {
        target.clear(0, 0, 0, 1);
        renderer.renderSky(view);
        return target.read();
    }

    static double middle(Picture picture, int channel) {
        return picture.get(MIDDLE, MIDDLE, channel);
    }

    static double mean(Picture picture, int channel) {
        double sum = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                sum += picture.get(x, y, channel);
            }
        }
        return sum / (picture.width() * picture.height());
    }

    @Override
    public void close() {
        renderer.close();
        target.close();
        context.close();
    }
}
