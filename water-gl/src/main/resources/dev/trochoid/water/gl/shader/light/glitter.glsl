#include "light/facets.glsl"
#include "light/fresnel.glsl"
#include "WaterMaterial.block"

// The sun's disc, 0.27 degrees in radius, spreads a mirror's highlight as much as this variance of slope does.
const float WATER_SUN_SLOPE_VARIANCE = 5.5e-6;
// Glints this bright are white on any display; more would only overflow a half-float target and flicker in bloom.
const float WATER_BRIGHTEST_GLINT = 24.0;

// The share of a light's colour that reaches the eye from facets tilted just so: Beckmann's slopes, Smith's shadowing.
float waterGlitter(vec3 normal, vec3 toEye, vec3 toLight, float cosine, float variance) {
    vec3 halfway = toEye + toLight;
    float lengthSquared = dot(halfway, halfway) + 1e-8; // the eye may look straight at the sun
    float along = max(dot(normal, halfway), 1e-4);
    float secantSquared = lengthSquared / (along * along);
    // At a grazing view the disc covers more slopes.
    variance += WATER_SUN_SLOPE_VARIANCE * 2.0 * inversesqrt(lengthSquared);
    float exponent = (secantSquared - 1.0) / variance;
    if (exponent > 14.0) {
        return 0.0;
    }
    float lit = max(dot(normal, toLight), 1e-4);
    float area = waterFacingArea(cosine, variance) * waterFacingArea(lit, variance) / lit;
    float slopes = exp(-max(exponent, 0.0)) * secantSquared * secantSquared / variance;
    float glint = waterGlitterScale * waterFresnel(0.5 * sqrt(lengthSquared)) * slopes / (4.0 * area + 1e-6);
    // Toned-down glitter loses most where it is brightest, or glints would burn out side by side like crumpled foil.
    return min(glint * inversesqrt(1.0 + waterGlitterShoulder.x * glint), WATER_BRIGHTEST_GLINT);
}
