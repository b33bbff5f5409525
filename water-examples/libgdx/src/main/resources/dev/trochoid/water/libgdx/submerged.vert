// The engine's shader is written for GLSL 1.10.
#define attribute in
#define varying out
#include engine

uniform mat4 u_fromClip;

out vec3 v_fromCamera;

void main() {
    engineMain();
    v_fromCamera = (u_fromClip * gl_Position).xyz;
}
