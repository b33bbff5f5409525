// For the host's transparent objects: what the water between an object and the eye does to its colour.
// For a colour that is ready for the target, call waterDecode before and waterEncode after.
#include "light/encode.glsl"
#include "under/optics.glsl"
#include "view.glsl"

// `colour` is linear light before exposure, not premultiplied, and lit as if in air. `position` and `surfaceHeight`,
// the height of the water there, are in metres from the camera. `skylight` is the host's ambient light.
vec3 waterSubmerge(vec3 colour, vec3 position, float surfaceHeight, vec3 skylight) {
    vec3 ray = -waterTowardEye(position);
    float metres = abs(dot(position, ray));
    float depth = surfaceHeight - position.y;
    float eyeDepth = depth + ray.y * metres;
    if (eyeDepth > 0.0) {
        metres *= eyeDepth / (eyeDepth - min(depth, 0.0));
    } else if (depth > 0.0) {
        ray = refract(ray, vec3(0.0, 1.0, 0.0), 1.0 / WATER_REFRACTIVE_INDEX);
        metres = depth / -ray.y;
    } else {
        return colour;
    }
    return colour * waterDimming(depth) * waterTransmission(metres)
        + waterScatteredLight(ray, max(eyeDepth, 0.0), metres, skylight, 1.0);
}
