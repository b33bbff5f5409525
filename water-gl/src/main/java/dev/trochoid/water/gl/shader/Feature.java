package dev.trochoid.water.gl.shader;

/** The switches of the GLSL sources. With feature {@code X} on, {@code WATER_X} is defined. */
public enum Feature {
    /** Cut the endless mesh to the outlines of {@code Shores}. */
    OUTLINE,
    /** Give stylised water its opacity, for alpha or additive blending. */
    STYLE_BLENDED,
    /** Give stylised water its caustics. */
    STYLE_CAUSTICS,
    /** Give stylised water its tint texture. */
    STYLE_TINT,
    /** Let stylised water read {@code waterSceneDepth}. */
    STYLE_DEPTH,
    /** Read the waves from a texture, which holds any number, not from their uniform block. */
    WAVE_TEXTURE,
    /** Leave out the code for sine and Gerstner waves, which saves time in water that has none. */
    NO_HARMONICS,
    /** Leave out the code for noise waves, with their jitter and modulation. */
    NO_NOISE,
    /** Add the FFT seas, from {@code FftBlock} and its two textures. */
    FFT_SEAS,
    /** Add wakes and ripples, from {@code WakesBlock} and the texture {@code waterWakeField}. */
    WAKES,
    /** Add rain rings to the surface. */
    RAIN_RINGS,
    /** Keep the rain from what the depth map {@code waterShelterMap} hides. */
    SHELTER,
    /** Let the waves feel a seabed, from {@code ShoreBlock} and its texture. */
    SEABED,
    /** Carry ripples and foam along the current of {@code FlowBlock}. */
    FLOW,
    /** Draw a {@code RiverMesh}; its current shows with {@link #FLOW}. */
    RIVER,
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
    /** The camera may be under water, so shade the surface's back too. */
    UNDERWATER,
    /** The surface may cross the lens, so read on which side each pixel lies. */
    CROSSINGS,
    /** Read the light shafts. */
    SHAFTS,
    /** Shade more cheaply: foam from one read of its pattern, and glitter without sparkles. */
    PLAIN_LIGHT,
    /** Draw the host's cube map as the sky, not the built-in model. */
    CUBE_SKY,
    /** Show the view's {@code DebugView} in place of the light. */
    DEBUG_VIEW,
    /** Draw a {@code WaterMesh}, not the tiles of an {@code EndlessMesh}. */
    OWN_MESH;

    /** The name of the macro that the sources test. */
    public String macro() {
        return "WATER_" + name();
    }
}
