package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;

/** One water's offsets about one camera, kept for a frame on the chart of {@code vectors/chart.glsl}. */
final class OffsetHistory implements State {
    private static final int CELLS = 256;

    /** Metres about the camera, at least, within which the chart is evenly fine. */
    private static final double LEAST_CORE = 2;

    private final Canvas offsets;
    private final Canvas change;
    private double middleX;
    private double middleZ;
    private double core = LEAST_CORE;
    private long keptIn = Long.MIN_VALUE;

    OffsetHistory(Device device) {
        offsets = new Canvas(device, Format.RGBA32F);
        change = new Canvas(device, Format.RGBA16F);
    }

    /** Binds {@code waterOffsetChange}: how the waves have moved since the render before this one, if that drew them. */
    void bindChange(Frame frame, UnitGrid grid, long render) {
        Target target = change.sized(CELLS, CELLS);
        if (keptIn == render - 1) {
            frame.device().bind("waterEarlierOffsets", offsets.texture());
            draw(frame, grid, target, true);
        } else {
            target.clear(0, 0, 0, 0);
        }
        frame.device().bind("waterOffsetChange", change.texture());
    }

    /** Moves the chart to the camera and fills it with the present offsets. */
    void keep(Frame frame, Body body, UnitGrid grid, long render) {
        Camera camera = frame.camera();
        middleX = camera.x();
        middleZ = camera.z();
        core = Math.max(LEAST_CORE, Math.abs(camera.y() - body.level()));
        // Any texture but the one that is drawn into.
        frame.device().bind("waterEarlierOffsets", change.texture());
        draw(frame, grid, offsets.sized(CELLS, CELLS), false);
        keptIn = render;
    }

    long keptIn() {
        return keptIn;
    }

    void describeChart(Program program, Camera camera) {
        program.set("waterChart", middleX - camera.x(), middleZ - camera.z(), core);
    }

    private void draw(Frame frame, UnitGrid grid, Target target, boolean asChange) {
        frame.device().drawInto(target);
        Program program = frame.device().use(WaterProgram.OFFSETS, frame.features());
        describeChart(
                program.set("waterGridCells", CELLS).setInt("waterWantsChange", asChange ? 1 : 0), frame.camera());
        grid.draw(CELLS);
    }

    @Override
    public void close() {
        offsets.close();
        change.close();
    }
}
