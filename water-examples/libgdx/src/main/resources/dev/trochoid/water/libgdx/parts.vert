in vec3 a_position;

void main() {
    vec2 rest = a_position.xz + waterMeshFocus.xz;
    gl_Position = waterProject(waterSurfaceVertex(rest, waterMeshSpacing, 1.0));
}
