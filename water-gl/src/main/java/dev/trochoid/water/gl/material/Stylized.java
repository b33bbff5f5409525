package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A painted look for weak hardware, given to {@link WaterMaterial#stylized(Stylized)}. It takes one draw call, and
 * needs no scene depth, scene colour or float target. An immutable value; colours are sRGB, each from 0 to 1.
 */
public final class Stylized {
    private static final Stylized STANDARD = new Stylized(
            new Paint(new Srgb(0.078, 0.667, 1), new Srgb(0.01, 0.29, 0.62), 2.5, 1),
            new Maps(
                    NormalMap.ofTile(17).towardDegrees(20).withSpeed(0.5).withStrength(0.5),
                    NormalMap.ofTile(5.3).towardDegrees(125).withSpeed(0.3).withStrength(0.35),
                    0,
                    10),
            new Foam(0.35, 0.4, new Srgb(1, 1, 1)),
            new Drawing(Blending.OPAQUE, 0.8, true, false),
            StylizedCaustics.none());

    private final Paint paint;
    private final Maps maps;
    private final Foam foam;
    private final Drawing drawing;
    private final StylizedCaustics caustics;

    private record Paint(Srgb shallow, Srgb deep, double fresnelPower, double glints) {}

    private record Maps(NormalMap first, NormalMap second, int tintTexture, double tintTile) {}

    private record Foam(double crests, double edgeDepth, Srgb colour) {}

    private record Drawing(Blending blending, double opacity, boolean writesDepth, boolean copiesDepth) {}

    private Stylized(Paint paint, Maps maps, Foam foam, Drawing drawing, StylizedCaustics caustics) {
        this.paint = paint;
        this.maps = maps;
        this.foam = foam;
        this.drawing = drawing;
        this.caustics = caustics;
    }

    /** With the defaults given below. */
    public static Stylized standard() {
        return STANDARD;
    }

    private Stylized with(Paint value) {
        return new Stylized(value, maps, foam, drawing, caustics);
    }

    private Stylized with(Maps value) {
        return new Stylized(paint, value, foam, drawing, caustics);
    }

    private Stylized with(Foam value) {
        return new Stylized(paint, maps, value, drawing, caustics);
    }

    private Stylized with(Drawing value) {
        return new Stylized(paint, maps, foam, value, caustics);
    }

    /** The colour at a grazing view, on crests and where the bed is near; by default (0.078, 0.667, 1). */
    public Stylized withShallowColour(double red, double green, double blue) {
        return with(new Paint(new Srgb(red, green, blue), deepColour(), fresnelPower(), glints()));
    }

    /** The colour seen square on; by default (0.01, 0.29, 0.62). */
    public Stylized withDeepColour(double red, double green, double blue) {
        return with(new Paint(shallowColour(), new Srgb(red, green, blue), fresnelPower(), glints()));
    }

    /** The shallow colour's share is (1 − cosine of the view) to this power: 0.01 to 100, by default 2.5. */
    public Stylized withFresnelPower(double power) {
        double value = Check.range("fresnelPower", power, 0.01, 100, "real water has about 5");
        return with(new Paint(shallowColour(), deepColour(), value, glints()));
    }

    /** The brightness of the sun's crisp glints, 0 to 10; by default 1. */
    public Stylized withGlints(double scale) {
        double value = Check.range("glints", scale, 0, 10, "use 0 for none");
        return with(new Paint(shallowColour(), deepColour(), fresnelPower(), value));
    }

    /** The two scrolling maps, by default of 17 m and 5.3 m. The weights of a mesh's vertices scale both. */
    public Stylized withNormalMaps(NormalMap first, NormalMap second) {
        Objects.requireNonNull(first, "first");
        return with(new Maps(first, Objects.requireNonNull(second, "second"), tintTexture(), tintTile()));
    }

    /**
     * Multiplies the colour by a texture that floats with the water; none by default.
     *
     * @param texture the name of the host's {@code GL_TEXTURE_2D}, with mip maps, or 0. It is read as linear light, so
     *     give a picture an sRGB format
     * @param tileMetres its size, 0.01 to 1,000,000
     */
    public Stylized withTint(int texture, double tileMetres) {
        double tile = Check.range("tileMetres", tileMetres, 0.01, 1e6, "give the metres after which it repeats");
        return with(new Maps(firstNormalMap(), secondNormalMap(), NormalMap.checkTexture(texture), tile));
    }

    /** How far down the crests foam reaches, from 0 (none) to 1 (nearly to the level); by default 0.35. */
    public Stylized withCrestFoam(double amount) {
        return with(new Foam(Check.range("crestFoam", amount, 0, 1, "give a share"), edgeFoam(), foamColour()));
    }

    /** Foam lines water shallower than this, where depth is known: 0 (none) to 100 m, by default 0.4. */
    public Stylized withEdgeFoam(double metres) {
        return with(new Foam(crestFoam(), Check.range("edgeFoam", metres, 0, 100, "give metres"), foamColour()));
    }

    /** The colour of foam; white by default. */
    public Stylized withFoamColour(double red, double green, double blue) {
        return with(new Foam(crestFoam(), edgeFoam(), new Srgb(red, green, blue)));
    }

    /** {@link Blending#OPAQUE} by default. Waters are drawn in the order in which they were added. */
    public Stylized withBlending(Blending blending) {
        return with(new Drawing(Objects.requireNonNull(blending, "blending"), opacity(), writesDepth(), copiesDepth()));
    }

    /** Of deep water seen square on, unless it is opaque: 0 to 1, by default 0.8. It rises to 1 at a grazing view. */
    public Stylized withOpacity(double share) {
        double value = Check.range("opacity", share, 0, 1, "give a share, not a percentage");
        return with(new Drawing(blending(), value, writesDepth(), copiesDepth()));
    }

    /** Whether it writes depth; on by default. Without it, a far wave may show through a near one. */
    public Stylized withDepthWrite(boolean on) {
        return with(new Drawing(blending(), opacity(), on, copiesDepth()));
    }

    /**
     * Whether to copy the host's depth buffer, so that foam lines every shore and object; off by default. A depth texture
     * that the view was given, and a water's seabed, are used in any case.
     */
    public Stylized withDepthCopy(boolean on) {
        return with(new Drawing(blending(), opacity(), writesDepth(), on));
    }

    /** {@link StylizedCaustics#none()} by default. */
    public Stylized withCaustics(StylizedCaustics value) {
        return new Stylized(paint, maps, foam, drawing, Objects.requireNonNull(value, "caustics"));
    }

    /** See {@link #withShallowColour}. */
    public Srgb shallowColour() {
        return paint.shallow;
    }

    /** See {@link #withDeepColour}. */
    public Srgb deepColour() {
        return paint.deep;
    }

    /** See {@link #withFresnelPower}. */
    public double fresnelPower() {
        return paint.fresnelPower;
    }

    /** See {@link #withGlints}. */
    public double glints() {
        return paint.glints;
    }

    /** See {@link #withNormalMaps}. */
    public NormalMap firstNormalMap() {
        return maps.first;
    }

    /** See {@link #withNormalMaps}. */
    public NormalMap secondNormalMap() {
        return maps.second;
    }

    /** See {@link #withTint}. */
    public int tintTexture() {
        return maps.tintTexture;
    }

    /** See {@link #withTint}. */
    public double tintTile() {
        return maps.tintTile;
    }

    /** See {@link #withCrestFoam}. */
    public double crestFoam() {
        return foam.crests;
    }

    /** See {@link #withEdgeFoam}. */
    public double edgeFoam() {
        return foam.edgeDepth;
    }

    /** See {@link #withFoamColour}. */
    public Srgb foamColour() {
        return foam.colour;
    }

    /** See {@link #withBlending}. */
    public Blending blending() {
        return drawing.blending;
    }

    /** See {@link #withOpacity}. */
    public double opacity() {
        return drawing.opacity;
    }

    /** See {@link #withDepthWrite}. */
    public boolean writesDepth() {
        return drawing.writesDepth;
    }

    /** See {@link #withDepthCopy}. */
    public boolean copiesDepth() {
        return drawing.copiesDepth;
    }

    /** See {@link #withCaustics}. */
    public StylizedCaustics caustics() {
        return caustics;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stylized that
                && paint.equals(that.paint)
                && maps.equals(that.maps)
                && foam.equals(that.foam)
                && drawing.equals(that.drawing)
                && caustics.equals(that.caustics);
    }

    @Override
    public int hashCode() {
        return Objects.hash(paint, maps, foam, drawing, caustics);
    }

    /** The Java expression that makes it. */
    @Override
    public String toString() {
        return "Stylized.standard()"
                + call("ShallowColour", style -> style.shallowColour().arguments())
                + call("DeepColour", style -> style.deepColour().arguments())
                + call("FresnelPower", style -> Calls.arguments(style.fresnelPower()))
                + call("Glints", style -> Calls.arguments(style.glints()))
                + call("NormalMaps", style -> style.firstNormalMap() + ", " + style.secondNormalMap())
                + call("Tint", style -> Calls.arguments(style.tintTexture(), style.tintTile()))
                + call("CrestFoam", style -> Calls.arguments(style.crestFoam()))
                + call("EdgeFoam", style -> Calls.arguments(style.edgeFoam()))
                + call("FoamColour", style -> style.foamColour().arguments())
                + call("Blending", style -> "Blending." + style.blending())
                + call("Opacity", style -> Calls.arguments(style.opacity()))
                + call("DepthWrite", style -> String.valueOf(style.writesDepth()))
                + call("DepthCopy", style -> String.valueOf(style.copiesDepth()))
                + call("Caustics", style -> style.caustics().toString());
    }

    private String call(String name, Function<Stylized, String> arguments) {
        return Calls.with(name, arguments.apply(this), arguments.apply(STANDARD));
    }
}
