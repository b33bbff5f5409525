package dev.trochoid.water.gl.pass;

/** Something that a pass keeps for one water or one view. */
public interface State {
    /** Closes its GL resources, when the water is removed or the view is gone. */
    void close();
}
