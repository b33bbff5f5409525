// Fills waterCrossings of under/mask.glsl.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "scene/window.glsl"

out vec4 waterColour;

void main() {
    float metres = distance(waterPositionAndWeight.xyz, waterLensPoint(gl_FragCoord.xy + waterViewport.xy));
    // Within the range of a half float.
    waterColour = vec4(clamp(metres, 1e-4, 6e4) * (gl_FrontFacing ? -1.0 : 1.0));
}
