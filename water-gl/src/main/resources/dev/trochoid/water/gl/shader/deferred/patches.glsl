// The viewport is laid out in square patches. shade.comp stamps those that show water, and only they are drawn.
const int WATER_PATCH_PIXELS = 64;

// New in each frame, so that the stamps need no clearing. One that matches by chance only costs time.
uniform float waterPatchStamp;
