#version 330 core
// From the scene's linear light to the display: glare, a film curve, sRGB and dither.
uniform sampler2D scene;
uniform float exposure;
uniform float raw;
in vec2 uv;
out vec4 colour;

// The share of the light that the lens scatters.
const float GLARE = 0.035;
const int GLARE_LEVELS = 4;

// A cubic B-spline from four linear reads, which hides the blocks of a small mip level.
vec3 blurred(int level) {
    vec2 size = vec2(textureSize(scene, level));
    vec2 texel = uv * size - 0.5;
    vec2 t = fract(texel);
    vec2 s = 1.0 - t;
    vec2 second = (4.0 - 3.0 * t * t * (1.0 + s)) / 6.0;
    vec2 lowWeight = s * s * s / 6.0 + second;
    vec2 low = (texel - t - 0.5 + second / lowWeight) / size;
    vec2 high = (texel - t + 1.5 + t * t * t / 6.0 / (1.0 - lowWeight)) / size;
    float lod = float(level);
    return mix(
        mix(textureLod(scene, high, lod), textureLod(scene, vec2(low.x, high.y), lod), lowWeight.x),
        mix(textureLod(scene, vec2(high.x, low.y), lod), textureLod(scene, low, lod), lowWeight.x),
        lowWeight.y).rgb;
}

vec3 glare() {
    // The widest level is about 16 texels high at any size of picture.
    int widest = int(log2(float(textureSize(scene, 0).y)) - 3.5);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < GLARE_LEVELS; i++) {
        sum += blurred(max(widest - i, 0));
    }
    return sum / float(GLARE_LEVELS);
}

// Nearly straight through the mid-tones, with a slight toe and a long shoulder on which colours pale to white.
vec3 filmCurve(vec3 light) {
    vec3 toed = 1.35 * light * (light + 0.03) / (light + 0.09);
    return toed * pow(1.0 + pow(toed, vec3(1.9)), vec3(-1.0 / 1.9));
}

vec3 toSrgb(vec3 light) {
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    vec3 light = textureLod(scene, uv, 0.0).rgb;
    vec3 shown = toSrgb(filmCurve(max(exposure * mix(light, glare(), GLARE), 0.0)));
    // Half a step of noise either way keeps the sky from banding.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(raw > 0.5 ? light : shown + dither / 255.0, 1.0);
}
