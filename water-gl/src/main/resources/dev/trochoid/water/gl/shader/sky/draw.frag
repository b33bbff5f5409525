// The sky behind the scene. Below the horizon it goes on in the horizon's colour, which the far water fades to.
#include "light/encode.glsl"
#include "light/fog.glsl"
#include "sky/cube.glsl"
#include "sky/sky_map.glsl"
#include "sky/space.glsl"

in vec2 waterUv;
out vec4 waterColour;

// The host's fog is taken to lie this many metres deep, so that it hides the horizon and thins toward the zenith.
const float WATER_FOG_DEPTH = 60.0;

void main() {
    vec3 ray = normalize((waterSkyRays * vec4(2.0 * waterUv - 1.0, 1.0, 1.0)).xyz);
    float pixel = length(dFdy(ray)) + 1e-6;
#ifdef WATER_CUBE_SKY
    vec3 light = waterCubeSky(ray);
#else
    vec3 above = normalize(vec3(ray.x, max(ray.y, 1e-6), ray.z));
    vec4 sky = textureLod(waterSkyMap, waterSkyMapUv(above), 0.0);
    vec3 light = sky.rgb + sky.a * step(0.0, ray.y) * waterSpace(above, pixel);
#endif
    waterColour = waterEncode(waterAddFog(light, WATER_FOG_DEPTH / max(ray.y, 1e-7)));
}
