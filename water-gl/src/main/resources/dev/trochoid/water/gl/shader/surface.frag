#include "surface/pixel.glsl"
#include "light.glsl"
#include "sky/baked.glsl"
#include "view.glsl"

out vec4 waterColour;

void main() {
    WaterPoint point = waterSurfacePoint();
    waterColour = waterPixelColour(point, waterTowardEye(point.position));
}
