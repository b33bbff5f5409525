// The sun's light along each ray, over what calm and unshadowed water would have: caustics, seen from the side.
#include "caustics/read.glsl"
#include "scene/shadow.glsl"
#include "scene/spot.glsl"

uniform float waterShaftSteps;

in vec2 waterUv;
out vec4 waterColour;

// Beams farther off than this are too thin to tell apart.
const float WATER_SHAFT_METRES = 14.0;
// A few steps stand for a whole ray, whose beams would otherwise average out to less than a diver sees.
const float WATER_SHAFT_CONTRAST = 2.2;

void main() {
    vec2 pixel = waterPixelAt(waterUv);
    vec3 lens = waterLensPoint(pixel);
    vec3 ray = -waterTowardEye(lens);
    float reach = min(WATER_SHAFT_METRES, 2.0 * waterFreePath);
    float metres = min(reach, max(waterLevelAtLens - lens.y, 0.0) / max(ray.y, 1e-6));
    float stored = waterStoredDepth(pixel);
    if (stored != waterFarStored) {
        metres = min(metres, distance(waterUnproject(pixel, stored), lens));
    }
    float jitter = waterPixelNoise(gl_FragCoord.xy);
    float stride = metres / waterShaftSteps;
    vec2 sum = vec2(0.0);
    for (float i = 0.0; i < waterShaftSteps; i++) {
        float along = (i + jitter) * stride;
        vec3 position = lens + along * ray;
        float depth = max(waterLevelAtLens - position.y, 0.0);
        float light = 1.0;
#ifdef WATER_CAUSTICS
        light += WATER_SHAFT_CONTRAST * waterCaustics(position, depth, 0.3).g;
#endif
        vec3 toSun = waterRefractedSun();
        light *= waterSunlit(position + toSun * (depth / toSun.y));
        // Every ray passes by the eye, so a beam there would only make the whole picture flicker.
        sum += (along + 1e-3) / (along + 1.0) * exp(-2.0 * along / reach) * vec2(light, 1.0);
    }
    waterColour = vec4(max(sum.x / sum.y, 0.0));
}
