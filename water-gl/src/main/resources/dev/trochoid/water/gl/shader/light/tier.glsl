// Whether to spend time on the finest detail of foam and glitter.
#ifdef WATER_PLAIN_LIGHT
const bool WATER_FINE_LIGHT = false;
#else
const bool WATER_FINE_LIGHT = true;
#endif
