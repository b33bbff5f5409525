package dev.trochoid.water.gl;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.pass.Body;
import dev.trochoid.water.gl.pass.Disturbances;
import dev.trochoid.water.gl.pass.Patch;
import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A water that a {@link WaterRenderer} draws. Its methods make no GL call; use them on the thread that renders. */
public final class WaterHandle {
    private final WaterRenderer renderer;
    private final Body body;
    private @Nullable Wakes wakes;

    WaterHandle(WaterRenderer renderer, Body body) {
        this.renderer = renderer;
        this.body = body;
    }

    /** The surface that is drawn. */
    public WaterSurface surface() {
        return body.ownSurface();
    }

    /** The present material. */
    public WaterMaterial material() {
        return body.material();
    }

    /** Changes the look from the next render on. Physical materials share a shader, so this may be called every frame. */
    public WaterHandle setMaterial(WaterMaterial material) {
        body.setMaterial(Objects.requireNonNull(material, "material"));
        return this;
    }

    /**
     * Draws this water on a grid or disc, centred on a world point within ±10³⁰ m, in place of the endless mesh. Waves too
     * short for it only shade, and the water's outline does not cut it.
     * A mesh is uploaded when it is first drawn, and not again when it is only moved.
     */
    public WaterHandle setMesh(WaterMesh mesh, double centreX, double centreZ) {
        String cure = "give the world position of the mesh's centre in metres";
        body.setPatch(new Patch(
                Objects.requireNonNull(mesh, "mesh"),
                Check.coordinate("centreX", centreX, cure),
                Check.coordinate("centreZ", centreZ, cure)));
        return this;
    }

    /** Draws this water out to the horizon, as it is at first. */
    public WaterHandle setEndless() {
        body.setPatch(null);
        return this;
    }

    /** This water's wakes and ripples. They cost nothing until there is a hull or a splash; stylised water shows none. */
    public Wakes wakes() {
        if (wakes == null) {
            Disturbances disturbances = new Disturbances(body.ownSurface());
            body.setDisturbances(disturbances);
            wakes = new Wakes(disturbances);
        }
        return wakes;
    }

    /** Stops drawing this water; the next render frees its GPU memory. A second call does nothing. */
    public void remove() {
        renderer.remove(body);
    }
}
