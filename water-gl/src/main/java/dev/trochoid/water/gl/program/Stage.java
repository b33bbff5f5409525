package dev.trochoid.water.gl.program;

/** The stages of a program. */
public enum Stage {
    /** The vertex shader. */
    VERTEX(".vert"),
    /** The fragment shader. */
    FRAGMENT(".frag"),
    /** The compute shader. */
    COMPUTE(".comp");

    /** How the names of its files end. */
    public final String extension;

    Stage(String extension) {
        this.extension = extension;
    }
}
