// Lets a compute shader call both halves of the surface: their varyings become plain globals.
#define WATER_NO_VARYINGS
#define WATER_VARYING
#define centroid
#define flat
