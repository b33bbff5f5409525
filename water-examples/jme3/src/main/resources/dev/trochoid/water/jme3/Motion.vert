in vec3 inPosition;
out vec2 texCoord;

// The unit square fills the screen.
void main() {
    texCoord = inPosition.xy;
    gl_Position = vec4(2.0 * texCoord - 1.0, 0.0, 1.0);
}
