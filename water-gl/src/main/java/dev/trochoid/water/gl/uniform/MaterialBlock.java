package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.material.Rgb;
import dev.trochoid.water.gl.material.WaterMaterial;

/** A material, with all that follows from it worked out, as {@code light/shade.glsl} reads it. */
public final class MaterialBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterMaterial");
    private static final Member DEEP_REFLECTANCE = MEMBERS.vec3("waterDeepReflectance");
    private static final Member RIPPLE_VARIANCE = MEMBERS.scalar("waterRippleVariance");
    private static final Member THIN_CREST = MEMBERS.vec3("waterThinCrestColour");
    private static final Member CREST_GLOW = MEMBERS.scalar("waterCrestGlow");
    private static final Member THICK_CREST = MEMBERS.vec3("waterThickCrestColour");
    private static final Member FOAM_AMOUNT = MEMBERS.scalar("waterFoamAmount");
    private static final Member FOAM_COLOUR = MEMBERS.vec3("waterFoamColour");
    private static final Member GLITTER = MEMBERS.scalar("waterGlitterScale");
    private static final Member EXTINCTION = MEMBERS.vec3("waterExtinction");
    private static final Member CLEAR_METRES = MEMBERS.scalar("waterClearMetres");
    private static final Member DIFFUSE_ATTENUATION = MEMBERS.vec3("waterDiffuseAttenuation");
    private static final Member FREE_PATH = MEMBERS.scalar("waterFreePath");
    private static final Member GLITTER_SHOULDER = MEMBERS.vec4("waterGlitterShoulder");

    /** The block {@code WaterMaterial}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** The share of scattered light that turns back: between particles (0.02) and pure water (0.5). */
    private static final double BACKSCATTER = 0.06;

    /** What is left of the bed's light after this many extinction lengths is under 1 in 1,000. */
    private static final double OPAQUE_LENGTHS = 7;

    // Metres of clear water that light crosses in the tip of a crest and in its body.
    private static final double THIN_PATH = 5;
    private static final double THICK_PATH = 12;

    /** Black water, until {@link #set}. */
    public MaterialBlock() {
        super(LAYOUT);
    }

    /** Takes a material. */
    public MaterialBlock set(WaterMaterial material) {
        Rgb absorption = material.absorption();
        Rgb scattering = material.scattering();
        put(
                DEEP_REFLECTANCE,
                deepReflectance(absorption.red(), scattering.red()),
                deepReflectance(absorption.green(), scattering.green()),
                deepReflectance(absorption.blue(), scattering.blue()));
        putLoss(EXTINCTION, absorption, scattering, 1);
        double leastExtinction = Math.min(
                absorption.red() + scattering.red(),
                Math.min(absorption.green() + scattering.green(), absorption.blue() + scattering.blue()));
        put(CLEAR_METRES, OPAQUE_LENGTHS / leastExtinction);
        put(FREE_PATH, 1 / (absorption.green() + scattering.green()));
        putLoss(DIFFUSE_ATTENUATION, absorption, scattering, BACKSCATTER);
        putCrest(THIN_CREST, absorption, scattering, THIN_PATH);
        putCrest(THICK_CREST, absorption, scattering, THICK_PATH);
        put(RIPPLE_VARIANCE, material.roughness() * material.roughness());
        put(CREST_GLOW, material.crestGlow());
        put(FOAM_AMOUNT, material.foamAmount());
        Rgb foam = material.foamColour();
        put(FOAM_COLOUR, foam.red(), foam.green(), foam.blue());
        put(GLITTER, material.glitter());
        put(GLITTER_SHOULDER, 2.7 * Math.max(0, 1 - material.glitter()), 0, 0, 0);
        return this;
    }

    /** Gordon's reflectance of water too deep to show its bed. */
    private static double deepReflectance(double absorption, double scattering) {
        return 0.33 * BACKSCATTER * scattering / (absorption + BACKSCATTER * scattering);
    }

    private void putLoss(Member member, Rgb absorption, Rgb scattering, double shareLost) {
        put(
                member,
                absorption.red() + shareLost * scattering.red(),
                absorption.green() + shareLost * scattering.green(),
                absorption.blue() + shareLost * scattering.blue());
    }

    private void putCrest(Member member, Rgb absorption, Rgb scattering, double clearPath) {
        // In cloudy water the light that gets out has come a shorter way.
        double path = clearPath / (1 + 0.25 * clearPath * scattering.green());
        put(
                member,
                scatteredOn(absorption.red(), scattering.red(), path),
                scatteredOn(absorption.green(), scattering.green(), path),
                scatteredOn(absorption.blue(), scattering.blue(), path));
    }

    private static double scatteredOn(double absorption, double scattering, double path) {
        return (1 - Math.exp(-scattering * path)) * Math.exp(-absorption * path);
    }
}
