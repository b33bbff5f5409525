// A crater whose rim holds the water that it lacks.
in vec2 waterRadii;
flat in vec2 waterDepthAndFoam;

out vec4 waterSources;

void main() {
    float squared = dot(waterRadii, waterRadii);
    waterSources = exp(-squared) * vec4(0.0, waterDepthAndFoam.y, 0.0, waterDepthAndFoam.x * (squared - 1.0));
}
