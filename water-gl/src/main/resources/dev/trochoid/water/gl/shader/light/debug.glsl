#include "light/shade.glsl"

// The cases are those of DebugView, in order.
vec3 waterDebugColour(WaterPoint point, vec3 toEye) {
    float variance = point.slopeVariance + waterRippleVariance;
    float foam = waterFoamCover(point).x;
    switch (int(waterDebugView)) {
        case 1:
            return 0.5 * point.normal + 0.5;
        case 2:
            return vec3(sqrt(variance));
        case 3:
            return vec3(waterFresnel(waterVisibleCosine(dot(point.normal, toEye), variance)));
        case 4:
            return max(vec3(1.0, 0.0, -1.0) * point.compression, 0.0);
        case 5:
            return vec3(foam);
        default:
            return 0.5 + 0.4 * cos(2.4 * floor(point.detailLevel) + vec3(0.0, 2.1, 4.2));
    }
}
