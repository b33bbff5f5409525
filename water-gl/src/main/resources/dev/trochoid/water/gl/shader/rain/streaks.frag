#include "light/encode.glsl"
#include "rain/streaks.glsl"

in vec2 waterCorner;
in float waterInAir;
flat in vec4 waterStreakLight;
out vec4 waterColour;

void main() {
    waterColour = waterEncode(waterStreakLight.rgb) * (waterStreakLight.a * waterStreakShape(waterCorner) * step(0.0, waterInAir));
}
