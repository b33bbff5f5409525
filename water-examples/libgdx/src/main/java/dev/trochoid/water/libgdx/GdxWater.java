package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.Sightline;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The glue between libGDX and the water: copy this class into your game. Make it in {@code create()}, one for each
 * camera.
 */
public final class GdxWater implements Disposable {
    /** libGDX lights display-encoded colours, and the water linear ones. */
    static final double GAMMA = 2.2;

    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView();
    private final Sightline sightline = new Sightline();
    private final WaterHandle handle;
    private final List<PointLight> lamps =
            Stream.generate(PointLight::new).limit(HostScene.MAX_LIGHTS).toList();
    private final Vector3f ambient = new Vector3f();
    private final Vector3d world = new Vector3d();
    private final Vector3f towardSun = new Vector3f();
    private final Vector3f colour = new Vector3f();

    public GdxWater(WaterSurface surface, WaterMaterial material) {
        handle = renderer.add(surface, material);
    }

    /** Lights the water as an environment does the models. Call it again when the lights change. */
    public void setLights(Environment environment) {
        Color fill = environment.get(ColorAttribute.AmbientLight) instanceof ColorAttribute a ? a.color : Color.BLACK;
        linear(fill.r, fill.g, fill.b, ambient);
        if (environment.get(DirectionalLightsAttribute.Type) instanceof DirectionalLightsAttribute suns
                && suns.lights.notEmpty()) {
            DirectionalLight sun = suns.lights.first();
            // libGDX adds its lights before the display decodes them, so the sun is worth what it adds to the ambient.
            linear(fill.r + sun.color.r, fill.g + sun.color.g, fill.b + sun.color.b, colour);
            towardSun.set(sun.direction.x, sun.direction.y, sun.direction.z).negate();
            view.setSun(towardSun, colour.sub(ambient));
        }
        for (int i = 0; i < lamps.size(); i++) {
            if (environment.get(PointLightsAttribute.Type) instanceof PointLightsAttribute points
                    && i < points.lights.size) {
                var light = points.lights.get(i);
                // Both then give the light's own colour at the square root of its intensity, in metres.
                linear(light.color.r, light.color.g, light.color.b, colour).mul(light.intensity);
                Vector3d at = inWorld(light.position);
                lamps.get(i).setPosition(at.x, at.y, at.z);
                view.scene().add(lamps.get(i).setColour(colour));
            } else {
                view.scene().remove(lamps.get(i));
            }
        }
    }

    private static Vector3f linear(float red, float green, float blue, Vector3f dest) {
        return dest.set(Math.pow(red, GAMMA), Math.pow(green, GAMMA), Math.pow(blue, GAMMA));
    }

    /** Reflects the game's sky in place of the built-in one. */
    public void setSky(Cubemap sky) {
        view.setSky(Sky.displayEncodedCubeMap(sky.getTextureObjectHandle()));
    }

    /** Call after the {@code ModelBatch.end()} of the opaque models and the sky. */
    public void render(Camera camera) {
        renderer.render(view(camera));
    }

    /** Says whether a transparent model at a position is drawn before the water. The answer holds until the next. */
    public Sightline sightline(Camera camera, Vector3 position) {
        Vector3d at = inWorld(position);
        return sightline.set(view(camera), handle.surface(), at.x, at.y, at.z);
    }

    /** The engine's coordinates start from the view's origin. */
    private Vector3d inWorld(Vector3 place) {
        return world.set(view.camera().origin()).add(place.x, place.y, place.z);
    }

    /** For wakes and another material. */
    public WaterHandle handle() {
        return handle;
    }

    /** For quality, timing and more waters. */
    public WaterRenderer renderer() {
        return renderer;
    }

    /** For dry volumes, effects, fog, exposure and a shifting origin. */
    public WaterView view() {
        return view;
    }

    WaterView view(Camera camera) {
        return view.setCamera(camera.view.val, camera.projection.val);
    }

    Vector3fc ambient() {
        return ambient;
    }

    @Override
    public void dispose() {
        renderer.close();
    }
}
