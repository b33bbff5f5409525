uniform samplerCube u_sky;

out vec4 colour;

vec3 waterSkyLight(vec3 direction, float blur) {
    return pow(textureLod(u_sky, direction, 0.0).rgb, vec3(2.2));
}

vec3 waterSkylight() {
    return waterSkyLight(vec3(0.0, 0.6, 0.8), 0.0);
}

void main() {
    WaterPoint point = waterSurfacePoint();
    colour = waterPixelColour(point, waterTowardEye(point.position));
}
