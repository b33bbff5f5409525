package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.Quality;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Fogs the pixels of the host's scene that are seen from under water, before the surface is drawn over them. */
final class UnderwaterPass implements Pass {
    private record Pictures(Canvas crossings, Canvas beams, Canvas shafts) implements State {
        Pictures(Device device) {
            this(
                    new Canvas(device, Format.R16F, UnaryOperator.identity(), true),
                    new Canvas(device, Format.R16F),
                    new Canvas(device, Format.R16F));
        }

        @Override
        public void close() {
            crossings.close();
            beams.close();
            shafts.close();
        }
    }

    private final Lens lens;
    private final SurfacePass surface;

    UnderwaterPass(Lens lens, SurfacePass surface) {
        this.lens = lens;
        this.surface = surface;
    }

    @Override
    public void draw(Frame frame, Body body) {
        Set<Switch> features = frame.features();
        if (!features.contains(Switch.UNDERWATER) || frame.view().debugView() != DebugView.NONE) {
            return;
        }
        Device device = frame.device();
        Pictures pictures = frame.state(Pictures.class, Pictures::new);
        frame.scene().bind();
        ScenePass.read(frame);
        if (lens.mayBeHalfUnder() || features.contains(Switch.DRY_VOLUMES)) {
            findCrossings(frame, body, pictures.crossings);
        }
        if (frame.quality() != Quality.LOW
                && frame.view().scene().isOn(Effect.LIGHT_SHAFTS)
                && (features.contains(Switch.CAUSTICS) || features.contains(Switch.SHADOW_MAP))) {
            gatherShafts(frame, pictures);
        }
        device.drawIntoHost();
        device.use(WaterProgram.UNDERWATER_FOG, features);
        device.drawFullscreen();
    }

    private void findCrossings(Frame frame, Body body, Canvas crossings) {
        Target target = crossings.sized(frame, 1);
        target.clear(0, 0, 0, 0);
        target.clearDepth(frame.camera().farStoredDepth());
        frame.device().drawIntoLikeHost(target);
        surface.draw(frame, body, WaterProgram.CROSSINGS);
        frame.device().bind("waterCrossings", crossings.texture());
        frame.features().add(Switch.CROSSINGS);
    }

    private static void gatherShafts(Frame frame, Pictures pictures) {
        Device device = frame.device();
        boolean high = frame.quality() == Quality.HIGH;
        int divisor = high ? 2 : 4;
        device.drawInto(pictures.beams.sized(frame, divisor));
        device.use(WaterProgram.SHAFTS, frame.features()).set("waterShaftSteps", high ? 24 : 16);
        device.drawFullscreen();
        device.bind("waterSource", pictures.beams.texture());
        device.drawInto(pictures.shafts.sized(frame, divisor));
        device.use(WaterProgram.SHAFTS_BLUR);
        device.drawFullscreen();
        device.bind("waterShafts", pictures.shafts.texture());
        frame.features().add(Switch.SHAFTS);
    }
}
