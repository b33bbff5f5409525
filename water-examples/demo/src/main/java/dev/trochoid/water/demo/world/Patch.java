package dev.trochoid.water.demo.world;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;

/** A further water, on a mesh of its own that is centred on a world point. */
public record Patch(WaterSurface surface, WaterMaterial material, WaterMesh mesh, double centreX, double centreZ) {}
