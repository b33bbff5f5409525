// The engine's shader is written for GLSL 1.10.
#define varying in
#define texture2D texture
out vec4 fragmentColour;
#include engine

uniform float u_surfaceHeight;
uniform vec3 u_skylight;

in vec3 v_fromCamera;

void main() {
    engineMain();
    vec3 light = waterSubmerge(waterDecode(fragmentColour.rgb), v_fromCamera, u_surfaceHeight, u_skylight);
    fragmentColour.rgb = waterEncode(light).rgb;
}
