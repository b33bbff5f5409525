// Rain on the host's own material: every effect in one call. Define WATER_NO_BEADS, WATER_NO_DRIPS or
// WATER_NO_PUDDLES before this text to leave one out, or call the chunks under rain/ alone.
#include "rain/beads.glsl"
#include "rain/cover.glsl"
#include "rain/drips.glsl"
#include "rain/puddles.glsl"
#include "rain/shelter.glsl"

// A wall sheds its water: between drips it soaks only this far.
const float WATER_WALL_WETNESS = 0.66;

WaterRainSurface waterRainOnRelief(WaterRainSurface surface, vec3 position, vec3 faceNormal, bool mapped, float height) {
    if (waterRainActive == 0.0) {
        return surface;
    }
    WaterRainPlace place = waterRainPlace(position, faceNormal);
    vec2 noise = waterRainGround(place);
    float exposure = waterRainExposure(position, faceNormal, noise.y) * waterRamp(-0.7, -0.3, faceNormal.y);
    if (exposure == 0.0) {
        return surface;
    }
    float ground = mapped ? waterRainRelief(noise.x, height) : noise.x;
    vec2 puddle = vec2(0.0);
#ifndef WATER_NO_PUDDLES
    puddle = waterRainPuddleMask(place, ground, exposure * waterRainPuddleLevel);
#endif

    WaterRainLayer drops = WATER_NO_RAIN;
    float stain = 0.5;
    if (puddle.x < 1.0) {
#ifndef WATER_NO_BEADS
        drops = waterRainBeads(place, surface.porosity);
#endif
#ifndef WATER_NO_DRIPS
        drops = waterRainOver(waterRainDrips(place, surface.porosity, stain), drops);
#endif
        drops.mask *= exposure;
        drops.tilt *= exposure;
    }

    // High ground is the last to soak and the first to dry; walls go by their stains.
    float upward = waterRamp(0.3, 0.9, faceNormal.y);
    float lateness = mix(stain, ground, upward);
    float soaked = exposure * waterRainWetness * mix(WATER_WALL_WETNESS, 1.0, upward);
    float wetness = clamp(1.5 * soaked - 0.5 * lateness, 0.0, 1.0);
    WaterRainLayer water = waterRainOver(waterRainPuddle(place, puddle.x), drops);
    return waterRainCover(surface, place, water, max(wetness, puddle.y), puddle.x);
}

// The surface as the rain leaves it. `position` is in metres from the block's origin, Y up, and `faceNormal` is the
// unit normal without the normal map. Takes derivatives, so call it outside any branch and before any discard.
WaterRainSurface waterRain(WaterRainSurface surface, vec3 position, vec3 faceNormal) {
    return waterRainOnRelief(surface, position, faceNormal, false, 0.0);
}

// The same for a material with a height map, 0 in its hollows to 1 on its tops: puddles fill the hollows first.
WaterRainSurface waterRain(WaterRainSurface surface, vec3 position, vec3 faceNormal, float height) {
    return waterRainOnRelief(surface, position, faceNormal, true, height);
}
