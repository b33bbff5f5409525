#include "surface/colour.glsl"
#include "surface/rain.glsl" if WATER_RAIN_RINGS
#include "surface/shore.glsl" if WATER_OUTLINE

out vec4 waterColour;

void main() {
    WaterFootprint pixel = WaterFootprint(dFdx(waterRest), dFdy(waterRest));
#ifdef WATER_OUTLINE
    // No earlier: once a pixel is discarded, its neighbours' derivatives are undefined.
    if (waterIsLand(waterPositionAndWeight.xyz)) {
        discard;
    }
#endif
    WaterPoint point = waterSurfacePoint(pixel);
    // Where a driver extrapolates past the horizon, the point comes round behind the eye, into the haze of that bearing.
    if (waterOrthographic < 0.5 && dot(point.position, waterForward) < 0.0) {
        point.position = -point.position;
    }
#ifdef WATER_RAIN_RINGS
    point = waterAddRain(point, waterRest, pixel.right, pixel.up);
#endif
    waterColour = waterSurfaceColour(point, gl_FragCoord.xy, gl_FrontFacing);
#ifdef WATER_RIVER
    // Premultiplied: the ends of a river fade into the waters that it joins.
    waterColour *= smoothstep(0.0, 1.0, waterRiverFlow.w);
#endif
#if defined(WATER_SCENE) && defined(WATER_DRY_VOLUMES)
    if (waterIsDry(point.position)) {
        discard;
    }
#endif
}
