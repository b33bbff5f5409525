package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A texture in the projection of sky/sky_map.glsl, which knows what sky it is meant to hold. */
final class SkyImage implements AutoCloseable {
    /** The sun is rounded to about a tenth of a degree, so that a passing day bakes now and then, not every frame. */
    private static final float SUN_STEPS = 512;

    private final Texture texture;
    private final Target target;
    private final Vector3f sun = new Vector3f();
    private final Vector3f asked = new Vector3f();
    private @Nullable Sky sky;

    SkyImage(Device device, int side, boolean mipmaps) {
        TextureSpec spec = TextureSpec.flat(Format.RGBA16F, side, side).withSampler(Sampler.LINEAR);
        texture = device.texture(mipmaps ? spec.withMipmaps() : spec);
        target = device.target(texture);
    }

    /** The given image if it has this size, or else a new one in its place. */
    static SkyImage sized(@Nullable SkyImage image, Device device, int side, boolean mipmaps) {
        if (image != null && image.texture.spec().width() == side) {
            return image;
        }
        if (image != null) {
            image.close();
        }
        return new SkyImage(device, side, mipmaps);
    }

    /** Takes a view's sky and sun, and says whether they are others than last time. */
    boolean turnTo(WaterView view) {
        view.towardSun().mul(SUN_STEPS, asked).round().normalize();
        boolean changed = !view.sky().equals(sky) || !asked.equals(sun);
        sky = view.sky();
        sun.set(asked);
        return changed;
    }

    Vector3fc sun() {
        return sun;
    }

    Texture texture() {
        return texture;
    }

    Target target() {
        return target;
    }

    @Override
    public void close() {
        target.close();
        texture.close();
    }
}
