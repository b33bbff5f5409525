#include "light/encode.glsl"
#include "rain/streaks.glsl"

in vec2 waterCorner;
flat in vec4 waterStreakLight;
out vec4 waterColour;

void main() {
    waterColour = waterEncode(waterStreakLight.rgb) * (waterStreakLight.a * waterStreakShape(waterCorner));
}
