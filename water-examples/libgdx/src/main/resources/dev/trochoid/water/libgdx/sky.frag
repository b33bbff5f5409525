uniform samplerCube u_sky;
uniform mat4 u_screenToWorld;
uniform vec3 u_eye;

in vec2 v_screen;
out vec4 colour;

void main() {
    vec4 far = u_screenToWorld * vec4(v_screen, 0.9, 1.0);
    colour = texture(u_sky, far.xyz / far.w - u_eye);
}
