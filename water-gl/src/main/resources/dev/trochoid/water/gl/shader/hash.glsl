// Four random numbers from 0 to 1, the same on every driver: Jarzynski and Olano's pcg4d.
vec4 waterHash(ivec3 key) {
    uvec4 v = uvec4(key, 0) * 1664525u + 1013904223u;
    for (int i = 0; i < 2; i++) {
        v.x += v.y * v.w;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v.w += v.y * v.z;
        v ^= v >> 16u;
    }
    return vec4(v >> 8u) / 16777216.0;
}
