package dev.trochoid.water.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.harbour.Buildings;
import dev.trochoid.water.harbour.Extra;
import dev.trochoid.water.harbour.Harbour;
import dev.trochoid.water.harbour.Hour;
import dev.trochoid.water.harbour.Shot;
import dev.trochoid.water.harbour.Take;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws the harbour. {@link #render} is the order of a frame with everything in it. */
final class Picture implements Disposable {
    private static final float SHADOW_METRES = 90;
    private static final float LAMP_INTENSITY = 7;

    private final Harbour harbour;
    private final Models models;
    private final GdxWater water;
    private final GdxMirror mirror;
    private final @Nullable PartsWater parts;
    private final ModelBatch submergedBatch;
    private final ModelBatch batch = new ModelBatch();
    private final ModelBatch shadowBatch = new ModelBatch(new DepthShaderProvider());
    private final GdxShadowLight sun = new GdxShadowLight(2048, SHADOW_METRES);
    private final GdxMotion motion = new GdxMotion();
    private final Backdrop backdrop = new Backdrop();
    private final Environment environment = new Environment().add(sun);
    private final Consumer<Camera> drawOpaque = this::drawOpaque;
    private final Vector3 place = new Vector3();

    /** With {@code fromParts}, libGDX draws the water itself, and none of the extras. */
    Picture(Harbour harbour, boolean fromParts) {
        this.harbour = harbour;
        // With no dry volume, the dinghy would be awash.
        models = new Models(harbour.models().stream()
                .filter(model -> !fromParts || !model.equals(harbour.dinghy()))
                .toList());
        water = new GdxWater(harbour.surface(), Harbour.LOOK);
        water.view().setOrigin(Harbour.ORIGIN.x(), Harbour.ORIGIN.y(), Harbour.ORIGIN.z());
        mirror = new GdxMirror(water);
        parts = fromParts ? new PartsWater(Shot.SHALLOWS.sea().asGerstner(48), Harbour.LOOK) : null;
        submergedBatch = new ModelBatch(new GdxSubmerged(water));
        environment.shadowMap = sun;
    }

    /** Sets the lights, the sky and the dry volume. */
    void apply(Take take) {
        Hour hour = take.shot().hour();
        Color ambient = encoded(hour.ambient());
        environment.set(ColorAttribute.createAmbientLight(ambient));
        sun.color.set(encoded(hour.sun().add(hour.ambient(), new Vector3f()), ambient));
        sun.direction.set(vector(hour.towardSun())).scl(-1);
        environment.remove(PointLightsAttribute.Type);
        water.setLights(environment);
        for (Vector3fc lamp : hour == Hour.NIGHT ? Buildings.LAMPS : List.<Vector3fc>of()) {
            environment.add(new PointLight().set(encoded(Hour.LAMPLIGHT), vector(lamp), LAMP_INTENSITY));
        }
        if (take.has(Extra.LAMPS)) {
            water.setLights(environment);
        }
        water.setSky(backdrop.sky(hour));
        harbour.keepDinghyDry(water.view().scene(), take.has(Extra.DRY));
        water.view().scene().clearShadowMap().clearPlanarReflection().setMotionTarget(0);
    }

    /** Draws into a strip of the cleared window, which is as wide as the camera says and starts some pixels from the left. */
    void render(Camera camera, int left, Take take) {
        boolean wet = take.has(Extra.WATER) && parts == null;
        boolean showsMotion = wet && take.shot() == Shot.MOTION;
        int width = (int) camera.viewportWidth;
        int height = (int) camera.viewportHeight;
        models.update();
        castShadows(camera);
        if (wet && take.has(Extra.SHADOWS)) {
            sun.shade(water.view());
        }
        if (wet && take.has(Extra.MIRROR)) {
            mirror.render(camera, width, height, drawOpaque);
        }
        if (showsMotion) {
            motion.prepare(water.view(), width, height);
        }

        Gdx.gl.glViewport(left, 0, width, height);
        backdrop.renderSky(camera, take.shot().hour());
        drawOpaque(camera);
        drawGlassy(camera, batch, true);
        if (wet) {
            water.render(camera);
        } else if (parts != null && take.has(Extra.WATER)) {
            parts.render(
                    camera,
                    water.view(),
                    backdrop.sky(take.shot().hour()),
                    harbour.surface().time());
        }
        drawGlassy(camera, wet && take.has(Extra.FOG) ? submergedBatch : batch, false);
        if (showsMotion) {
            backdrop.renderMotion(motion.texture());
        }
    }

    private void castShadows(Camera camera) {
        // Whole steps keep the shadows' edges from crawling with each move of the camera.
        place.set(camera.position).mulAdd(camera.direction, SHADOW_METRES / 3).scl(1 / 8f);
        sun.begin(place.set(Math.round(place.x), 0, Math.round(place.z)).scl(8), camera.direction);
        shadowBatch.begin(sun.getCamera());
        shadowBatch.render(models.solid);
        shadowBatch.end();
        sun.end();
    }

    private void drawOpaque(Camera camera) {
        batch.begin(camera);
        batch.render(models.solid, environment);
        batch.render(models.glowing);
        batch.end();
    }

    private void drawGlassy(Camera camera, ModelBatch with, boolean beyondSurface) {
        with.begin(camera);
        for (ModelInstance model : models.glassy) {
            if (water.sightline(camera, model.transform.getTranslation(place)).isBeyondSurface() == beyondSurface) {
                with.render(model, environment);
            }
        }
        with.end();
    }

    static Vector3 vector(Vector3fc from) {
        return new Vector3(from.x(), from.y(), from.z());
    }

    private static Color encoded(Vector3fc light) {
        return encoded(light, Color.BLACK);
    }

    /** What libGDX must add to a colour for the display to show some linear light. */
    private static Color encoded(Vector3fc light, Color base) {
        return new Color(
                (float) Math.pow(light.x(), 1 / GdxWater.GAMMA) - base.r,
                (float) Math.pow(light.y(), 1 / GdxWater.GAMMA) - base.g,
                (float) Math.pow(light.z(), 1 / GdxWater.GAMMA) - base.b,
                1);
    }

    @Override
    public void dispose() {
        List.of(models, water, mirror, submergedBatch, batch, shadowBatch, sun, motion, backdrop)
                .forEach(Disposable::dispose);
        if (parts != null) {
            parts.dispose();
        }
    }
}
