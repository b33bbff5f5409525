package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.program.SkyBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.WaterView;
import java.util.Set;

/** Bakes the sky that lights the water, and draws it for a host that has none of its own. */
final class SkyPass implements Pass {
    private static final Set<Switch> FROM_CUBE_MAP = Set.of(Switch.CUBE_SKY);

    private final SkyModel model;
    private final SkyBlock block = new SkyBlock();

    SkyPass(Device device) {
        model = new SkyModel(device);
    }

    @Override
    public void anticipate(Frame frame, Body body) {
        if (frame.view().sky().cubeMapTexture() == 0) {
            frame.device().expect(WaterProgram.SKY_AIR, WaterProgram.SKY_MODEL, WaterProgram.SKY_AMBIENT);
        }
    }

    @Override
    public void prepare(Frame frame) {
        frame.state(SkyMap.class, SkyMap::new).bind(frame.view(), frame.quality(), model);
    }

    @Override
    public void drawSky(Frame frame) {
        Device device = frame.device();
        WaterView view = frame.view();
        boolean hosts = view.sky().cubeMapTexture() != 0;
        if (!hosts) {
            frame.state(SkyBackdrop.class, SkyBackdrop::new).bind(view, frame.quality(), model);
        }
        device.bind(block.set(view.sky(), view.towardSun()).setCamera(frame.camera()));
        device.drawIntoHost();
        device.setRaster(Raster.BACKDROP);
        device.use(WaterProgram.SKY, hosts ? FROM_CUBE_MAP : Set.of())
                .set("waterFarPlane", frame.camera().farDeviceDepth());
        device.drawFullscreen();
    }
}
