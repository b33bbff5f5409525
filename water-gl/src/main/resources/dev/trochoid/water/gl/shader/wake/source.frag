// Faces that look down add, and those that look up take away: what is left is the hull's thickness under water.
in vec2 waterDepthAndTrack;
flat in vec4 waterSource;
flat in float waterReach;

out vec4 waterSources; // pressure as metres of water, foam, wall, and a sudden lift

void main() {
    float depth = max(waterDepthAndTrack.x, 0.0);
    // What lies deep against its own length hardly moves the surface.
    float felt = exp(-depth / waterReach);
    float wet = depth > 0.0 ? 1.0 : 0.0;
    float shoulders = smoothstep(0.15, 0.42, abs(waterDepthAndTrack.y));
    float screw = exp(-22.0 * waterDepthAndTrack.y * waterDepthAndTrack.y);
    float foam = wet * felt * (waterSource.y * (0.25 + 0.75 * shoulders) + waterSource.w * screw);
    waterSources = vec4(waterSource.x * waterReach * (1.0 - felt), foam, wet * waterSource.z, 0.0);
}
