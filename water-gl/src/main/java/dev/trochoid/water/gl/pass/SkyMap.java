package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.program.SkyBlock;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import org.jspecify.annotations.Nullable;

/** One view's sky as the water sees it: a small mip-mapped map, and its light on a level surface. */
final class SkyMap implements State {
    private final Device device;
    private final SkyBlock block = new SkyBlock();
    private final Texture ambient;
    private final Target ambientTarget;
    private @Nullable SkyImage image;

    SkyMap(Device device) {
        this.device = device;
        ambient = device.texture(TextureSpec.flat(Format.RGBA16F, 1, 1));
        ambientTarget = device.target(ambient);
    }

    /** Bakes what is out of date, and binds the samplers of sky/baked.glsl. */
    void bind(WaterView view, Quality quality, SkyModel model) {
        Sky sky = view.sky();
        boolean hosts = sky.cubeMapTexture() != 0;
        // The host may have redrawn its cube map, so that is baked for every frame, and smaller.
        SkyImage map = SkyImage.sized(image, device, side(quality) / (hosts ? 2 : 1), true);
        image = map;
        if (hosts) {
            device.bind("waterSkyCube", device.hostCubeMap(sky.cubeMapTexture()));
        }
        device.bind("waterSkyMap", map.texture());
        device.bind("waterAmbient", ambient);
        if (!map.turnTo(view) && !hosts) {
            return;
        }
        if (hosts) {
            device.bind(block.set(sky, map.sun()));
            device.drawInto(map.target());
            device.use(WaterProgram.SKY_CUBE);
            device.drawFullscreen();
        } else {
            model.begin(sky, map.sun());
            model.draw(map.target(), 0, 0, 1);
        }
        map.texture().generateMipmaps();
        device.drawInto(ambientTarget);
        device.use(WaterProgram.SKY_AMBIENT);
        device.drawFullscreen();
    }

    private static int side(Quality quality) {
        return switch (quality) {
            case LOW -> 256;
            case MEDIUM -> 512;
            case HIGH -> 1024;
        };
    }

    @Override
    public void close() {
        if (image != null) {
            image.close();
        }
        ambientTarget.close();
        ambient.close();
    }
}
