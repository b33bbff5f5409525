// Fills waterCrossings of under/mask.glsl.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "under/side.glsl"

out vec4 waterColour;

void main() {
    vec2 pixel = gl_FragCoord.xy + waterViewport.xy;
    vec3 position = waterPositionAndWeight.xyz;
    float metres = distance(position, waterLensPoint(pixel));
#ifdef WATER_RIVER
    // A ray from the air can pass through a bank, and meet a higher reach from below.
    if (metres > 2.0 && !gl_FrontFacing && waterLensPoint(pixel).y > waterLevelAtLens) {
        discard;
    }
#endif
    // Within the range of a half float.
    waterColour = vec4(clamp(metres, 1e-4, 6e4) * (waterComesFromBelow(pixel, position, gl_FrontFacing) ? 1.0 : -1.0));
}
