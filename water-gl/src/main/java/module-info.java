import org.jspecify.annotations.NullMarked;

/** Draws the water: as parts for the host's own code, or whole through {@code WaterRenderer}. */
@NullMarked
module dev.trochoid.water.gl {
    requires transitive dev.trochoid.water;
    requires static org.jspecify;
    // The parts need no LWJGL, and the renderer needs only the binding that the host has.
    requires static org.lwjgl;
    requires static org.lwjgl.opengl;
    requires static org.lwjgl.opengles;

    exports dev.trochoid.water.gl;
    exports dev.trochoid.water.gl.material;
    exports dev.trochoid.water.gl.mesh;
    exports dev.trochoid.water.gl.shader;
    exports dev.trochoid.water.gl.uniform;
    exports dev.trochoid.water.gl.view;
}
