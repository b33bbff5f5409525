package dev.trochoid.water.gl.view;

/** The ways in which water and the host's scene act on each other. All are on at first; see {@link HostScene#set}. */
public enum Effect {
    /** What lies under water shows through, bent by the waves and absorbed on its way up. Shores get a soft edge. */
    REFRACTION,
    /** Daylight weakens on its way down too. Turn it off if the host's own lighting does that. */
    DEPTH_DIMMING,
    /** Foam gathers where the water meets anything in the depth buffer. */
    CONTACT_FOAM,
    /** The water mirrors what is on the screen. Left out at {@link Quality#LOW}. */
    SCREEN_REFLECTIONS,
    /** The waves focus the sun on what lies under water. Left out at {@link Quality#LOW}. */
    CAUSTICS,
    /** A camera below the surface sees fog and the surface from below, pixel by pixel. */
    UNDERWATER,
    /** Water climbs a lens that is half under, and draws a line across it. */
    MENISCUS,
    /** Under water, the focused sun shows as beams. Left out at {@link Quality#LOW}. */
    LIGHT_SHAFTS
}
