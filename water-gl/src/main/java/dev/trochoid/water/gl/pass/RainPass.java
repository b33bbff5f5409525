package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.material.RainTexture;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.RainView;
import dev.trochoid.water.weather.Rain;
import java.util.List;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Puts rings on the waters while it rains, and draws the falling drops. */
final class RainPass implements Pass {
    private final RainBlock block = new RainBlock();
    private final Waterline waterline = new Waterline();
    private final Texture hostRings;
    private final Texture shelterMap;
    private @Nullable Texture generatedRings;

    RainPass(Device device) {
        hostRings = device.hostTexture(Sampler.LINEAR_REPEAT);
        shelterMap = device.hostTexture(Sampler.DEPTH_COMPARE);
    }

    @Override
    public void draw(Frame frame, Body body) {
        if (bindRain(frame) > 0) {
            int hosts = frame.view().rain().ringTexture();
            Device device = frame.device();
            device.bind(
                    RainTexture.RINGS.sampler(),
                    hosts == 0 ? generatedRings(device) : device.point(hostRings, "ring texture", hosts));
            frame.features().add(Switch.RAIN_RINGS);
        }
    }

    @Override
    public void drawRain(Frame frame, List<Body> bodies) {
        int drops = (int) (bindRain(frame) * dropsInADownpour(frame));
        if (drops > 0 && waterline.find(frame.view(), bodies)) {
            Vector4d air = waterline.air;
            Device device = frame.device();
            device.use(WaterProgram.RAIN_STREAKS, frame.features()).set("waterAirSide", air.x, air.y, air.z, air.w);
            device.setRaster(Raster.TRANSLUCENT);
            device.drawTriangles(6 * drops, 1);
        }
    }

    private static int dropsInADownpour(Frame frame) {
        return switch (frame.quality()) {
            case LOW -> 16_000;
            case MEDIUM -> 32_000;
            case HIGH -> 64_000;
        };
    }

    /** Returns the intensity, and binds nothing if that is 0. */
    private double bindRain(Frame frame) {
        RainView seen = frame.view().rain();
        Rain rain = seen.rain();
        if (rain == null || rain.intensity() == 0) {
            return 0;
        }
        Device device = frame.device();
        Camera camera = frame.camera();
        device.bind(block.set(rain, seen.shelter(), camera.x(), camera.y(), camera.z()));
        if (seen.shelter() != null) {
            device.bind("waterShelterMap", device.point(shelterMap, "shelter's depthTexture", seen.shelterTexture()));
            frame.features().add(Switch.SHELTER);
        }
        return rain.intensity();
    }

    private Texture generatedRings(Device device) {
        if (generatedRings == null) {
            int side = RainTexture.RINGS.side();
            generatedRings =
                    device.texture(TextureSpec.flat(Format.RGBA8, side, side).withSampler(Sampler.LINEAR_REPEAT));
            generatedRings.upload(RainTexture.RINGS.texels());
        }
        return generatedRings;
    }
}
