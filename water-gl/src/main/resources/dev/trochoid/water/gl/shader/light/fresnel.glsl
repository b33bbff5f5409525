const float WATER_REFRACTIVE_INDEX = 1.333;

// Fresnel's exact reflectance for unpolarised light that meets water from the air.
float waterFresnel(float cosine) {
    float g = sqrt(WATER_REFRACTIVE_INDEX * WATER_REFRACTIVE_INDEX - 1.0 + cosine * cosine);
    float across = (g - cosine) / (g + cosine);
    float ratio = (cosine * (g + cosine) - 1.0) / (cosine * (g - cosine) + 1.0);
    return 0.5 * across * across * (1.0 + ratio * ratio);
}
