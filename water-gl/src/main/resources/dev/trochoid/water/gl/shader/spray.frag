// A puff of spray: ragged mist with drops in it.
#include "light/encode.glsl"
#include "scene/dry.glsl"
#include "under/mask.glsl"

uniform sampler2D waterFoamPattern;

in vec4 waterPuffUv;
flat in vec4 waterPuff;
flat in float waterHeaped;
out vec4 waterColour;

void main() {
    vec4 pattern = texture(waterFoamPattern, waterPuffUv.zw);
    float core = max(1.0 - dot(waterPuffUv.xy, waterPuffUv.xy), 0.0);
    float mist = core * max(core + pattern.a - 0.9, 0.0) * (0.3 + 0.7 * pattern.r);
    float drops = core * max(1.0 - 3.5 * pattern.b, 0.0) * pattern.a;
    float opacity = 1.0 - exp(-waterPuff.a * (1.8 * mist + 2.6 * drops));
    // A heap has a ragged outline. It does not fade but wears away, down to threads and drops.
    float lumps = 0.45 * pattern.r + 0.4 * pattern.a + 0.35 * pattern.b;
    float heap = smoothstep(0.0, 0.3, sqrt(core * min(2.5 * waterPuff.a, 1.0)) + lumps - 1.15);
    opacity = mix(opacity, 0.9 * heap, waterHeaped);
    // Puffs are flat, and reach through hulls and down through the surface.
#ifdef WATER_DRY_VOLUMES
    opacity = waterIsDry(waterUnproject(gl_FragCoord.xy, gl_FragCoord.z)) ? 0.0 : opacity;
#endif
#ifdef WATER_UNDERWATER
    opacity = waterIsSubmerged(gl_FragCoord.xy) && !waterIsDry(waterLensPoint(gl_FragCoord.xy)) ? 0.0 : opacity;
#endif
    // A puff shades its own underside, which only the sky and the water light.
    float lit = clamp(0.35 + 0.7 * waterPuffUv.y + 0.6 * pattern.b, 0.0, 1.0);
    lit = mix(lit, smoothstep(-0.3, 1.0, 0.9 * waterPuffUv.y + 1.6 * lumps - 0.95), waterHeaped);
    vec3 shaded = mix(vec3(0.34, 0.48, 0.54), vec3(0.24, 0.35, 0.42), waterHeaped);
    waterColour = waterEncode(waterPuff.rgb * mix(shaded, vec3(1.0), lit)) * opacity;
}
