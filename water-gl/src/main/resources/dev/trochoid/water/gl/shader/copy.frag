uniform sampler2D waterSource;

in vec2 waterUv;
out vec4 waterColour;

void main() {
    waterColour = textureLod(waterSource, waterUv, 0.0);
}
