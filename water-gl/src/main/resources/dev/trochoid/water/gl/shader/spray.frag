// A puff of spray: ragged mist with drops in it.
#include "light/encode.glsl"

uniform sampler2D waterFoamPattern;

in vec4 waterPuffUv;
flat in vec4 waterPuff;
out vec4 waterColour;

void main() {
    vec4 pattern = texture(waterFoamPattern, waterPuffUv.zw);
    float core = max(1.0 - dot(waterPuffUv.xy, waterPuffUv.xy), 0.0);
    float mist = core * core * (0.25 + 0.75 * pattern.g);
    float drops = core * smoothstep(0.16, 0.0, pattern.b) * pattern.a;
    float opacity = 1.0 - exp(-waterPuff.a * (0.55 * mist + 1.1 * drops));
    waterColour = waterEncode(waterPuff.rgb) * opacity;
}
