#include "scene/dry.glsl"
#include "scene/window.glsl"

// Farther off, triangles are seen edge on or share one depth, and the wrong face may win.
const float WATER_TRUSTED_FACE_METRES = 30.0;

// Whether a pixel's ray comes from under water to the point at which it first meets the surface.
bool waterComesFromBelow(vec2 pixel, vec3 position, bool frontFacing) {
    vec3 lens = waterLensPoint(pixel);
    float height = dot(waterLensPlane, vec4(lens, 1.0));
    bool lensDecides = abs(height) > waterLensDoubt.x || distance(lens, position) > WATER_TRUSTED_FACE_METRES;
    // Through a dry volume, a ray may have left the water unseen.
    if (lensDecides && !waterMeetsDryVolume(lens, -waterTowardEye(lens))) {
        return height < 0.0;
    }
    return !frontFacing;
}
