package dev.trochoid.water.gl.program;

/** Every switch of the GLSL sources: {@code X} defines {@code WATER_X}. Those that hosts may use are in {@code Feature} too. */
public enum Switch {
    // As in Feature, which says what each does.
    OUTLINE,
    STYLE_BLENDED,
    STYLE_CAUSTICS,
    STYLE_TINT,
    STYLE_DEPTH,
    WAVE_TEXTURE,
    NO_HARMONICS,
    NO_NOISE,
    FFT_SEAS,
    RAIN_RINGS,
    SHELTER,
    SEABED,
    FLOW,
    RIVER,
    PLAIN_LIGHT,
    DEBUG_VIEW,
    OWN_MESH,

    /** Add wakes and ripples, from {@code WakesBlock} and the texture {@code waterWakeField}. */
    WAKES,
    /** Shade the surface in the host's scene, from {@code SceneBlock}. The switches down to SHAFTS need this one. */
    SCENE,
    /** Read the scene's depth and colour, for refraction and contact foam. */
    SEE_THROUGH,
    /** The scene was resolved from several samples, so keep off its outlines. */
    MULTISAMPLED,
    /** The scene's depth has 16 bits, so smooth it. */
    COARSE_DEPTH,
    /** Mirror the picture {@code waterMirror}. */
    MIRROR,
    /** Trace reflections across the screen, where no such picture has them. */
    SCREEN_REFLECTIONS,
    /** Read the host's shadow map. */
    SHADOW_MAP,
    /** Add the host's point lights. */
    LAMPS,
    /** Keep water out of the dry volumes. */
    DRY_VOLUMES,
    /** Read the caustic map. */
    CAUSTICS,
    /** Seen from the air too, caustics heed which way the bed faces, for five more reads of its depth. */
    FACING,
    /** Focus the sun through the wakes too. Needs WAKES, but no caustic map. */
    WAKE_CAUSTICS,
    /** The camera may be under water, so shade the surface's back too. */
    UNDERWATER,
    /** The surface may cross the lens, so read on which side each pixel lies. */
    CROSSINGS,
    /** Read the light shafts. */
    SHAFTS,
    /** Draw the host's cube map as the sky, not the built-in model. */
    CUBE_SKY;

    String macro() {
        return "WATER_" + name();
    }
}
