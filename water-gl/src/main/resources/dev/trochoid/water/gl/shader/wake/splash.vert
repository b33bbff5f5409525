// A square about each splash.
layout(location = 0) in vec2 waterCorner;
layout(location = 1) in vec4 waterSplash; // metres from the window's corner, radius and depth
layout(location = 2) in float waterSplashFoam;

uniform vec3 waterWindow; // its size, a cell's size, and the step in seconds

out vec2 waterRadii;
flat out vec2 waterDepthAndFoam;

void main() {
    // One too small for the cells is spread out, with the same energy.
    float radius = max(waterSplash.z, 1.6 * waterWindow.y);
    waterRadii = 3.0 * waterCorner;
    waterDepthAndFoam = vec2(waterSplash.w, waterSplashFoam) * (waterSplash.z / radius);
    gl_Position = vec4((waterSplash.xy + radius * waterRadii) / waterWindow.x * 2.0 - 1.0, 0.0, 1.0);
}
