// From surface/vertex.glsl to surface/pixel.glsl, each of which defines WATER_VARYING. Under MSAA, centroid keeps
// values from being extrapolated past the horizon; the rest point goes without, as its derivatives must be true.
#ifdef WATER_NO_VARYINGS
// A compute shader calls both halves, and these are its plain globals.
#define WATER_VARYING
#define WATER_CENTROID
#define WATER_FLAT
#else
#define WATER_CENTROID centroid WATER_VARYING
#define WATER_FLAT flat WATER_VARYING
#endif
WATER_VARYING vec2 waterRest;
WATER_CENTROID vec4 waterPositionAndWeight;
WATER_CENTROID vec4 waterCarriedPerXAndHeight;
WATER_CENTROID vec4 waterCarriedPerZAndSpacing;
WATER_CENTROID vec3 waterCellSizeFoamAndGust;
WATER_FLAT ivec2 waterFirstUncarried;
#ifdef WATER_SEABED
WATER_CENTROID vec4 waterShoreValues;
WATER_CENTROID vec4 waterShoreSlopes;
#endif
#ifdef WATER_FFT_SEAS
WATER_CENTROID vec4 waterFftCarriedWarps;
#endif
#ifdef WATER_RIVER
WATER_CENTROID vec4 waterRiverFlow; // the current, the white water, and fade lengths from the nearer end
WATER_CENTROID vec2 waterRiverSlope;
#endif
