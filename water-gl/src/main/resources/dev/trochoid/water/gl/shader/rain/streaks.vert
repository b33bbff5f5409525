#include "rain/streaks.glsl"
#include "WaterLight.block"
#include "sky/baked.glsl"
#include "view.glsl"

uniform vec4 waterAirSide; // a plane: beyond it the lens is under water

out vec2 waterCorner;
out float waterInAir;
flat out vec4 waterStreakLight;

void main() {
    WaterStreak streak = waterRainStreak(gl_VertexID, vec3(0.0), waterPixelScale.xy);
    // A drop is a wide lens: it shows the mean of sky and ground, which is nearly grey, and throws the sun's light forward.
    float forward = max(dot(-waterTowardEye(streak.position), waterLightDirection), 0.0);
    vec3 sky = waterSkylight();
    vec3 light = 0.35 * (sky + dot(sky, vec3(0.7))) + waterLightColour * (0.05 + pow(forward, 8.0));
    waterStreakLight = vec4(light, streak.opacity);
    waterCorner = streak.corner;
    waterInAir = dot(waterAirSide, vec4(streak.position, 1.0));
    gl_Position = waterViewProjection * vec4(streak.position, 1.0);
}
