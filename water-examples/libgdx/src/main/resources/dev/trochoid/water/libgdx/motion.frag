uniform sampler2D u_vectors;
uniform float u_gain;

in vec2 v_screen;
out vec4 colour;

void main() {
    colour = vec4(0.5 + u_gain * texture(u_vectors, 0.5 + 0.5 * v_screen).xy, 0.5, 1.0);
}
