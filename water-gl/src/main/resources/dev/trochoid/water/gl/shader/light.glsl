// From a point of the surface to the colour that is written. The two functions of light/sky.glsl must be defined too.
#include "light/debug.glsl"
#include "light/encode.glsl"
#include "light/shade.glsl"

// `toEye` is a unit vector.
vec4 waterPixelColour(WaterPoint point, vec3 toEye) {
#ifdef WATER_DEBUG_VIEW
    return vec4(waterDebugColour(point, toEye), 1.0);
#else
    return waterEncode(waterShade(point, toEye));
#endif
}
