// Which pixels look into the water from within it.
#include "scene/window.glsl"

// The metres from the lens to the first crossing of the surface: above 0 from below, below 0 from above, 0 for none.
uniform sampler2D waterCrossings;

float waterCrossing(vec2 pixel) {
#ifdef WATER_CROSSINGS
    return texelFetch(waterCrossings, waterTexelOf(pixel) - ivec2(waterViewport.xy), 0).r;
#else
    return 0.0;
#endif
}

// The mask comes from the triangles that are drawn, so the two meet exactly. A ray that crosses none of them stays on
// one side: close to the surface, that is the side that it heads for.
bool waterIsSubmerged(vec2 pixel) {
    float crossing = waterCrossing(pixel);
    if (crossing != 0.0) {
        return crossing > 0.0;
    }
    vec3 lens = waterLensPoint(vec2(waterTexelOf(pixel)) + 0.5);
    float height = dot(waterLensPlane, vec4(lens, 1.0));
    return height < (abs(height) > waterLensDoubt.x ? 0.0 : waterLensDoubt.y * waterTowardEye(lens).y);
}
