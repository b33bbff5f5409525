package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/**
 * The sky that the water reflects and is lit by: the built-in model or the host's cube map. An immutable value.
 *
 * <p>The model follows the view's sun, through sunset and twilight to a night with a full moon opposite the sun.
 * Defaults below are those of {@link #fair()}.
 */
public final class Sky {
    private static final Sky FAIR = new Sky(0, false, new Matrix3f(), 0.35, 0, 30_000, 1);

    private final int cubeMap;
    private final boolean displayEncoded;
    private final Matrix3fc cubeAxes;
    private final double cloudCover;
    private final long cloudSeed;
    private final double visibility;
    private final double brightness;

    private Sky(
            int cubeMap,
            boolean displayEncoded,
            Matrix3fc cubeAxes,
            double cloudCover,
            long cloudSeed,
            double visibility,
            double brightness) {
        this.cubeMap = cubeMap;
        this.displayEncoded = displayEncoded;
        this.cubeAxes = cubeAxes;
        this.cloudCover = cloudCover;
        this.cloudSeed = cloudSeed;
        this.visibility = visibility;
        this.brightness = brightness;
    }

    /** Blue sky with scattered cumulus: what a view has unless told otherwise. */
    public static Sky fair() {
        return FAIR;
    }

    /** No clouds. */
    public static Sky clear() {
        return FAIR.withCloudCover(0);
    }

    /** A closed grey deck that hides the sun, over 15 km of visibility. */
    public static Sky overcast() {
        return FAIR.withCloudCover(1).withVisibility(15_000);
    }

    /**
     * The host's own sky: a GL cube map whose samples are linear light (a float or sRGB format), looked up by world
     * direction. It is read anew at each render, so the host may redraw it at any time, and it needs no mip maps.
     */
    public static Sky cubeMap(int texture) {
        return ofCubeMap(texture, false);
    }

    /** As {@link #cubeMap}, for a picture that was loaded into a plain 8-bit format and so is display-encoded. */
    public static Sky displayEncodedCubeMap(int texture) {
        return ofCubeMap(texture, true);
    }

    private static Sky ofCubeMap(int texture, boolean displayEncoded) {
        Checks.texture("texture", texture);
        return new Sky(texture, displayEncoded, FAIR.cubeAxes, 0, 0, FAIR.visibility, 1);
    }

    /**
     * Turns or mirrors a cube map that is not laid out in the water's axes, as in a Z-up world. The matrix takes a
     * direction in the water's axes to the one that is looked up; by default the identity. The model ignores it.
     */
    public Sky withCubeAxes(Matrix3fc waterToCube) {
        Check.positive(
                "the size of waterToCube's determinant",
                Math.abs(waterToCube.determinant()),
                "give a rotation or a mirroring");
        return new Sky(
                cubeMap, displayEncoded, new Matrix3f(waterToCube), cloudCover, cloudSeed, visibility, brightness);
    }

    /**
     * How cloudy it is, from 0 (clear) to 1 (overcast); by default 0.35. From 0.6 on the sun fades. A cube map brings
     * its own clouds, so there this only dims the model's sun.
     */
    public Sky withCloudCover(double share) {
        double value = Check.range("cloudCover", share, 0, 1, "use 0 for a clear sky and 1 for overcast");
        return new Sky(cubeMap, displayEncoded, cubeAxes, value, cloudSeed, visibility, brightness);
    }

    /** Chooses other clouds of the same kind; by default 0. */
    public Sky withCloudSeed(long seed) {
        return new Sky(cubeMap, displayEncoded, cubeAxes, cloudCover, seed, visibility, brightness);
    }

    /**
     * How far one sees through the haze at sea level, in metres from 100 to 1,000,000; by default 30,000. At this
     * distance 2 % of the water's contrast with the horizon is left. Haze also pales the sky and reddens a low sun.
     */
    public Sky withVisibility(double metres) {
        double value = Check.range("visibility", metres, 100, 1e6, "give metres; a hazy day has about 10000");
        return new Sky(cubeMap, displayEncoded, cubeAxes, cloudCover, cloudSeed, value, brightness);
    }

    /**
     * Scales the light of the sky and of the model's sun to the host's units, from 0 to 10,000; by default 1, where a
     * day's horizon is a little under 1.
     */
    public Sky withBrightness(double scale) {
        double value = Check.range("brightness", scale, 0, 10_000, "use 1 unless the host's light has other units");
        return new Sky(cubeMap, displayEncoded, cubeAxes, cloudCover, cloudSeed, visibility, value);
    }

    /** The GL name of the host's cube map, or 0 for the built-in model. */
    public int cubeMapTexture() {
        return cubeMap;
    }

    /** Whether the cube map's samples are display-encoded. */
    public boolean isDisplayEncoded() {
        return displayEncoded;
    }

    /** See {@link #withCubeAxes}. */
    public Matrix3fc cubeAxes() {
        return cubeAxes;
    }

    /** See {@link #withCloudCover}. */
    public double cloudCover() {
        return cloudCover;
    }

    /** See {@link #withCloudSeed}. */
    public long cloudSeed() {
        return cloudSeed;
    }

    /** In metres. */
    public double visibility() {
        return visibility;
    }

    /** See {@link #withBrightness}. */
    public double brightness() {
        return brightness;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sky that
                && cubeMap == that.cubeMap
                && displayEncoded == that.displayEncoded
                && cubeAxes.equals(that.cubeAxes)
                && cloudCover == that.cloudCover
                && cloudSeed == that.cloudSeed
                && visibility == that.visibility
                && brightness == that.brightness;
    }

    @Override
    public int hashCode() {
        return Objects.hash(cubeMap, displayEncoded, cubeAxes, cloudCover, cloudSeed, visibility, brightness);
    }

    /** The Java expression that makes this sky. */
    @Override
    public String toString() {
        Sky start = cubeMap == 0 ? FAIR : ofCubeMap(cubeMap, displayEncoded);
        String cube = (displayEncoded ? "displayEncodedCubeMap(" : "cubeMap(") + cubeMap + ")";
        String axes = IntStream.range(0, 9)
                .mapToObj(i -> cubeAxes.get(i / 3, i % 3) + "f")
                .collect(Collectors.joining(", "));
        return "Sky." + (cubeMap == 0 ? "fair()" : cube)
                + (cubeAxes.equals(start.cubeAxes) ? "" : ".withCubeAxes(new Matrix3f(" + axes + "))")
                + (cloudCover == start.cloudCover ? "" : ".withCloudCover(" + Check.text(cloudCover) + ")")
                + (cloudSeed == start.cloudSeed ? "" : ".withCloudSeed(" + cloudSeed + "L)")
                + (visibility == start.visibility ? "" : ".withVisibility(" + Check.text(visibility) + ")")
                + (brightness == start.brightness ? "" : ".withBrightness(" + Check.text(brightness) + ")");
    }
}
