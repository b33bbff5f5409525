package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.Quality;

/** Chooses how a water mirrors the scene: the host's planar reflection, a small traced picture, or a ray a pixel. */
final class MirrorPass implements Pass {
    /** Metres by which a water may miss the level of the host's mirror. */
    private static final double LEVEL_TOLERANCE = 1;

    /** Rows of the traced picture, at least; it has fewer than twice as many. */
    private static final int ROWS = 256;

    private record Traced(Canvas canvas, Canvas ponds) implements State {
        Traced(Device device) {
            this(new Canvas(device, Format.RGBA16F), new Canvas(device, Format.RGBA16F, spec -> spec, true));
        }

        @Override
        public void close() {
            canvas.close();
            ponds.close();
        }
    }

    private final SceneBlock block;
    private final SurfacePass surface;
    private final Texture planar;

    MirrorPass(Device device, SceneBlock block, SurfacePass surface) {
        this.block = block;
        this.surface = surface;
        planar = device.hostTexture(Sampler.LINEAR);
    }

    @Override
    public void anticipate(Frame frame, Body body) {
        if (frame.device().shadesByCompute() && frame.quality() == Quality.MEDIUM) {
            frame.device().expect(WaterProgram.MIRROR_BY_COMPUTE);
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        HostScene scene = frame.view().scene();
        Device device = frame.device();
        double eye = frame.camera().y();
        if (scene.mirrorTexture() != 0
                && !body.isRiver()
                && Math.abs(scene.mirrorLevel() - body.level()) <= LEVEL_TOLERANCE
                && eye > scene.mirrorLevel()) {
            device.bind(block.setMirrorLevel(scene.mirrorLevel() - eye));
            show(frame, device.point(planar, "planar reflection", scene.mirrorTexture()));
        } else if (frame.quality() != Quality.LOW && ScenePass.wants(frame, Effect.SCREEN_REFLECTIONS)) {
            ScenePass.read(frame);
            frame.features().add(Switch.SCREEN_REFLECTIONS);
            // From among the waves, calm water is no likeness of them.
            boolean calmWillDo = frame.quality() == Quality.MEDIUM && !body.isRiver();
            int divisor = Math.max(2, frame.camera().height() / ROWS);
            if (calmWillDo && !body.isLevel()) {
                tracePonds(frame, body, frame.state(Traced.class, Traced::new).ponds, divisor);
            } else if (calmWillDo && eye - body.level() > 0.5 * body.waves().significantHeight()) {
                Canvas canvas = frame.state(Traced.class, Traced::new).canvas;
                device.bind(block.setMirrorLevel(body.level() - eye));
                trace(device, canvas.sized(frame, divisor), canvas.texture());
                show(frame, canvas.texture());
            }
        }
    }

    private void tracePonds(Frame frame, Body body, Canvas canvas, int divisor) {
        frame.device().bind(block.setMirrorLevel(0));
        Target target = canvas.sized(frame, divisor);
        target.clear(0, 0, 0, 0);
        target.clearDepth(frame.camera().farStoredDepth());
        frame.device().drawIntoLikeHost(target);
        surface.draw(frame, body, WaterProgram.MIRROR_PONDS);
        show(frame, canvas.texture());
    }

    private static void trace(Device device, Target target, Texture picture) {
        if (device.usesCompute()) {
            device.use(WaterProgram.MIRROR_BY_COMPUTE).setImage(0, picture, 0, Access.WRITE);
            device.dispatchOver(picture, 8);
        } else {
            device.drawInto(target);
            device.use(WaterProgram.MIRROR);
            device.drawFullscreen();
        }
    }

    private static void show(Frame frame, Texture mirror) {
        frame.device().bind("waterMirror", mirror);
        ScenePass.addToScene(frame, Switch.MIRROR);
    }
}
