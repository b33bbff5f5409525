// One triangle over the whole viewport, on the far plane.
#include "WaterSky.block"

uniform float waterFarPlane;

out vec3 waterSkyRay;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    waterSkyRay = (waterSkyRays * vec4(corner, 1.0, 1.0)).xyz;
    gl_Position = vec4(corner, waterFarPlane, 1.0);
}
