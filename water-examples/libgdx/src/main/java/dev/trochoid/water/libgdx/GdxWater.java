package dev.trochoid.water.libgdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.utils.Disposable;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Vector3f;

/** All the glue between libGDX and the water: copy this class into your game. Make it in {@code create()}. */
public final class GdxWater implements Disposable {
    private static final double GAMMA = 2.2;

    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView();
    private final Vector3f towardSun = new Vector3f();
    private final Vector3f sunColour = new Vector3f();

    public GdxWater(WaterSurface surface, WaterMaterial material) {
        renderer.add(surface, material);
    }

    /** Lights the water as this light does the models. libGDX's colours are display-encoded, the water's linear. */
    public void setSun(DirectionalLight sun) {
        towardSun.set(sun.direction.x, sun.direction.y, sun.direction.z).negate();
        sunColour.set(Math.pow(sun.color.r, GAMMA), Math.pow(sun.color.g, GAMMA), Math.pow(sun.color.b, GAMMA));
        view.setSun(towardSun, sunColour);
    }

    /** Reflects the game's sky in place of the built-in one. */
    public void setSky(Cubemap sky) {
        view.setSky(Sky.displayEncodedCubeMap(sky.getTextureObjectHandle()));
    }

    /** Call after the {@code ModelBatch.end()} of the opaque models and the sky, and before transparent ones. */
    public void render(Camera camera) {
        renderer.render(view.setCamera(camera.view.val, camera.projection.val));
    }

    /** For quality, timing and more waters. */
    public WaterRenderer renderer() {
        return renderer;
    }

    /** For fog, exposure and a shifting origin. */
    public WaterView view() {
        return view;
    }

    @Override
    public void dispose() {
        renderer.close();
    }
}
