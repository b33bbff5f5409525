// A hull, seen from below on the window of the wake field. The mesh holds it four times, for four places in a cell.
layout(location = 0) in vec4 waterCorner; // in the hull, and which of the four, or -1 for the middle
layout(location = 1) in vec3 waterFaceNormal;
layout(location = 2) in vec4 waterPlace; // metres from the window's corner and from the surface, and the strength
layout(location = 3) in vec4 waterTurn;
layout(location = 4) in vec4 waterWay;   // velocity along x and z, how hard it churns, and its length
layout(location = 5) in vec4 waterTraits; // its beam, how white it makes the water, how solid it is

uniform vec3 waterWindow; // its size, a cell's size, and the step in seconds

out vec2 waterDepthAndTrack;
flat out vec4 waterSource; // thickness, foam, wall and churn that a fragment stands for
flat out float waterReach;

vec3 waterTurned(vec3 v) {
    return v + 2.0 * cross(waterTurn.xyz, cross(waterTurn.xyz, v) + waterTurn.w * v);
}

void main() {
    vec3 offset = waterTurned(waterCorner.xyz);
    float down = waterTurned(waterFaceNormal).y < 0.0 ? 0.25 : -0.25;
    float angle = 1.5707963 * waterCorner.w + 0.4636;
    // The picture runs a step behind the clock, so the hull is put a step ahead.
    vec2 at = waterPlace.xz + offset.xz + waterWindow.z * waterWay.xy;
    at += (waterCorner.w < 0.0 ? 0.0 : 0.56) * waterWindow.y * vec2(cos(angle), sin(angle));
    gl_Position = vec4(at / waterWindow.x * 2.0 - 1.0, 0.0, 1.0);

    vec2 heading = waterWay.xy / max(length(waterWay.xy), 1e-3);
    float offTrack = (offset.x * heading.y - offset.z * heading.x) / waterTraits.x;
    waterDepthAndTrack = vec2(-waterPlace.y - offset.y, offTrack);
    waterSource = vec4(down * waterPlace.w, max(down, 0.0) * waterTraits.y, down * waterTraits.z, max(down, 0.0) * waterWay.z);
    waterReach = 0.25 * waterWay.w;
}
