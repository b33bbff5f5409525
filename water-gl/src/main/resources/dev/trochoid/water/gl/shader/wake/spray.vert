// One puff of a hull's spray, on its flight.
#include "light/spray_light.glsl"

layout(location = 0) in vec2 waterCorner;
layout(location = 1) in vec4 waterPuffPlace; // metres from the camera, and its radius
layout(location = 2) in vec4 waterPuffWay;   // its velocity, and its opacity
layout(location = 3) in vec2 waterPuffPattern;

out vec4 waterPuffUv;
flat out vec4 waterPuff;
flat out float waterHeaped;

void main() {
    waterHeaped = 0.0;
    vec3 centre = waterPuffPlace.xyz;
    vec3 toEye = waterTowardEye(centre);
    // Drops string out along their flight. The small term stands in for one that flies at the eye.
    vec3 along = waterPuffWay.xyz - toEye * dot(waterPuffWay.xyz, toEye) + vec3(1e-4, 2e-4, 3e-4);
    float stretch = 1.0 + min(0.6 * length(along), 2.0);
    along = normalize(along);
    vec3 reach = waterPuffPlace.w * (stretch * waterCorner.x * along + waterCorner.y * cross(toEye, along));
    gl_Position = waterProject(centre + reach);
    float range = abs(dot(centre, toEye));
    waterPuffUv = vec4(waterCorner, waterPuffPattern + 0.04 * waterCorner);
    waterPuff = vec4(waterSprayLight(toEye, range), waterPuffWay.w * smoothstep(2.0, 5.0, range / waterPuffPlace.w));
}
