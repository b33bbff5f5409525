in vec3 a_position;
out vec2 v_screen;

void main() {
    v_screen = a_position.xy;
    gl_Position = vec4(v_screen, 1.0, 1.0);
}
