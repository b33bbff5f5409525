#include "light/sky.glsl"
#include "WaterLight.block"

// Aerial perspective: with distance, all fades to the colour of the sky just above it, so the horizon has no seam.
vec3 waterAddHaze(vec3 colour, vec3 toEye, float range) {
    // The first percent is left out, which spares most pixels the read.
    vec3 depth = max(waterHaze * range - 0.008, 0.0);
    if (depth.b == 0.0) {
        return colour;
    }
    vec2 bearing = -toEye.xz * inversesqrt(dot(toEye.xz, toEye.xz) + 1e-8);
    // Seen from above, the air's light is that of the whole sky, not of one bearing.
    float steep = toEye.y * toEye.y;
    vec3 air = waterSkyLight(vec3(bearing.x, 0.0, bearing.y), 4.0 * steep);
    return mix(air, colour, exp(-depth));
}
