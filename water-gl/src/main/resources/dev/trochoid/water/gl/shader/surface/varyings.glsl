// From surface/vertex.glsl to surface/pixel.glsl, each of which defines WATER_VARYING. Under MSAA, centroid keeps
// values from being extrapolated past the horizon; the rest point goes without, as its derivatives must be true.
WATER_VARYING vec2 waterRest;
centroid WATER_VARYING vec4 waterPositionAndWeight;
centroid WATER_VARYING vec4 waterCarriedPerXAndHeight;
centroid WATER_VARYING vec4 waterCarriedPerZAndSpacing;
centroid WATER_VARYING vec3 waterCellSizeFoamAndGust;
flat WATER_VARYING ivec2 waterFirstUncarried;
#ifdef WATER_SEABED
centroid WATER_VARYING vec4 waterShoreValues;
centroid WATER_VARYING vec4 waterShoreSlopes;
#endif
#ifdef WATER_FFT_SEAS
centroid WATER_VARYING vec4 waterFftCarriedWarps;
#endif
#ifdef WATER_RIVER
centroid WATER_VARYING vec4 waterRiverFlow; // the current, the white water, and fade lengths from the nearer end
centroid WATER_VARYING vec2 waterRiverSlope;
#endif
