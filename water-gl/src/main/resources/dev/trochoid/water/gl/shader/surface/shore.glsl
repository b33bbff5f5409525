// Cuts the endless mesh to a water's outline.
#include "outline.glsl"

// The outline's least x and z from the camera, and its table's entry: negative where no shore is near.
flat in vec3 waterShore;

bool waterIsLand(vec3 position) {
    return waterShore.z >= 0.0 && !waterContains(int(waterShore.z), position.xz - waterShore.xy);
}
