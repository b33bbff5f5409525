// Fills waterCrossings of under/mask.glsl.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "scene/window.glsl"
#include "WaterWaves.block" if WATER_RIVER

out vec4 waterColour;

void main() {
    float metres = distance(waterPositionAndWeight.xyz, waterLensPoint(gl_FragCoord.xy + waterViewport.xy));
#ifdef WATER_RIVER
    // A ray from the air can pass through a bank, and meet a higher reach from below.
    if (metres > 2.0 && !gl_FrontFacing && waterLensPoint(gl_FragCoord.xy + waterViewport.xy).y > waterLevel) {
        discard;
    }
#endif
    // Within the range of a half float.
    waterColour = vec4(clamp(metres, 1e-4, 6e4) * (gl_FrontFacing ? -1.0 : 1.0));
}
