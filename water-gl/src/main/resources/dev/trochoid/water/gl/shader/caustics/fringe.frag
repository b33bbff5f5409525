// Softens the cast light as the sun's disc does, and parts its colours: water bends blue more than red.
#include "WaterLight.block"

uniform sampler2D waterCastLight;
// What that texture holds where no light fell.
uniform float waterCastDark;

in vec2 waterUv;
out vec4 waterColour;

float waterCastLightAt(vec2 texels) {
    return textureLod(waterCastLight, waterUv + texels / vec2(textureSize(waterCastLight, 0)), 0.0).r - waterCastDark;
}

void main() {
    vec2 sunward = 0.9 * normalize(waterLightDirection.xz + 1e-6); // any way will do for a sun overhead
    vec2 aside = 0.7 * vec2(-sunward.y, sunward.x);
    float middle = 0.5 * (waterCastLightAt(aside) + waterCastLightAt(-aside));
    float red = waterCastLightAt(sunward);
    float blue = waterCastLightAt(-sunward);
    waterColour = vec4(mix(vec3(middle), vec3(red, 0.5 * (red + blue), blue), 0.55), 1.0);
}
