package dev.trochoid.water.gl.view;

/** What the water shows in place of its light. The values are written as they are: no exposure, fog or encoding. */
public enum DebugView {
    /** The lit water. The default. */
    NONE,
    /** The unit normal, as half of it plus a half. */
    NORMALS,
    /** Grey: the root mean square slope of all that is too fine for the pixel. */
    ROUGHNESS,
    /** Grey: the share of the light that is reflected. */
    FRESNEL,
    /** Red where the surface is compressed, blue where it is stretched; 1 is a fold. */
    COMPRESSION,
    /** Grey: the share of the pixel that foam hides. */
    FOAM,
    /** A hue for each level of detail of the mesh. */
    DETAIL_LEVELS
}
