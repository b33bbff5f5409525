// The sky behind the scene. Below the horizon it goes on in the horizon's colour, which the far water fades to.
#include "light/encode.glsl"
#include "light/fog.glsl"
#include "sky/cube.glsl"
#include "sky/sky_map.glsl"
#include "sky/space.glsl"

uniform sampler2D waterBackdrop;

in vec3 waterSkyRay;
out vec4 waterColour;

// The host's fog is taken to lie this many metres deep, so that it hides the horizon and thins toward the zenith.
const float WATER_FOG_DEPTH = 60.0;

void main() {
    vec3 ray = normalize(waterSkyRay);
    float pixel = length(dFdy(ray)) + 1e-6;
#ifdef WATER_CUBE_SKY
    vec3 light = waterCubeSky(ray);
#else
    vec3 light;
    if (ray.y > 0.0) {
        vec4 sky = textureLod(waterBackdrop, waterSkyMapUv(ray), 0.0);
        light = sky.rgb + sky.a * waterSpace(ray, pixel);
    } else {
        light = waterSkyMapLight(normalize(vec3(ray.x, 1e-6, ray.z)), 0.0);
    }
#endif
    waterColour = waterEncode(waterAddFog(light, WATER_FOG_DEPTH / max(ray.y, 1e-7)));
}
