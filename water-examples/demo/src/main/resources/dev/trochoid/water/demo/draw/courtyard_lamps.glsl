uniform vec3 eye;
uniform vec3 lamps[LAMPS];
uniform vec3 skyLight[5]; // the last is from above
uniform vec3 lampColour;

const float LAMP_RADIUS = 0.12;

// The light that the wet air scatters toward the eye on the way to a point: each lamp's halo, in closed form.
vec3 halos(vec3 point) {
    float range = distance(point, eye);
    vec3 ray = (point - eye) / range;
    float sum = 0.0;
    for (int i = 0; i < LAMPS; i++) {
        float along = dot(lamps[i] - eye, ray);
        float beside = length(lamps[i] - eye - along * ray) + LAMP_RADIUS;
        vec2 ends = vec2(range - along, along) / beside;
        vec2 angles = ends / (0.64 + abs(ends)); // near enough to the arc tangent, over a right angle
        sum += (angles.x + angles.y) / beside;
    }
    return lampColour * sum * (0.0004 + 0.0022 * waterRainIntensity);
}
