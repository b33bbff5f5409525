package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the water is made of, as light sees it. An immutable value: start from a preset and change it with the
 * {@code with...} methods. A material is only uniforms, so it may change every frame and never compiles a shader.
 *
 * <p>There is no "water colour": colour follows from {@linkplain #withAbsorption absorption} and
 * {@linkplain #withScattering scattering}. Defaults below are those of {@link #ocean()}.
 */
public final class WaterMaterial {
    private static final WaterMaterial OCEAN = new WaterMaterial(
            new Body(new Rgb(0.36, 0.07, 0.028), new Rgb(0.05, 0.095, 0.09), 1),
            new Sheen(0.02, 0.25),
            new Froth(1, new Rgb(0.8, 0.82, 0.84), 1));

    private final Body body;
    private final Sheen sheen;
    private final Froth froth;
    private final @Nullable Stylized style;

    private record Body(Rgb absorption, Rgb scattering, double crestGlow) {}

    private record Sheen(double roughness, double glitter) {}

    private record Froth(double foam, Rgb colour, double spray) {}

    private WaterMaterial(Body body, Sheen sheen, Froth froth) {
        this(body, sheen, froth, null);
    }

    private WaterMaterial(Body body, Sheen sheen, Froth froth, @Nullable Stylized style) {
        this.style = style;
        this.body = body;
        this.sheen = sheen;
        this.froth = froth;
    }

    /** The clearest water: vivid blue where deep, turquoise over sand. */
    public static WaterMaterial tropical() {
        return OCEAN.withAbsorption(0.34, 0.05, 0.025).withScattering(0.04, 0.11, 0.12);
    }

    /** Temperate open sea: deep blue, with green crests against the sun. */
    public static WaterMaterial ocean() {
        return OCEAN;
    }

    /** A shelf sea, green with plankton. */
    public static WaterMaterial coastal() {
        return OCEAN.withAbsorption(0.42, 0.14, 0.19).withScattering(0.2, 0.22, 0.24);
    }

    /** Fresh water stained dark olive by peat and leaves. It foams less than salt water. */
    public static WaterMaterial lake() {
        return OCEAN.withAbsorption(0.54, 0.36, 0.8)
                .withScattering(0.3, 0.32, 0.34)
                .withFoamAmount(0.5);
    }

    /** A river in flood: brown, and opaque within an arm's length. */
    public static WaterMaterial muddy() {
        return OCEAN.withAbsorption(0.9, 1.4, 3.2).withScattering(6, 6, 6).withFoamColour(0.7, 0.64, 0.52);
    }

    /** A painted look for weak hardware, with the defaults of {@link Stylized}. */
    public static WaterMaterial stylized() {
        return stylized(Stylized.standard());
    }

    /** A painted look. It has a shader of its own, and none of the physical parameters: change it on the {@code style}. */
    public static WaterMaterial stylized(Stylized style) {
        return new WaterMaterial(OCEAN.body, OCEAN.sheen, OCEAN.froth, Objects.requireNonNull(style, "style"));
    }

    /** Null unless it is {@linkplain #stylized() stylised}. */
    public @Nullable Stylized style() {
        return style;
    }

    private WaterMaterial physical(Body newBody, Sheen newSheen, Froth newFroth) {
        if (style != null) {
            throw new IllegalStateException("A stylised material has no physical parameters: pass"
                    + " style().with...(...) to WaterMaterial.stylized, or start from WaterMaterial.ocean()");
        }
        return new WaterMaterial(newBody, newSheen, newFroth);
    }

    /**
     * Light absorbed per metre, each from 0.001 to 1,000; by default (0.36, 0.07, 0.028). Pure water has (0.34, 0.057,
     * 0.009). Plankton and peat absorb blue, which turns water green and then brown.
     */
    public WaterMaterial withAbsorption(double red, double green, double blue) {
        Rgb value = Rgb.checked(
                "absorption", red, green, blue, 0.001, 1000, "give it per metre; pure water has 0.34, 0.057, 0.009");
        return physical(new Body(value, scattering(), crestGlow()), sheen, froth);
    }

    /**
     * Light scattered per metre, each from 0 to 1,000; by default (0.05, 0.095, 0.09). More makes the water brighter and
     * cloudier: a harbour has about 1.
     */
    public WaterMaterial withScattering(double red, double green, double blue) {
        Rgb value = Rgb.checked(
                "scattering", red, green, blue, 0, 1000, "give it per metre; open sea has about 0.09, mud 6");
        return physical(new Body(absorption(), value, crestGlow()), sheen, froth);
    }

    /** Scales the light that shines through crests against the sun, from 0 to 10; by default 1. */
    public WaterMaterial withCrestGlow(double scale) {
        double value = Check.range("crestGlow", scale, 0, 10, "use 1 for a natural glow, 0 for none");
        return physical(new Body(absorption(), scattering(), value), sheen, froth);
    }

    /**
     * The root mean square slope of ripples finer than any of the waves, from 0 to 0.5; by default 0.02. At 0 still
     * water is a mirror; at 0.2 the sun's glints have run together into a sheen.
     */
    public WaterMaterial withRoughness(double slope) {
        double value = Check.range("roughness", slope, 0, 0.5, "give a slope; light air makes about 0.05");
        return physical(body, new Sheen(value, glitter()), froth);
    }

    /**
     * Scales the sun's reflection, from 0 to 10; by default 0.25, as through a polarising filter. 1 is its true
     * strength, which burns out to a white band unless the host has a tone curve with a long shoulder. Under 1, the
     * brightest glints are dimmed most.
     */
    public WaterMaterial withGlitter(double scale) {
        double value = Check.range("glitter", scale, 0, 10, "use 1 for the true strength, 0 for none");
        return physical(body, new Sheen(roughness(), value), froth);
    }

    /** Scales the foam that breaking waves leave, from 0 to 4; by default 1, the whitecaps of a real sea. */
    public WaterMaterial withFoamAmount(double scale) {
        double value = Check.range("foamAmount", scale, 0, 4, "use 1 for natural whitecaps, 0 for none");
        return physical(body, sheen, new Froth(value, foamColour(), sprayAmount()));
    }

    /** The share of light that thick foam and spray reflect, linear, each from 0 to 1; by default (0.8, 0.82, 0.84). */
    public WaterMaterial withFoamColour(double red, double green, double blue) {
        Rgb value = Rgb.checked("foamColour", red, green, blue, 0, 1, "give linear reflectance, not 0 to 255");
        return physical(body, sheen, new Froth(foamAmount(), value, sprayAmount()));
    }

    /** Scales the spray blown off breaking crests, from 0 to 4; by default 1. */
    public WaterMaterial withSprayAmount(double scale) {
        double value = Check.range("sprayAmount", scale, 0, 4, "use 1 for natural spray, 0 for none");
        return physical(body, sheen, new Froth(foamAmount(), foamColour(), value));
    }

    /** Per metre. */
    public Rgb absorption() {
        return body.absorption();
    }

    /** Per metre. */
    public Rgb scattering() {
        return body.scattering();
    }

    /** See {@link #withCrestGlow}. */
    public double crestGlow() {
        return body.crestGlow();
    }

    /** See {@link #withRoughness}. */
    public double roughness() {
        return sheen.roughness();
    }

    /** See {@link #withGlitter}. */
    public double glitter() {
        return sheen.glitter();
    }

    /** See {@link #withFoamAmount}. */
    public double foamAmount() {
        return froth.foam();
    }

    /** See {@link #withFoamColour}. */
    public Rgb foamColour() {
        return froth.colour();
    }

    /** See {@link #withSprayAmount}. */
    public double sprayAmount() {
        return froth.spray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WaterMaterial that
                && body.equals(that.body)
                && sheen.equals(that.sheen)
                && Objects.equals(style, that.style)
                && froth.equals(that.froth);
    }

    @Override
    public int hashCode() {
        return (body.hashCode() * 31 + sheen.hashCode()) * 31 + froth.hashCode() + Objects.hashCode(style);
    }

    /** The Java expression that makes this material. */
    @Override
    public String toString() {
        if (style != null) {
            return "WaterMaterial.stylized(" + style + ")";
        }
        return "WaterMaterial.ocean()"
                + Calls.with("Absorption", absorption(), OCEAN.absorption())
                + Calls.with("Scattering", scattering(), OCEAN.scattering())
                + Calls.with("CrestGlow", crestGlow(), OCEAN.crestGlow())
                + Calls.with("Roughness", roughness(), OCEAN.roughness())
                + Calls.with("Glitter", glitter(), OCEAN.glitter())
                + Calls.with("FoamAmount", foamAmount(), OCEAN.foamAmount())
                + Calls.with("FoamColour", foamColour(), OCEAN.foamColour())
                + Calls.with("SprayAmount", sprayAmount(), OCEAN.sprayAmount());
    }
}
