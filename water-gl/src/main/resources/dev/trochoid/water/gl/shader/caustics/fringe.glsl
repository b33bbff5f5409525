// Softens the cast light as the sun's disc does, and parts its colours: water bends blue more than red.
#include "WaterLight.block"

uniform sampler2D waterCastLight;
// What that texture holds where no light fell.
uniform float waterCastDark;

float waterCastLightAt(vec2 uv, vec2 texels) {
    return textureLod(waterCastLight, uv + texels / vec2(textureSize(waterCastLight, 0)), 0.0).r - waterCastDark;
}

vec4 waterFringed(vec2 uv) {
    vec2 sunward = 0.9 * normalize(waterLightDirection.xz + 1e-6); // any way will do for a sun overhead
    vec2 aside = 0.7 * vec2(-sunward.y, sunward.x);
    float middle = 0.5 * (waterCastLightAt(uv, aside) + waterCastLightAt(uv, -aside));
    float red = waterCastLightAt(uv, sunward);
    float blue = waterCastLightAt(uv, -sunward);
    return vec4(mix(vec3(middle), vec3(red, 0.5 * (red + blue), blue), 0.55), 1.0);
}
