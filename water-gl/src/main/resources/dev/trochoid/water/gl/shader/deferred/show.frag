// Lays the shaded surface into the host's target, at its depth.
#include "WaterScene.block"

uniform highp sampler2D waterShadedSurface;
uniform highp sampler2D waterShownDepths;

out vec4 waterColour;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy - waterViewport.xy);
    float stored = texelFetch(waterShownDepths, texel, 0).r;
    if (stored == waterFarStored) {
        discard;
    }
    waterColour = texelFetch(waterShadedSurface, texel, 0);
    gl_FragDepth = stored;
}
