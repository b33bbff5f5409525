// The surface seen from above, in the host's scene.
#include "light/shade.glsl"
#include "scene/dry.glsl"
#include "scene/lamps.glsl"
#include "scene/mirrored.glsl"
#include "scene/sunken.glsl"
#include "WaterWaves.block"

// Metres of water over which the surface fades in at a shore.
const float WATER_SOFT_EDGE = 0.05;

// Metres of water through which to look for a bed where the straight ray has met none, so that outlines waver both ways.
const float WATER_GUESSED_PATH = 3.0;

// The metres through water that light from a position takes to the surface. They follow from its depth and Snell's law,
// not from the straight line. A ray that grazes the surface bends down, far from what the screen has behind it, so
// there the straight line counts too.
float waterTruePath(vec3 fromPosition, vec3 toEye, float refractedCosine) {
    float straightShare = 0.2 + clamp(1.6 - 20.0 * toEye.y, 0.0, 2.0);
    return max(fromPosition.y / refractedCosine, straightShare * dot(fromPosition, toEye));
}

// Only the waves' share of the bending is shown: calm water's share would need what lies below the screen's edge.
void waterAddBed(WaterPoint point, vec3 toEye, WaterSpot straight, inout WaterSetting setting) {
    float cosine = waterRefractedCosine(toEye.y);
    float path = waterTruePath(point.position - straight.position, toEye, cosine);
    if (!straight.solid || path > waterClearMetres) {
        path = WATER_GUESSED_PATH;
        straight = WaterSpot(straight.pixel, point.position - path * toEye, false);
    }
    // Snell's law, to first order in the slope.
    float bend = path * (toEye.y / WATER_REFRACTIVE_INDEX - cosine);
    WaterSpot bed = waterBentSpot(straight, bend * waterBroadTilt(point), point.position, -1.0);
    path = max(waterTruePath(point.position - bed.position, toEye, cosine), 0.0);
    if (!bed.solid || path > waterClearMetres) {
        return;
    }
    float depth = max(point.position.y - bed.position.y, 0.0);
    vec3 dimming = waterDimming(depth);
#ifdef WATER_DRY_VOLUMES
    float metres = distance(bed.position, point.position) + 1e-6;
    path *= waterWetMetres(point.position, (bed.position - point.position) / metres, metres) / metres;
#endif
#ifdef WATER_FACING
    float sunCosine = waterSunOnScene(bed);
#else
    float sunCosine = waterLightDirection.y;
#endif
    vec3 falling = waterIsDry(bed.position) ? vec3(1.0) : waterSunkenLight(bed.position, depth, dimming, sunCosine);
    vec3 transmission = waterTransmission(path);
    setting.bed = waterSceneLight(bed.pixel) * falling * transmission;
    setting.clarity = transmission * dimming;
}

// Foam clings to what the water touches, in a wider band as the sea gets up.
float waterContactFoamAt(float behind, float depth) {
#ifdef WATER_SEABED
    const float WIDENING = 0.4; // the surf makes the shore's own foam
#else
    const float WIDENING = 1.2;
#endif
    float width = 0.35 + WIDENING * min(waterSignificantHeight, 2.0);
    float near = max(1.0 - max(0.5 * behind, 3.0 * depth) / width, 0.0);
    return waterContactFoam * near * (0.25 + 0.45 * near * near);
}

// The linear light that reaches the eye.
vec3 waterShadeAbove(WaterPoint point, vec3 toEye, vec2 pixel) {
    WaterSetting setting = WATER_OPEN_SEA;
    float behind = WATER_TRACE_METRES;
    float edge = 1.0;
#ifdef WATER_SEE_THROUGH
    WaterSpot straight = waterSpot(pixel);
    if (straight.solid) {
        // Under multisampling the scene may lie in front: a little at a shore, far on an outline.
        behind = abs(dot(point.position - straight.position, toEye));
        float depth = behind * max(abs(toEye.y), 0.1);
        point.foam += waterContactFoamAt(behind, depth);
        edge = depth / WATER_SOFT_EDGE + 1.0 - waterRefracts;
    }
    if (waterRefracts > 0.5) {
        waterAddBed(point, toEye, straight, setting);
    }
#endif
    setting.mirrored = waterMirroredScene(point, toEye, behind);
    setting.sunlit = waterSunlit(point.position);
#ifdef WATER_LAMPS
    waterAddLamps(point, toEye, setting);
#endif
    vec3 light = waterShade(point, toEye, setting);
#ifdef WATER_SEE_THROUGH
    if (edge < 1.0) {
        light = mix(waterSceneLight(straight.pixel), light, edge * (2.0 - edge));
    }
#endif
    return light;
}
