// Six vertices a patch, with no attributes.
#include "deferred/patches.glsl"
#include "view.glsl"

uniform highp sampler2D waterPatchStamps;
uniform float waterUpward; // -1 where clip control turns the picture over

void main() {
    int index = gl_VertexID / 6;
    int across = textureSize(waterPatchStamps, 0).x;
    ivec2 place = ivec2(index % across, index / across);
    ivec2 corner = (ivec2(0x16, 0x34) >> (gl_VertexID % 6)) & 1;
    if (texelFetch(waterPatchStamps, place, 0).r == waterPatchStamp) {
        place += corner;
    }
    vec2 share = min(vec2(place * WATER_PATCH_PIXELS) / waterPixelScale.zw, 1.0);
    gl_Position = vec4((2.0 * share - 1.0) * vec2(1.0, waterUpward), 0.0, 1.0);
}
