// As mirror.frag, for ponds at several levels: their own mesh says where each ray starts.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "scene/calm_mirror.glsl"
#include "surface/shore.glsl" if WATER_OUTLINE

out vec4 waterColour;

void main() {
    vec3 position = waterPositionAndWeight.xyz;
#ifdef WATER_OUTLINE
    if (waterIsLand(position)) {
        discard;
    }
#endif
    waterColour = waterCalmMirrorAt(position, waterTowardEye(position));
}
