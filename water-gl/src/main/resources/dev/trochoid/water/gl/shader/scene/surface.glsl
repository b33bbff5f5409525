// waterPixelColour for a surface in the host's scene.
#include "light/encode.glsl"
#include "scene/above.glsl"
#include "under/below.glsl" if WATER_UNDERWATER
#include "under/side.glsl" if WATER_UNDERWATER

// `pixel` is gl_FragCoord.xy, and `fromAbove` is gl_FrontFacing.
vec4 waterScenePixelColour(WaterPoint point, vec3 toEye, vec2 pixel, bool fromAbove) {
#ifdef WATER_UNDERWATER
    if (waterComesFromBelow(pixel, point.position, fromAbove)) {
        return waterEncode(waterShadeBelow(point, toEye, pixel));
    }
#endif
    return waterEncode(waterShadeAbove(point, toEye, pixel));
}
