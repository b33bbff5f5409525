package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.FogCurve;
import dev.trochoid.water.gl.view.WaterView;

/** A view's sun, haze and fog, and how its colours are written, as {@code light/shade.glsl} reads them. */
public final class LightBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterLight");
    private static final Member DIRECTION = MEMBERS.vec3("waterLightDirection");
    private static final Member EXPOSURE = MEMBERS.scalar("waterExposure");
    private static final Member COLOUR = MEMBERS.vec3("waterLightColour");
    private static final Member DISPLAY_ENCODED = MEMBERS.scalar("waterDisplayEncoded");
    private static final Member HAZE = MEMBERS.vec3("waterHaze");
    private static final Member DEBUG_VIEW = MEMBERS.scalar("waterDebugView");
    private static final Member FOG_COLOUR = MEMBERS.vec3("waterFogColour");
    private static final Member FOG_START = MEMBERS.scalar("waterFogStart");
    private static final Member FOG_DENSITIES = MEMBERS.vec3("waterFogDensities");
    private static final Member FOGGED = MEMBERS.scalar("waterFogged");

    /** The block {@code WaterLight}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** Metres over which the haze thins by a factor of e with height. */
    private static final double HAZE_HEIGHT = 1200;

    private final Daylight daylight = new Daylight();

    /** Darkness, until {@link #set}. */
    public LightBlock() {
        super(LAYOUT);
    }

    /** Takes a view, and whether its target wants colours encoded for an sRGB display, not linear light. */
    @SuppressWarnings("EnumOrdinal") // light/debug.glsl follows the order of DebugView.
    public LightBlock set(WaterView view, boolean displayEncoded) {
        daylight.set(view.sky(), view.towardSun());
        boolean hosts = view.isSunGiven() && view.towardSun().y() > 0;
        put(DIRECTION, daylight.direction());
        put(COLOUR, hosts ? view.sunColour() : daylight.colour());
        put(EXPOSURE, view.exposure());
        put(DISPLAY_ENCODED, displayEncoded ? 1 : 0);
        put(DEBUG_VIEW, view.debugView().ordinal());
        putHaze(view.camera().y());
        putFog(view);
        return this;
    }

    private void putHaze(double altitude) {
        // The mean density along a ray that descends from the camera to sea level.
        double heights = Math.max(altitude / HAZE_HEIGHT, 1e-6);
        double green = daylight.extinction() * (1 - Math.exp(-heights)) / heights;
        // The air itself takes out more blue, and thick haze is grey.
        double blue = Math.min(0.35 * green, 2e-5);
        put(HAZE, green - 0.6 * blue, green, green + blue);
    }

    private void putFog(WaterView view) {
        FogCurve curve = view.fogCurve();
        put(FOGGED, curve == FogCurve.NONE ? 0 : 1);
        put(FOG_COLOUR, view.fogColour());
        put(FOG_START, view.fogStart());
        put(
                FOG_DENSITIES,
                curve == FogCurve.EXPONENTIAL ? view.fogDensity() : 0,
                curve == FogCurve.EXPONENTIAL_SQUARED ? view.fogDensity() : 0,
                curve == FogCurve.LINEAR ? view.fogDensity() : 0);
    }
}
