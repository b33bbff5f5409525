// The colour of a point of the renderer's own surface.
#include "surface/pixel.glsl"
#include "light.glsl"
#include "scene/surface.glsl" if WATER_SCENE
#include "sky/baked.glsl"
#include "view.glsl"

// `pixel` is gl_FragCoord.xy, and `fromAbove` is gl_FrontFacing.
vec4 waterSurfaceColour(WaterPoint point, vec2 pixel, bool fromAbove) {
#if defined(WATER_SCENE) && !defined(WATER_DEBUG_VIEW)
    return waterScenePixelColour(point, waterTowardEye(point.position), pixel, fromAbove);
#else
    return waterPixelColour(point, waterTowardEye(point.position));
#endif
}
