package dev.trochoid.water.gl.view;

/** How the share of a surface that shows through the host's fog falls with its distance d. */
public enum FogCurve {
    /** The host has no fog. */
    NONE,
    /** exp(-density d). */
    EXPONENTIAL,
    /** exp(-(density d)²). */
    EXPONENTIAL_SQUARED,
    /** 1 - density (d - start), kept between 0 and 1. */
    LINEAR
}
