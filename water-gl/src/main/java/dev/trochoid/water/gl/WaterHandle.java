package dev.trochoid.water.gl;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.pass.Body;
import java.util.Objects;

/** A water that a {@link WaterRenderer} draws. Its methods make no GL call; use them on the thread that renders. */
public final class WaterHandle {
    private final WaterRenderer renderer;
    private final Body body;

    WaterHandle(WaterRenderer renderer, Body body) {
        this.renderer = renderer;
        this.body = body;
    }

    /** The surface that is drawn. */
    public WaterSurface surface() {
        return body.surface();
    }

    /** The present material. */
    public WaterMaterial material() {
        return body.material();
    }

    /** Changes the look from the next render on. Nothing is compiled, so this may be called for every frame. */
    public void setMaterial(WaterMaterial material) {
        body.setMaterial(Objects.requireNonNull(material, "material"));
    }

    /** Stops drawing this water; the next render frees its GPU memory. A second call does nothing. */
    public void remove() {
        renderer.remove(body);
    }
}
