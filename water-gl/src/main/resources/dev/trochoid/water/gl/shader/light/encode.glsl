#include "WaterLight.block"

// Linear light as the target wants it. The ceiling is the largest half float, which a brighter pixel would overflow.
vec4 waterEncode(vec3 light) {
    vec3 colour = clamp(light * waterExposure, 0.0, 65000.0);
    if (waterDisplayEncoded > 0.5) {
        colour = min(12.92 * colour, max(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, 0.04045));
    }
    return vec4(colour, 1.0);
}

// A colour as the target holds it, back in linear light before exposure.
vec3 waterDecode(vec3 colour) {
    if (waterDisplayEncoded > 0.5) {
        colour = max(min(colour / 12.92, 0.0031308), pow((colour + 0.055) / 1.055, vec3(2.4)) * step(0.04045, colour));
    }
    return colour / waterExposure;
}
