// The offsets on the chart or, if asked, their change from those that it held before.
uniform sampler2D waterEarlierOffsets;
uniform bool waterWantsChange;

in vec3 waterOffset;
out vec4 waterColour;

void main() {
    waterColour = vec4(waterOffset, 0.0);
    if (waterWantsChange) {
        waterColour -= texelFetch(waterEarlierOffsets, ivec2(gl_FragCoord.xy), 0);
    }
}
