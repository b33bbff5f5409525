#include "surface/pixel.glsl"
#include "surface/rain.glsl" if WATER_RAIN_RINGS
#include "light.glsl"
#include "sky/baked.glsl"
#include "view.glsl"

out vec4 waterColour;

void main() {
    WaterPoint point = waterSurfacePoint();
#ifdef WATER_RAIN_RINGS
    point = waterAddRain(point, waterRest + waterPatternOrigin);
#endif
    waterColour = waterPixelColour(point, waterTowardEye(point.position));
}
