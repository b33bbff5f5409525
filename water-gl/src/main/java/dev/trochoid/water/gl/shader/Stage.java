package dev.trochoid.water.gl.shader;

/** The stages of a program. */
public enum Stage {
    /** The vertex shader. */
    VERTEX(".vert"),
    /** The fragment shader. */
    FRAGMENT(".frag"),
    /** The compute shader. */
    COMPUTE(".comp");

    final String extension;

    Stage(String extension) {
        this.extension = extension;
    }
}
