// What the host's scene adds to the light at one point of the surface.
struct WaterSetting {
    vec3 bed;      // light from what lies under water, as it arrives at the surface
    vec3 clarity;  // the share of the depths' own light that this bed stands in for
    vec4 mirrored; // the scene in the reflection, and how much of the sky it hides
    float sunlit;  // 0 in shadow
    vec3 lamplight; // the colour of a white, level surface under the lamps
    vec3 lampGlints;
};

const WaterSetting WATER_OPEN_SEA = WaterSetting(vec3(0.0), vec3(0.0), vec4(0.0), 1.0, vec3(0.0), vec3(0.0));
