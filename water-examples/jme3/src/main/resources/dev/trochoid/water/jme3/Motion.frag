uniform sampler2D m_Vectors;
uniform float m_Gain;

in vec2 texCoord;
out vec4 colour;

void main() {
    vec3 shown = clamp(vec3(0.5 + m_Gain * texture(m_Vectors, texCoord).xy, 0.5), 0.0, 1.0);
    // The window encodes what it is given as sRGB.
    colour = vec4(pow((shown + 0.055) / 1.055, vec3(2.4)), 1.0);
}
