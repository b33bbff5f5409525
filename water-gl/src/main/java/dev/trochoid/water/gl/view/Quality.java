package dev.trochoid.water.gl.view;

/** How much GPU time the picture may cost. No preset changes the waves, so queries agree with each. */
public enum Quality {
    /** For integrated and mobile GPUs. */
    LOW,
    /** The default. */
    MEDIUM,
    /** For screenshots and strong GPUs. */
    HIGH
}
