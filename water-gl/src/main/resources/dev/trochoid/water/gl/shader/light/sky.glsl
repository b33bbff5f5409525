// What the light asks of the sky. sky/baked.glsl answers for the renderer; a host with a sky of its own defines these.

// Linear light from a unit direction at or above the horizon, blurred by a variance in square radians.
vec3 waterSkyLight(vec3 direction, float blur);

// The colour of a white, level surface under the sky alone, without the sun.
vec3 waterSkylight();
