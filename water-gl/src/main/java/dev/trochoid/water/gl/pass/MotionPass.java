package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.WaterProgram;

/** Writes motion vectors into the host's texture, if it has given one. */
final class MotionPass implements Pass {
    private final SceneBlock block;
    private final SurfacePass surface;
    private final UnitGrid grid;

    MotionPass(Device device, SceneBlock block, SurfacePass surface) {
        this.block = block;
        this.surface = surface;
        grid = new UnitGrid(device);
    }

    @Override
    public void draw(Frame frame, Body body) {
        int texture = frame.view().scene().motionTexture();
        if (texture == 0) {
            return;
        }
        Device device = frame.device();
        frame.scene().bindDepth();
        // Stylised water has not bound it.
        device.bind(block.set(frame.view(), device.host().x(), device.host().y()));
        MotionView view = frame.state(MotionView.class, MotionView::new);
        OffsetHistory history = view.historyOf(body);
        history.bindChange(frame, grid, view.render());

        Program program = device.use(WaterProgram.MOTION_VECTORS, frame.features());
        history.describeChart(program, frame.camera());
        view.describeEarlierCamera(program, frame.camera());
        device.drawIntoLikeHost(view.target(frame.camera(), texture));
        surface.draw(frame, body, WaterProgram.MOTION_VECTORS);

        history.keep(frame, body, grid, view.render());
    }

    @Override
    public void finish(Frame frame) {
        MotionView view = frame.state(MotionView.class, MotionView::new);
        if (frame.view().scene().motionTexture() == 0) {
            view.close();
        } else {
            view.finish(frame.camera());
        }
    }
}
