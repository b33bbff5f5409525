package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;
import org.jspecify.annotations.Nullable;

/**
 * Caustics from a texture, laid out along world X and Z: the lesser of two scrolling layers, one of them mirrored. They
 * lie on the bed where the scene's depth is known, and otherwise on the surface. An immutable value.
 */
public final class StylizedCaustics {
    private static final StylizedCaustics STANDARD =
            new StylizedCaustics(new Glow(new Srgb(0.012, 0.4, 0.475), 0.2, 1), new Layers(2.33, 0.1, 0.0035, 0));
    private static final StylizedCaustics NONE = STANDARD.withStrength(0);

    private final Glow glow;
    private final Layers layers;

    private record Glow(Srgb colour, double strength, double fadeDepth) {}

    private record Layers(double tile, double speed, double split, int texture) {}

    private StylizedCaustics(Glow glow, Layers layers) {
        this.glow = glow;
        this.layers = layers;
    }

    /** With the defaults given below. */
    public static StylizedCaustics standard() {
        return STANDARD;
    }

    /** A strength of 0, which reads no texture. */
    public static StylizedCaustics none() {
        return NONE;
    }

    /** sRGB, each from 0 to 1; by default (0.012, 0.4, 0.475). */
    public StylizedCaustics withColour(double red, double green, double blue) {
        return new StylizedCaustics(new Glow(new Srgb(red, green, blue), strength(), fadeDepth()), layers);
    }

    /** From 0 to 10; by default 0.2. The light added is the colour times the pattern times ten times this. */
    public StylizedCaustics withStrength(double strength) {
        double value = Check.range("strength", strength, 0, 10, "0.2 is bright already");
        return new StylizedCaustics(new Glow(colour(), value, fadeDepth()), layers);
    }

    /** The depth at which they have faded out, where depth is known: 0.001 to 10,000 m, by default 1. */
    public StylizedCaustics withFadeDepth(double metres) {
        double value = Check.range("fadeDepth", metres, 1e-3, 1e4, "give metres of water");
        return new StylizedCaustics(new Glow(colour(), strength(), value), layers);
    }

    /** The size of the texture, 0.01 to 10,000 m; by default 2.33. */
    public StylizedCaustics withTile(double metres) {
        double value = Check.range("tile", metres, 0.01, 1e4, "give the metres after which the pattern repeats");
        return new StylizedCaustics(glow, new Layers(value, speed(), colourSplit(), texture()));
    }

    /** From 0 to 100 tiles a second; by default 0.1. */
    public StylizedCaustics withSpeed(double tilesASecond) {
        double value = Check.range("speed", tilesASecond, 0, 100, "give tiles a second");
        return new StylizedCaustics(glow, new Layers(tile(), value, colourSplit(), texture()));
    }

    /** How far from their common place red, green and blue are read: 0 to 0.1 tile, by default 0.0035. */
    public StylizedCaustics withColourSplit(double tiles) {
        double value = Check.range("colourSplit", tiles, 0, 0.1, "give a share of the tile");
        return new StylizedCaustics(glow, new Layers(tile(), speed(), value, texture()));
    }

    /** The name of the host's {@code GL_TEXTURE_2D}, with mip maps, whose red is read; 0, the default, generates one. */
    public StylizedCaustics withTexture(int name) {
        return new StylizedCaustics(glow, new Layers(tile(), speed(), colourSplit(), NormalMap.checkTexture(name)));
    }

    /** See {@link #withColour}. */
    public Srgb colour() {
        return glow.colour;
    }

    /** See {@link #withStrength}. */
    public double strength() {
        return glow.strength;
    }

    /** Metres. */
    public double fadeDepth() {
        return glow.fadeDepth;
    }

    /** Metres. */
    public double tile() {
        return layers.tile;
    }

    /** Tiles a second. */
    public double speed() {
        return layers.speed;
    }

    /** Tiles. */
    public double colourSplit() {
        return layers.split;
    }

    /** The host's texture, or 0. */
    public int texture() {
        return layers.texture;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StylizedCaustics that && glow.equals(that.glow) && layers.equals(that.layers);
    }

    @Override
    public int hashCode() {
        return 31 * glow.hashCode() + layers.hashCode();
    }

    /** The Java expression that makes it. */
    @Override
    public String toString() {
        return "StylizedCaustics.standard()"
                + Calls.with("Colour", colour().arguments(), STANDARD.colour().arguments())
                + Calls.with("Strength", strength(), STANDARD.strength())
                + Calls.with("FadeDepth", fadeDepth(), STANDARD.fadeDepth())
                + Calls.with("Tile", tile(), STANDARD.tile())
                + Calls.with("Speed", speed(), STANDARD.speed())
                + Calls.with("ColourSplit", colourSplit(), STANDARD.colourSplit())
                + Calls.with("Texture", texture(), 0);
    }
}
