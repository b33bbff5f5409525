in vec3 a_position;

void main() {
    // The outer rings of the disc are pulled out toward the horizon, and their cells grow with them.
    float stretch = pow(length(a_position.xz) / 50.0, 10.0);
    vec2 rest = a_position.xz * (1.0 + stretch) + waterMeshFocus.xz;
    gl_Position = waterProject(waterSurfaceVertex(rest, waterMeshSpacing * (1.0 + 11.0 * stretch), 1.0));
}
