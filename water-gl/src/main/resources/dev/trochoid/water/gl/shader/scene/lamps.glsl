#include "light/glitter.glsl"
#include "light/setting.glsl"
#include "water_point.glsl"
#include "WaterMaterial.block"
#include "WaterScene.block"

// Metres. A lamp's size keeps its light finite, and widens its glints when it is near.
const float WATER_LAMP_RADIUS = 0.1;

void waterAddLamps(WaterPoint point, vec3 toEye, inout WaterSetting setting) {
    for (int i = 0; i < int(waterLampCount); i++) {
        vec4 lamp = waterLamps[2 * i];
        vec3 toLamp = lamp.xyz - point.position;
        float squared = dot(toLamp, toLamp) + WATER_LAMP_RADIUS * WATER_LAMP_RADIUS;
        float spent = squared / (lamp.w * lamp.w);
        if (spent < 1.0) {
            // Karis's window ends the inverse square at the lamp's range.
            float window = 1.0 - spent * spent;
            vec3 light = waterLamps[2 * i + 1].rgb * (window * window / squared);
            toLamp *= inversesqrt(squared);
            // A lamp under water makes the water glow, but does not glint.
            setting.lamplight += light * abs(toLamp.y);
            if (toLamp.y > 0.0) {
                float variance = point.slopeVariance + waterRippleVariance + 0.25 * WATER_LAMP_RADIUS * WATER_LAMP_RADIUS / squared;
                setting.lampGlints += light * waterGlitter(point.normal, toEye, normalize(toLamp), dot(point.normal, toEye), variance);
            }
        }
    }
}
