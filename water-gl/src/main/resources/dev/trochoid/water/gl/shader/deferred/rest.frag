// Notes which rest point each pixel shows. That is all that shade.comp needs to work out the rest.
#define WATER_VARYING in
#include "surface/varyings.glsl"
#include "scene/dry.glsl" if WATER_DRY_VOLUMES

out vec2 waterShownRest;

void main() {
    waterShownRest = waterRest;
#ifdef WATER_DRY_VOLUMES
    if (waterIsDry(waterPositionAndWeight.xyz)) {
        discard;
    }
#endif
}
