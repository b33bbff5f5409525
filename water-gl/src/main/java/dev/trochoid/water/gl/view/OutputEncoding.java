package dev.trochoid.water.gl.view;

/** What the colours in the host's target mean. */
public enum OutputEncoding {
    /** Linear for float targets, and for sRGB targets while sRGB writing is on; otherwise display. The default. */
    AUTOMATIC,
    /** Linear light. */
    LINEAR,
    /** Encoded for an sRGB display. */
    DISPLAY
}
