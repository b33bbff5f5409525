package dev.trochoid.water.gl.shader;

/** The switches of the GLSL chunks. With feature {@code X} on, {@code WATER_X} is defined. */
public enum Feature {
    /** Cut the endless mesh to the outlines of {@code OutlineTable}. */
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
    /** Shade more cheaply: foam from one read of its pattern, and glitter without sparkles. */
    PLAIN_LIGHT,
    /** Show the view's {@code DebugView} in place of the light. */
    DEBUG_VIEW,
    /** Draw a {@code WaterMesh}, not the tiles of an {@code EndlessMesh}. */
    OWN_MESH
}
