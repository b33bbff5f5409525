package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WakesBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.place.Outline;

/** Simulates a water's wakes for the present view, if it has any, and binds them for the surface. */
final class WakePass implements Pass {
    /** The window's centre lies this share of its size ahead of the camera, and more from high up. */
    private static final double LEAD = 0.17;

    private final WakesBlock block = new WakesBlock();

    /** One water's simulations. */
    static final class Views extends PerView<WakeSimulation> {
        private static final int MOST = 6;

        private final Device device;

        Views(Device device) {
            super(MOST);
            this.device = device;
        }

        WakeSimulation of(WaterView view, int side, double size, double gravity) {
            WakeSimulation known = find(view);
            if (known != null) {
                WakeWindow window = known.field.window;
                if (window.side == side && window.size == size && window.gravity == gravity) {
                    return known;
                }
            }
            return put(view, new WakeSimulation(device, new WakeWindow(side, size, gravity)));
        }
    }

    @Override
    public void draw(Frame frame, Body body) {
        Disturbances record = body.disturbances();
        if (record == null) {
            return;
        }
        Camera camera = frame.camera();
        Water water = body.surface().water();
        focus(record, camera, body);
        record.record();
        WakeSources sources = body.state(WakeSources.class, WakeSources::new);
        sources.load(record.footprints);
        WakeSimulation simulation =
                body.state(Views.class, Views::new).of(frame.view(), side(frame), record.size(), water.gravity());
        simulation.field.setSeabed(
                frame.features().contains(Switch.SEABED), record.driftX - camera.x(), record.driftZ - camera.z());
        simulation.advance(body.seconds(), record, sources, body.state(Banks.class, Banks::new), water.outline());
        WakeWindow window = simulation.field.window;
        frame.device().bind("waterWakeField", simulation.field.shown());
        frame.device()
                .bind(block.set(
                        window.x() + record.driftX - camera.x(),
                        window.z() + record.driftZ - camera.z(),
                        window.size,
                        record.reach(),
                        window.side));
        frame.features().add(Switch.WAKES);
    }

    /** Toward where the line of sight meets the water. A pool that fits in the window keeps it still. */
    private static void focus(Disturbances record, Camera camera, Body body) {
        double height = Math.abs(camera.y() - body.surface().height(camera.x(), camera.z()));
        double ahead = Math.min(
                LEAD * record.size() + height,
                height / Math.max(1e-6, Math.abs(camera.forward().y())));
        Outline outline = body.surface().water().outline();
        record.focusX = camera.x() + ahead * camera.forward().x();
        record.focusZ = camera.z() + ahead * camera.forward().z();
        if (!outline.isEndless()) {
            double reach = 0.38 * record.size();
            record.focusX = within(record.focusX, outline.minX(), outline.maxX(), reach);
            record.focusZ = within(record.focusZ, outline.minZ(), outline.maxZ(), reach);
        }
    }

    private static double within(double wanted, double least, double most, double reach) {
        return most - least <= 2 * reach ? (least + most) / 2 : Math.max(least + reach, Math.min(most - reach, wanted));
    }

    private static int side(Frame frame) {
        return switch (frame.quality()) {
            case LOW -> 256;
            case MEDIUM -> 512;
            case HIGH -> 1024;
        };
    }
}
