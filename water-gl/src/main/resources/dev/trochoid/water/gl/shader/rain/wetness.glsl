// Wet materials, after Lagarde's "Water drop 3b: physically based wet surfaces".

// A point of the host's material.
struct WaterRainSurface {
    vec3 albedo;     // linear
    vec3 normal;     // unit, in world axes, with the host's normal map
    float roughness; // perceptual: its square is GGX's alpha
    float specular;  // 0.08 times this is the reflectance head on
    float metalness;
    float porosity;  // 0 for glass and paint, 0.5 for stone and bare wood, 1 for cloth and sand
};

const float WATER_WET_ROUGHNESS = 0.07;
const float WATER_WET_SPECULAR = 0.3;

// Water in the pores traps light, which meets the pigment more often before it leaves: darker and richer.
WaterRainSurface waterRainWet(WaterRainSurface surface, float wetness) {
    float soaked = wetness * surface.porosity * (1.0 - surface.metalness);
    float grey = dot(surface.albedo, vec3(0.2126, 0.7152, 0.0722));
    float kept = 1.0 - 0.8 * soaked;
    float richer = 0.5 * soaked * kept;
    surface.albedo = max((kept + richer) * surface.albedo - richer * grey, 0.0);
    // The pores fill first, and only then does a film lie on top.
    float film = wetness * wetness;
    surface.roughness = (1.0 - film) * surface.roughness + film * WATER_WET_ROUGHNESS;
    surface.specular = (1.0 - film) * surface.specular + film * WATER_WET_SPECULAR;
    return surface;
}
