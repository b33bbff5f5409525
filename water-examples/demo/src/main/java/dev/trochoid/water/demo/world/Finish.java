package dev.trochoid.water.demo.world;

/**
 * What a surface is painted with, in linear light.
 *
 * @param roughness 0 is a mirror, 1 is chalk
 * @param weathering 0 is new; 1 has rust, and weed below the shape's y = 0
 * @param glow its own light, as a multiple of its colour
 */
public record Finish(float red, float green, float blue, float roughness, float weathering, float glow) {
    /** Clean satin paint. */
    public static Finish of(double red, double green, double blue) {
        return new Finish((float) red, (float) green, (float) blue, 0.4f, 0, 0);
    }

    public Finish withRoughness(double value) {
        return new Finish(red, green, blue, (float) value, weathering, glow);
    }

    public Finish weathered(double value) {
        return new Finish(red, green, blue, roughness, (float) value, glow);
    }

    public Finish glowing(double value) {
        return new Finish(red, green, blue, roughness, weathering, (float) value);
    }
}
