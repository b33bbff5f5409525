// Painted water, for weak hardware: two texture reads a pixel, and more only where foam or caustics show.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "WaterWaves.block"
#include "light/encode.glsl"
#include "light/fog.glsl"
#include "scene/dry.glsl" if WATER_DRY_VOLUMES
#include "stylized/foam.glsl"
#include "surface/rain.glsl" if WATER_RAIN_RINGS
#include "surface/shore.glsl" if WATER_OUTLINE
#include "view.glsl"

uniform highp sampler2D waterSceneDepth;

centroid in vec4 waterStyleNormalAndHeight;
out vec4 waterColour;

const float WATER_UNKNOWN_DEPTH = 1e9;
// Metres of depth over which the shallow colour gives way, and blended water grows to its full opacity.
const float WATER_STYLE_SHALLOWS = 3.0;
// Significant heights from the first lace on a crest to solid foam.
const float WATER_STYLE_CREST_BAND = 0.4;
// Even the highest crest keeps some holes.
const float WATER_STYLE_MOST_CREST_FOAM = 0.55;
// So do rapids, or nothing would show that they flow.
const float WATER_STYLE_MOST_RAPIDS_FOAM = 0.6;
// Squared cosines between the normal and the halfway vector, at the rim of a glint and inside it.
const vec2 WATER_STYLE_GLINT = vec2(0.9976, 0.9984);
// Waves lower than this many metres make less foam, so that a pond's ripples make none.
const float WATER_STYLE_FOAMING_HEIGHT = 0.5;

// The x and z of the bed seen through this pixel, and its depth; the surface's own x and z where that is not known.
vec3 waterStyleBed(vec3 position) {
    vec3 bed = vec3(position.xz, WATER_UNKNOWN_DEPTH);
#if defined(WATER_SEABED) && !defined(WATER_RIVER) // a river runs above the level that the depth is taken from
    bed.z = max(waterShoreValues.x + waterStyleNormalAndHeight.w, 0.0);
#endif
#ifdef WATER_STYLE_DEPTH
    ivec2 texel = min(ivec2(gl_FragCoord.xy), textureSize(waterSceneDepth, 0) - 1);
    vec4 scene = waterStyleUnproject * vec4(gl_FragCoord.xy, texelFetch(waterSceneDepth, texel, 0).r, 1.0);
    // The floor stands for an infinite far plane. What is behind the surface from below is in the air.
    vec3 point = scene.xyz / max(scene.w, 1e-12);
    if (point.y < position.y) {
        bed = vec3(point.xz, position.y - point.y);
    }
#endif
    return bed;
}

// A branch, as few pixels glint. The halfway vector's squared length is 2 + 2 toEye.light, which saves normalising it.
vec3 waterStyleGlint(vec3 normal, vec3 toEye) {
    float along = dot(normal, toEye) + dot(normal, waterLightDirection);
    float squaredLength = 2.0 + 2.0 * dot(toEye, waterLightDirection);
    if (along * abs(along) <= WATER_STYLE_GLINT.x * squaredLength) {
        return vec3(0.0);
    }
    float share = smoothstep(WATER_STYLE_GLINT.x, WATER_STYLE_GLINT.y, along * along / squaredLength);
    return waterStyleGlints * share * waterLightColour;
}

void main() {
    vec3 position = waterPositionAndWeight.xyz;
    vec2 right = dFdx(waterRest);
    vec2 up = dFdy(waterRest);
#ifdef WATER_RIVER
    // A river's weight fades the waves alone.
    vec4 river = waterRiverFlow;
    vec2 tilt = -waterRiverSlope;
    float weight = 1.0;
#else
    vec4 river = vec4(0.0, 0.0, 0.0, 1.0);
    vec2 tilt = vec2(0.0);
    float weight = waterPositionAndWeight.w;
#endif
#ifdef WATER_FLOW
    waterFollowFlow(waterRest, river.xy + waterCurrent(waterRest));
#endif
    tilt += weight * waterStyleTilt(waterRest, right, up);
    vec3 normal = normalize(waterStyleNormalAndHeight.xyz + vec3(tilt.x, 0.0, tilt.y));
    vec3 toEye = waterTowardEye(position);
    vec3 bed = waterStyleBed(position);
    float crest = waterStyleNormalAndHeight.w / max(waterSignificantHeight, WATER_STYLE_FOAMING_HEIGHT);

    float fresnel = pow(max(1.0 - abs(dot(normal, toEye)), 1e-6), waterStyleFresnelPower);
    float shoal = max(1.0 - bed.z / WATER_STYLE_SHALLOWS, 0.0);
    vec3 colour = mix(waterStyleDeep, waterStyleShallow, clamp(fresnel + 0.5 * crest + shoal * shoal, 0.0, 1.0));
#ifdef WATER_STYLE_TINT
    colour *= texture(waterStyleTint, waterStyleUv(waterStyleTintMap, waterRest)).rgb;
#endif
    // Light that the water adds shows whatever its opacity.
    vec3 glow = waterStyleGlint(normal, toEye);
#ifdef WATER_STYLE_CAUSTICS
    float lit = bed.z < WATER_UNKNOWN_DEPTH ? 1.0 - bed.z / waterStyleFadeDepth : 1.0;
    if (lit > 0.0) {
        glow += lit * waterStyleCausticLight(bed.xy + 0.2 * tilt, right, up);
    }
#endif
#ifdef WATER_STYLE_BLENDED
    float opacity = mix(waterStyleOpacity, 1.0, fresnel) * (1.0 - 0.7 * shoal * shoal);
#else
    const float opacity = 1.0;
#endif

    float edge = min(1.5 * river.z, WATER_STYLE_MOST_RAPIDS_FOAM);
    if (bed.z < WATER_UNKNOWN_DEPTH && waterStyleEdgeDepth > 0.0) {
        edge = max(edge, 1.5 - 1.5 * bed.z / waterStyleEdgeDepth);
    }
    float amount = max(edge, min((crest - waterStyleCrestStart) / WATER_STYLE_CREST_BAND, WATER_STYLE_MOST_CREST_FOAM));
    float foam = 0.0;
    if (amount > 0.0) {
        foam = waterStyleFoamCover(amount, waterRest + 0.3 * tilt, right, up);
    }
#ifdef WATER_RAIN_RINGS
    // Painted water shows rings as lines of foam.
    vec3 rings = waterSurfaceRings(position, waterRest, right, up).tilt;
    foam = max(foam, 0.6 * smoothstep(0.04, 0.16, length(rings)));
#endif
    float alpha = opacity + (1.0 - opacity) * foam;
    // The floor keeps wholly clear water finite.
    colour = mix(colour * opacity + glow, waterStyleFoam, foam) / max(alpha, 1e-3);

    // Added light fades to nothing in fog, not to the fog's colour.
    float range = abs(dot(position, toEye));
    if (waterFogged > 0.5) {
        colour = waterAddFog(colour, range) - (1.0 - waterStyleFogShare) * waterAddFog(vec3(0.0), range);
    }
    // The ends of a river fade into the waters that it joins.
    waterColour = alpha * smoothstep(0.0, 1.0, river.w) * waterEncode(colour);
#ifdef WATER_OUTLINE
    if (waterIsLand(position)) {
        discard;
    }
#endif
#ifdef WATER_DRY_VOLUMES
    if (waterIsDry(position)) {
        discard;
    }
#endif
}
