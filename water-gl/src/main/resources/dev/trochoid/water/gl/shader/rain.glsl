// Rain on the host's own material: every effect in one call. Define WATER_NO_BEADS, WATER_NO_DRIPS or
// WATER_NO_PUDDLES before this text to leave one out, or call the chunks under rain/ alone.
#include "rain/beads.glsl"
#include "rain/cover.glsl"
#include "rain/drips.glsl"
#include "rain/puddles.glsl"
#include "rain/shelter.glsl"

// A wall sheds its water: between drips it soaks only this far.
const float WATER_WALL_WETNESS = 0.66;

// Faces that turn up further than the first have no drips, and those that turn up less than the second no beads.
const float WATER_RAIN_GROUND = 0.9;
const float WATER_RAIN_WALL = 0.4;

WaterRainLayer waterRainDrops(WaterRainPlace place, float porosity, inout float stain) {
    WaterRainLayer drops = WATER_NO_RAIN;
#ifndef WATER_NO_BEADS
    if (place.normal.y > WATER_RAIN_WALL) {
        drops = waterRainBeads(place, porosity);
    }
#endif
#ifndef WATER_NO_DRIPS
    if (place.normal.y < WATER_RAIN_GROUND) {
        drops = waterRainOver(waterRainDrips(place, porosity, stain), drops);
    }
#endif
    return drops;
}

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
    float damp = 0.0;
#ifndef WATER_NO_PUDDLES
    if (faceNormal.y > WATER_RAIN_GROUND) {
        vec2 puddle = waterRainPuddleMask(place, ground, exposure * waterRainPuddleLevel);
        damp = puddle.y;
        if (puddle.x > 0.0) {
            WaterRainLayer water = waterRainPuddle(place);
            // Away from the shore the constants spare most of the blending.
            if (puddle.x == 1.0) {
                return waterRainCover(surface, place, water, 1.0, 1.0);
            }
            float wetness = clamp(1.5 * exposure * waterRainWetness - 0.5 * ground, damp, 1.0);
            return waterRainCover(surface, place, waterRainFade(water, puddle.x), wetness, puddle.x);
        }
    }
#endif
    float stain = 0.5;
    WaterRainLayer drops = waterRainFade(waterRainDrops(place, surface.porosity, stain), exposure);

    // High ground is the last to soak and the first to dry; walls go by their stains.
    float upward = waterRamp(0.3, WATER_RAIN_GROUND, faceNormal.y);
    float soaked = exposure * waterRainWetness * mix(1.5 * WATER_WALL_WETNESS, 1.5, upward);
    float wetness = clamp(soaked - 0.5 * mix(stain, ground, upward), 0.0, 1.0);
    return waterRainCover(surface, place, drops, max(wetness, damp), 0.0);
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
