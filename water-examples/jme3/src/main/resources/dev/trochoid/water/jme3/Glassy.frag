#import "Trochoid/Underwater.glsllib"

uniform float m_Opacity;
uniform float m_SurfaceHeight;
uniform vec3 m_Skylight;

in vec3 fromCamera;
in vec3 normal;
in vec3 tint;
out vec4 colour;

void main() {
    // Sunlight shines through, so both sides are lit.
    vec3 light = tint * (m_Skylight + waterLightColour * abs(dot(normalize(normal), waterLightDirection)));
    colour = vec4(waterEncode(waterSubmerge(light, fromCamera, m_SurfaceHeight, m_Skylight)).rgb, m_Opacity);
}
