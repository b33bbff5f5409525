// Dry volumes. Each is a sphere, cut down by its faces; those are measured from its centre.
#include "WaterScene.block"

bool waterIsDry(vec3 position) {
#ifdef WATER_DRY_VOLUMES
    for (int i = 0; i < int(waterDryCount); i++) {
        vec4 sphere = waterDryVolumes[2 * i];
        vec4 local = vec4(position - sphere.xyz, 1.0);
        bool inside = dot(local.xyz, local.xyz) < sphere.w * sphere.w;
        ivec2 faces = ivec2(waterDryVolumes[2 * i + 1].xy);
        for (int face = faces.x; inside && face < faces.y; face++) {
            inside = dot(waterDryFaces[face], local) < 0.0;
        }
        if (inside) {
            return true;
        }
    }
#endif
    return false;
}

// The metres along a unit ray at which it enters and leaves a volume; the second is not above the first if it misses.
vec2 waterDrySpan(int volume, vec3 start, vec3 ray) {
    vec4 sphere = waterDryVolumes[2 * volume];
    vec4 local = vec4(start - sphere.xyz, 1.0);
    float nearest = -dot(local.xyz, ray);
    vec3 miss = local.xyz + nearest * ray;
    vec2 span = nearest + vec2(-1.0, 1.0) * sqrt(max(sphere.w * sphere.w - dot(miss, miss), 0.0));
    ivec2 faces = ivec2(waterDryVolumes[2 * volume + 1].xy);
    for (int face = faces.x; span.x < span.y && face < faces.y; face++) {
        float leaving = dot(waterDryFaces[face].xyz, ray);
        // A ray along a face meets it very far off, on the side that keeps or drops the whole span.
        float meets = -dot(waterDryFaces[face], local) / (abs(leaving) < 1e-9 ? 1e-9 : leaving);
        span = leaving > -1e-9 ? vec2(span.x, min(span.y, meets)) : vec2(max(span.x, meets), span.y);
    }
    return span;
}

bool waterMeetsDryVolume(vec3 start, vec3 ray) {
#ifdef WATER_DRY_VOLUMES
    for (int i = 0; i < int(waterDryCount); i++) {
        vec2 span = waterDrySpan(i, start, ray);
        if (span.y > max(span.x, 0.0)) {
            return true;
        }
    }
#endif
    return false;
}

// How many of the first metres of a unit ray lie outside every dry volume.
float waterWetMetres(vec3 start, vec3 ray, float metres) {
#ifdef WATER_DRY_VOLUMES
    // Takes the spans in order of entry, so that an overlap counts once.
    float end = metres;
    float reached = 0.0;
    for (int taken = 0; taken < int(waterDryCount) && reached < end; taken++) {
        vec2 first = vec2(end);
        for (int i = 0; i < int(waterDryCount); i++) {
            vec2 span = clamp(waterDrySpan(i, start, ray), reached, end);
            first = span.x < span.y && span.x < first.x ? span : first;
        }
        metres -= first.y - first.x;
        reached = first.y;
    }
#endif
    return max(metres, 0.0);
}
