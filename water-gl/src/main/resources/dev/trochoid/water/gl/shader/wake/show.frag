// The field between its last two steps, laid out for the surface: slopes along x and z, foam and height.
uniform highp sampler2D waterWakeState;
uniform highp sampler2D waterWakeEarlierState;
uniform vec4 waterWakeShow; // the window's first texel, the share of the later step, and a cell's size

in vec2 waterUv;
out vec4 waterShown;

// The cells round off the short, steep crests by which the eye knows a wake, so slopes are shown larger.
const float WATER_WAKE_STEEPENING = 1.8;

vec4 waterStateAt(ivec2 texel) {
    texel &= textureSize(waterWakeState, 0).x - 1;
    return mix(texelFetch(waterWakeEarlierState, texel, 0), texelFetch(waterWakeState, texel, 0), waterWakeShow.z);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(waterWakeShow.xy);
    vec4 middle = waterStateAt(texel);
    vec2 rise = vec2(
        waterStateAt(texel + ivec2(1, 0)).x - waterStateAt(texel - ivec2(1, 0)).x,
        waterStateAt(texel + ivec2(0, 1)).x - waterStateAt(texel - ivec2(0, 1)).x);
    float inside = 1.0 - smoothstep(0.4, 0.49, max(abs(waterUv.x - 0.5), abs(waterUv.y - 0.5)));
    waterShown = inside * vec4(WATER_WAKE_STEEPENING * rise / (2.0 * waterWakeShow.w), middle.z, middle.x);
}
