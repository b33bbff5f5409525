package dev.trochoid.water.gl.material;

/** How {@link Stylized} water meets what is behind it. */
public enum Blending {
    /** It hides it. */
    OPAQUE,
    /** It is laid over it, by its opacity. */
    ALPHA,
    /** Its light is added to it, by its opacity. */
    ADDITIVE
}
