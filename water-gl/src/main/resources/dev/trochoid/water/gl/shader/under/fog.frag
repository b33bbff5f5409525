// The host's scene as a camera under water sees it. The surface is drawn over this, and fogs itself.
#include "light/encode.glsl"
#include "scene/spot.glsl"
#include "scene/sunken.glsl"
#include "sky/baked.glsl"
#include "under/mask.glsl"
#include "under/murk.glsl"

out vec4 waterColour;

void main() {
    vec2 pixel = gl_FragCoord.xy;
    if (!waterIsSubmerged(pixel)) {
        discard;
    }
    vec3 lens = waterLensPoint(pixel);
    WaterSpot spot = waterSpot(pixel);
    float metres = spot.solid ? distance(spot.position, lens) : WATER_ENDLESS_METRES;
    vec3 light = waterSceneLight(spot.pixel);
#ifdef WATER_DRY_VOLUMES
    // Where a dry volume has cut the surface away, the ray goes on through air.
    float crossing = waterCrossing(pixel);
    if (crossing > 0.0 && crossing < metres && waterIsDry(lens - crossing * waterTowardEye(lens))) {
        metres = crossing;
        spot.solid = false;
    }
#endif
    if (spot.solid && !waterIsDry(spot.position)) {
        float depth = max(waterLevelAtLens - spot.position.y, 0.0);
        light *= waterSunkenLight(spot.position, depth, waterDimming(depth), waterSunOnScene(spot));
    }
    waterColour = waterEncode(waterThroughMurk(light, pixel, lens, -waterTowardEye(lens), metres));
}
