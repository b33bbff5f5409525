package dev.trochoid.water.demo.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.Patch;
import dev.trochoid.water.demo.world.Scenery;
import dev.trochoid.water.demo.world.Shadows;
import dev.trochoid.water.demo.world.Shower;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.WaterView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The demo's little engine: it shows one scene at a time, and hosts the water as any engine would. */
public final class Stage implements AutoCloseable {
    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView();
    private final Daylight daylight = new Daylight();
    private final SkyProbe probe = new SkyProbe();
    private final PropPainter props = new PropPainter();
    private final ShadowMap shadowMap = new ShadowMap();
    private final MirrorCamera mirrorCamera = new MirrorCamera();
    private final Film film;

    /** The world's own water, then its patches. */
    private final List<WaterHandle> waters = new ArrayList<>();

    private final Vector3f towardSun = new Vector3f();
    private final Matrix4f rotation = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final Matrix4f viewProjection = new Matrix4f();
    private Framebuffer mirror = Framebuffer.forMirror(1, 1);
    private @Nullable Scenery scenery;
    private boolean waterShown = true;
    private Scene scene;
    private World world = new World();

    /** A stage in the current GL context, with some samples a pixel. */
    public Stage(Scene first, int samples) {
        film = new Film(samples);
        scene = first;
        show(first);
    }

    /** Starts a scene afresh, at the same time on the clock. */
    public void show(Scene next) {
        World built = new World();
        next.build(built);
        built.setTime(world.seconds());
        built.setRunning(world.isRunning());
        waters.forEach(WaterHandle::remove);
        waters.clear();
        props.forgetShapes();
        waters.add(renderer.add(built.surface(), built.material()));
        Fleet fleet = built.fleet();
        if (fleet != null) {
            fleet.makeWakes(waters.get(0).wakes());
        }
        for (Patch patch : built.patches()) {
            WaterHandle handle = renderer.add(patch.surface(), patch.material());
            if (patch.mesh() != null) {
                handle.setMesh(patch.mesh(), patch.centreX(), patch.centreZ());
            }
            waters.add(handle);
        }
        world.lamps().forEach(view.scene()::remove);
        world.dryVolumes().forEach(view.scene()::remove);
        built.lamps().forEach(view.scene()::add);
        built.dryVolumes().forEach(view.scene()::add);
        closeScenery();
        scenery = built.makeScenery();
        Shower shower = built.shower();
        view.rain().set(shower == null ? null : shower.rain()).clearShelter();
        world = built;
        scene = next;
    }

    /** Draws a frame into the bound framebuffer, centred on what is left when some pixels at the left are covered. */
    public void draw(int width, int height, int covered) {
        int output = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        Fleet fleet = world.fleet();
        if (fleet != null) {
            fleet.catchUp(world);
        }
        daylight.set(world.sky(), world.sun().direction(towardSun));
        view.setSky(world.sky()).setSun(towardSun, daylight.colour());
        float[] skyLight = probe.light(renderer, view);

        Vector3dc eye = world.camera().position();
        view.setOrigin(eye.x(), eye.y(), eye.z());
        world.camera().projection((float) width / height, projection).m20(-Math.min(0.5f, (float) covered / width));
        view.setCamera(world.camera().rotation(rotation), projection);
        waters.get(0).setMaterial(world.material());

        castShadows();
        reflect(width, height, skyLight);
        if (scenery != null) {
            scenery.prepare(view, projection.mul(rotation, viewProjection), skyLight, width, height);
        }
        film.expose(width, height);
        renderer.renderSky(view);
        props.paint(world, projection.mul(rotation, viewProjection), daylight, skyLight);
        if (scenery == null) {
            drawWater();
            renderer.renderRain(view);
        } else {
            scenery.drawSolids();
            drawWater();
            scenery.drawRain();
        }
        film.develop(output, world.exposure(), view.debugView() != DebugView.NONE);
    }

    private void drawWater() {
        if (waterShown) {
            renderer.render(view);
        }
    }

    /** Without the water, its planar reflection is not drawn either. */
    public void setWaterShown(boolean shown) {
        waterShown = shown;
    }

    private void castShadows() {
        Shadows shadows = world.shadows();
        if (shadows == null) {
            props.clearShadows();
            view.scene().clearShadowMap();
            return;
        }
        Matrix4fc light =
                shadowMap.expose(shadows, daylight.direction(), world.camera().position());
        props.castShadows(world, light, shadowMap.texture());
        view.scene().setShadowMap(shadowMap.texture(), light);
    }

    private void reflect(int width, int height, float[] skyLight) {
        double level = world.surface().water().level();
        if (!waterShown || !world.isMirrored() || view.camera().y() <= level) {
            view.scene().clearPlanarReflection();
            return;
        }
        if (!mirror.hasSize(width / 2 + 1, height / 2 + 1)) {
            mirror.close();
            mirror = Framebuffer.forMirror(width / 2 + 1, height / 2 + 1);
        }
        mirror.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        mirrorCamera.set(view, level).projectionMatrix().mul(mirrorCamera.viewMatrix(), viewProjection);
        glFrontFace(GL_CW);
        props.paint(world, viewProjection, daylight, skyLight);
        glFrontFace(GL_CCW);
        view.scene().setPlanarReflection(mirror.texture(), mirrorCamera);
    }

    /** The text that the last frame's actors asked for. */
    public List<Label> labels() {
        return props.labels();
    }

    public Scene scene() {
        return scene;
    }

    public World world() {
        return world;
    }

    public WaterRenderer renderer() {
        return renderer;
    }

    public WaterView view() {
        return view;
    }

    private void closeScenery() {
        if (scenery != null) {
            scenery.close();
        }
    }

    @Override
    public void close() {
        closeScenery();
        film.close();
        mirror.close();
        shadowMap.close();
        props.close();
        probe.close();
        renderer.close();
    }
}
