package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One camera and the light that it sees. Make one for each camera and reuse it: the renderer keeps what follows a
 * camera by its view. Only {@link #setCamera} is needed. Setters copy their arguments and allocate nothing.
 * Directions are in the water's axes (Y up), distances in metres and colours in linear light, each channel from 0 to
 * 10⁶.
 */
public final class WaterView {
    private final Camera camera = new Camera();
    private final RainView rain = new RainView();
    private final HostScene scene = new HostScene(camera);
    private final Matrix4f givenView = new Matrix4f();
    private final Matrix4f givenProjection = new Matrix4f();
    private final Vector3f towardSun = new Vector3f(-0.35f, 0.5f, -0.8f).normalize();
    private final Vector3f sunColour = new Vector3f(1);
    private final Vector3f fogColour = new Vector3f();
    private boolean sunGiven;
    private Sky sky = Sky.fair();
    private FogCurve fogCurve = FogCurve.NONE;
    private float fogDensity;
    private float fogStart;
    private DebugView debugView = DebugView.NONE;
    private float exposure = 1;
    private int sceneColourTexture;
    private int sceneDepthTexture;
    private OutputEncoding outputEncoding = OutputEncoding.AUTOMATIC;
    private DepthConvention depthConvention = DepthConvention.AUTOMATIC;

    /** A view with the default sun and sky, no fog and, as yet, no camera. */
    public WaterView() {}

    /**
     * Sets the matrices with which the host draws. Any projection will do: reversed, infinite, orthographic or
     * off-centre. The view matrix starts from metres with Y up; for other axes or units, multiply it on the right by
     * the matrix from the water's space to the host's. Both must be invertible, with entries within ±10¹⁵.
     */
    public WaterView setCamera(Matrix4fc viewMatrix, Matrix4fc projectionMatrix) {
        camera.set(viewMatrix, projectionMatrix);
        return this;
    }

    /** As {@link #setCamera(Matrix4fc, Matrix4fc)}, from 16 floats each in column-major order. */
    public WaterView setCamera(float[] viewMatrix, float[] projectionMatrix) {
        Check.range("viewMatrix.length", viewMatrix.length, 16, 16, "give a column-major 4x4 matrix");
        Check.range("projectionMatrix.length", projectionMatrix.length, 16, 16, "give a column-major 4x4 matrix");
        return setCamera(givenView.set(viewMatrix), givenProjection.set(projectionMatrix));
    }

    /** Sets the world position, within ±10³⁰ m, of the host's (0, 0, 0), for hosts that shift it. Default 0. */
    public WaterView setOrigin(double x, double y, double z) {
        String cure = "give the world position of the host's (0, 0, 0) in metres";
        camera.setOrigin(
                Check.coordinate("x", x, cure), Check.coordinate("y", y, cure), Check.coordinate("z", z, cure));
        return this;
    }

    /**
     * Sets the sun. By default it stands 30° high, ahead and to the left of a camera that looks along -Z.
     *
     * @param towardSun the direction to the sun, of any length above 0
     * @param linearColour the colour of a white matt surface that faces it, as for an engine's directional light;
     *     by default, and while the sun is below the horizon, that of {@link Daylight}
     */
    public WaterView setSun(Vector3fc towardSun, Vector3fc linearColour) {
        Checks.colour(linearColour);
        Checks.unitTowardSun(towardSun, this.towardSun);
        sunColour.set(linearColour);
        sunGiven = true;
        return this;
    }

    /** Sets the sky that the water reflects and is lit by. Default {@link Sky#fair()}. */
    public WaterView setSky(Sky sky) {
        this.sky = Objects.requireNonNull(sky, "sky");
        return this;
    }

    /** Sets exponential fog. The density is per metre, from 0 to 1000: 0.003 hides nearly all at 1 km. Default none. */
    public WaterView setFog(Vector3fc linearColour, double density) {
        return fog(FogCurve.EXPONENTIAL, linearColour, checkedDensity(density), 0);
    }

    /** Sets fog that lets exp(-(density × distance)²) through; the density is per metre, from 0 to 1000. */
    public WaterView setSquaredFog(Vector3fc linearColour, double density) {
        return fog(FogCurve.EXPONENTIAL_SQUARED, linearColour, checkedDensity(density), 0);
    }

    /**
     * Sets fog that thickens evenly with distance.
     *
     * @param start where it begins, from 0 to 10⁹ m
     * @param end where it hides all, from 1 mm beyond the start to 2·10⁹ m
     */
    public WaterView setLinearFog(Vector3fc linearColour, double start, double end) {
        Check.range("start", start, 0, 1e9, "give the distance in metres at which the fog begins");
        Check.range("end", end, start + 0.001, 2e9, "give the distance in metres at which the fog hides all");
        return fog(FogCurve.LINEAR, linearColour, 1 / (end - start), start);
    }

    /** Takes the host's fog away. */
    public WaterView clearFog() {
        return fog(FogCurve.NONE, fogColour, 0, 0);
    }

    private WaterView fog(FogCurve curve, Vector3fc colour, double density, double start) {
        fogColour.set(Checks.colour(colour));
        fogCurve = curve;
        fogDensity = (float) density;
        fogStart = (float) start;
        return this;
    }

    private static double checkedDensity(double density) {
        return Check.range("density", density, 0, 1000, "give the fog's density per metre, such as 0.003");
    }

    /** Sets the factor on the water's light before it is written, from 1e-9 to 1e9. Default 1. */
    public WaterView setExposure(double factor) {
        exposure = (float) Check.range("factor", factor, 1e-9, 1e9, "give a factor, not stops: 1 changes nothing");
        return this;
    }

    /**
     * Hands in the opaque scene, which saves the renderer a copy. Each is the name of a single-sampled {@code
     * GL_TEXTURE_2D} whose texels line up with the target's pixels, or 0, the default, to have that one copied.
     */
    public WaterView setSceneTextures(int colourTexture, int depthTexture) {
        Checks.textureOrNone("colourTexture", colourTexture);
        sceneDepthTexture = Checks.textureOrNone("depthTexture", depthTexture);
        sceneColourTexture = colourTexture;
        return this;
    }

    /** Says what the target's colours mean, where its format misleads. Default {@link OutputEncoding#AUTOMATIC}. */
    public WaterView setOutputEncoding(OutputEncoding encoding) {
        outputEncoding = Objects.requireNonNull(encoding, "encoding");
        return this;
    }

    /** Says how the projection maps depth, where matrix and context mislead. Default {@link DepthConvention#AUTOMATIC}. */
    public WaterView setDepthConvention(DepthConvention convention) {
        depthConvention = Objects.requireNonNull(convention, "convention");
        camera.setConvention(convention);
        return this;
    }

    /** Shows one of the quantities behind the picture in its place. Default {@link DebugView#NONE}. */
    public WaterView setDebugView(DebugView shown) {
        debugView = Objects.requireNonNull(shown, "shown");
        return this;
    }

    /** What the water shows in place of its light. */
    public DebugView debugView() {
        return debugView;
    }

    /** What follows from the matrices and the origin; always the same object. */
    public Camera camera() {
        return camera;
    }

    /** The rain on the waters and in the air, by default none; always the same object. */
    public RainView rain() {
        return rain;
    }

    /** How the water meets the host's scene: effects, shadows, lamps, dry volumes. Always the same object. */
    public HostScene scene() {
        return scene;
    }

    /** The unit direction to the sun. */
    public Vector3fc towardSun() {
        return towardSun;
    }

    /** The sun's colour as it was given; white until then. */
    public Vector3fc sunColour() {
        return sunColour;
    }

    /** Whether {@link #setSun} has been called. */
    public boolean isSunGiven() {
        return sunGiven;
    }

    /** The sky. */
    public Sky sky() {
        return sky;
    }

    /** The kind of the host's fog. */
    public FogCurve fogCurve() {
        return fogCurve;
    }

    /** The fog's colour. */
    public Vector3fc fogColour() {
        return fogColour;
    }

    /** The fog's density per metre, as {@link FogCurve} uses it. */
    public float fogDensity() {
        return fogDensity;
    }

    /** Metres at which linear fog begins; 0 for the other curves. */
    public float fogStart() {
        return fogStart;
    }

    /** The factor on the water's light. */
    public float exposure() {
        return exposure;
    }

    /** The host's scene colour texture, or 0. */
    public int sceneColourTexture() {
        return sceneColourTexture;
    }

    /** The host's scene depth texture, or 0. */
    public int sceneDepthTexture() {
        return sceneDepthTexture;
    }

    /** What the host said of its target's colours. */
    public OutputEncoding outputEncoding() {
        return outputEncoding;
    }

    /** What the host said of its projection's depth. */
    public DepthConvention depthConvention() {
        return depthConvention;
    }
}
