uniform float m_Porosity;

// The engine fixes a non-metal's reflectance at 0.04, a specular of 0.5, so the wet specular goes unused.
void rainOn(inout PBRSurface surface) {
    WaterRainSurface dry = WaterRainSurface(surface.albedo, surface.normal, surface.roughness, 0.5, surface.metallic, m_Porosity);
    WaterRainSurface wet = waterRain(dry, surface.position, surface.geometryNormal);
    surface.albedo = wet.albedo;
    surface.normal = wet.normal;
    surface.roughness = wet.roughness;
    surface.NdotV = clamp(abs(dot(wet.normal, surface.viewDir)), 0.001, 1.0);
}
