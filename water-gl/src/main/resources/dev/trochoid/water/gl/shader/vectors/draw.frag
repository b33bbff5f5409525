// How far the water in each pixel has moved across the viewport since the last frame.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "scene/dry.glsl"
#include "scene/spot.glsl"
#include "surface/shore.glsl" if WATER_OUTLINE
#include "vectors/chart.glsl"

uniform sampler2D waterOffsetChange;
// From metres about the present camera to the last frame's viewport, from 0 to 1.
uniform vec4 waterToEarlierX;
uniform vec4 waterToEarlierY;
uniform vec4 waterToEarlierW;

out vec4 waterColour;

void main() {
    vec3 position = waterPositionAndWeight.xyz;
    float stored = waterStoredDepth(gl_FragCoord.xy + waterViewport.xy);
    bool hidden = waterDepthOrder * (gl_FragCoord.z - stored) > 0.0 || waterIsDry(position);
#ifdef WATER_OUTLINE
    hidden = hidden || waterIsLand(position);
#endif
    if (hidden) {
        discard;
    }
    vec2 place = waterChartPlace(waterRest);
    vec4 earlier = vec4(position, 1.0);
    if (max(abs(place.x), abs(place.y)) < 1.0) {
        earlier.xyz -= waterPositionAndWeight.w * textureLod(waterOffsetChange, 0.5 + 0.5 * place, 0.0).xyz;
    }
    // Both ends are projected, as a pixel's centre and its interpolated position differ by the rasteriser's rounding.
    vec2 was = vec2(dot(waterToEarlierX, earlier), dot(waterToEarlierY, earlier)) / max(dot(waterToEarlierW, earlier), 1e-6);
    waterColour = vec4(clamp(waterViewportShare(waterPixelOf(position)) - was, -2.0, 2.0), 0.0, 1.0);
}
