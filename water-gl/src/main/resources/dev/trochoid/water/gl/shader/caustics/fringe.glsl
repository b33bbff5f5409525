// Makes the tile from the window's light. Each texel shows that one of its repeats which lies nearest the window's
// centre, and passes over to the next at the seam.
#include "caustics/window.glsl"
#include "WaterLight.block"
#include "WaterScene.block"

uniform sampler2D waterCastLight;
// What that texture holds where no light fell.
uniform float waterCastDark;

float waterCastLightAt(vec2 uv, vec2 texels) {
    return textureLod(waterCastLight, uv + texels / vec2(textureSize(waterCastLight, 0)), 0.0).r - waterCastDark;
}

// Softens the light as the sun's disc does, and parts its colours: water bends blue more than red.
vec3 waterPartedLight(vec2 uv) {
    vec2 sunward = 0.8 * normalize(waterLightDirection.xz + 1e-6); // any way will do for a sun overhead
    vec2 aside = 0.8 * vec2(-sunward.y, sunward.x);
    float middle = 0.5 * (waterCastLightAt(uv, aside) + waterCastLightAt(uv, -aside));
    float red = waterCastLightAt(uv, sunward);
    float blue = waterCastLightAt(uv, -sunward);
    return mix(vec3(middle), vec3(red, 0.5 * (red + blue), blue), 0.55);
}

vec4 waterFringed(vec2 uv) {
    float tile = waterCausticTile.w / waterCastWindow.z; // as a share of the window
    vec2 place = tile * (fract(uv - waterCausticTile.xy - waterCausticTile.z * waterCastWindow.xy + 0.5) - 0.5);
    float overlap = 0.25 * (1.0 - tile);
    vec2 next = smoothstep(-overlap, overlap, abs(place) - 0.5 * tile);
    vec3 sum = vec3(0.0);
    for (float x = 0.0; x <= ceil(next.x); x++) {
        for (float y = 0.0; y <= ceil(next.y); y++) {
            vec2 shares = mix(1.0 - next, next, vec2(x, y));
            sum += shares.x * shares.y * waterPartedLight(0.5 + place - tile * vec2(x, y) * sign(place));
        }
    }
    // A blend of unrelated patterns has less contrast than each, which would show as a grid.
    vec2 contrast = 1.0 - 2.0 * next * (1.0 - next);
    return vec4(max(1.0 + (sum - 1.0) * inversesqrt(contrast.x * contrast.y), 0.0), 1.0);
}
