package dev.trochoid.water.demo.world;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;
import org.jspecify.annotations.Nullable;

/** A further water: inside its outline, or on a mesh of its own that is centred on a world point. */
public record Patch(
        WaterSurface surface,
        WaterMaterial material,
        @Nullable WaterMesh mesh,
        double centreX,
        double centreZ) {}
