package dev.trochoid.water.gl.pass;

import java.util.List;

/**
 * One step of a frame. Each hook starts out drawing into the host's target, and allocates nothing once it has run. A
 * pass hands its results on by binding them on the device under their names in GLSL.
 */
public interface Pass {
    /** Before the first frame of all, for each water in view: names programs to {@code Device.expect}. */
    default void anticipate(Frame frame, Body body) {}

    /** Work that a view needs whatever waters it sees, before the sky or the waters are drawn. */
    default void prepare(Frame frame) {}

    /** Work that no camera affects, once for each distinct time of a water, just before it is drawn. */
    default void simulate(Frame frame, Body body) {}

    /** Draws one water, or binds what later passes need to draw it. */
    default void draw(Frame frame, Body body) {}

    /** Ends a render of the waters, even if none was in view. It draws nothing. */
    default void finish(Frame frame) {}

    /** Draws the background. */
    default void drawSky(Frame frame) {}

    /** Draws what falls through the air. */
    default void drawRain(Frame frame, List<Body> bodies) {}
}
