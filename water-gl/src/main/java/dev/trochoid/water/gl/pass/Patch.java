package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.mesh.WaterMesh;

/** A mesh that a water is drawn on, and the world position of its centre in metres. */
public record Patch(WaterMesh mesh, double x, double z) {}
