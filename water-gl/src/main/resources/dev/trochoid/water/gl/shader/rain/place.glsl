#include "WaterRain.block"

// Where a pixel is. Every pattern repeats after 64 m and 256 s, which is all that the block keeps of place and time.
struct WaterRainPlace {
    vec3 position; // metres from the origin that the block was given, Y up
    vec3 pattern;  // the same point in the patterns
    vec3 normal;   // unit, of the face itself: without any normal map
    vec3 perX;     // the step to the next pixel across
    vec3 perY;     // and up
    float pixel;   // the length of the longer step
};

// Water that lies on a surface.
struct WaterRainLayer {
    float mask;     // the share of the pixel that it covers
    vec3 tilt;      // to add to the normal, in world axes
    float variance; // the mean square slope of what is too small to draw
};

const WaterRainLayer WATER_NO_RAIN = WaterRainLayer(0.0, vec3(0.0), 0.0);

// From given steps, for a stage without derivatives. pixel.glsl takes them itself.
WaterRainPlace waterRainPlace(vec3 position, vec3 faceNormal, vec3 perX, vec3 perY) {
    float pixel = sqrt(max(dot(perX, perX), dot(perY, perY)));
    return WaterRainPlace(position, position + waterRainOrigin, faceNormal, perX, perY, pixel);
}

// 0 at `none`, 1 at `full` and straight between: with constant ends, one instruction.
float waterRamp(float none, float full, float value) {
    return clamp(value * (1.0 / (full - none)) - none / (full - none), 0.0, 1.0);
}
