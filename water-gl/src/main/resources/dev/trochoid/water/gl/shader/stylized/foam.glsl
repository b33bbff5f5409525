#include "stylized/maps.glsl"

// Crisp foam: solid where `amount` is 1 or more, a thinning net below that, and none at 0.
float waterStyleFoamCover(float amount, vec2 place, vec2 right, vec2 up) {
    float scale = waterStyleLaceMap.z;
#ifdef WATER_FLOW
    float net = waterStyleTexel(waterStyleLace, waterStyleLaceMap, place, right, up).r;
#else
    // This runs in a branch, where a read cannot find its own footprint.
    float net = textureGrad(waterStyleLace, waterStyleUv(waterStyleLaceMap, place), scale * right, scale * up).r;
#endif
    // The net's lines rise over about a fortieth of its tile; the edge is kept one pixel wide.
    float softness = clamp(20.0 * scale * sqrt(max(dot(right, right), dot(up, up))), 0.01, 0.5);
    float threshold = (1.0 - amount) * (1.0 + 2.0 * softness) - softness;
    return smoothstep(-softness, softness, sqrt(net) - threshold);
}
