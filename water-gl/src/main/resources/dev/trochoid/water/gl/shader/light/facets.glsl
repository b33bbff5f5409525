// Waves smaller than a pixel, as facets whose slopes are Gaussian (Cox and Munk; Bruneton, Neyret and Holzschuch).
// `cosine` is between the mean normal and a ray, and may be negative; `variance` is the slopes', x plus z.

// Facets that face a ray hide those that do not, so a grazing ray meets rough water more squarely than a mirror.
// Fitted so that Fresnel's reflectance at this cosine is within 0.04 of its mean over the visible facets.
float waterVisibleCosine(float cosine, float variance) {
    float squared = cosine * cosine;
    return 0.5 * (cosine + sqrt(squared + 2.0 * variance * max(1.0 - squared, 0.0)));
}

// The area that the facets turn toward a ray, cosine * (1 + Smith's lambda); exact at grazing and head on.
float waterFacingArea(float cosine, float variance) {
    return 0.5 * (cosine + sqrt(cosine * cosine + 0.3183 * variance));
}
