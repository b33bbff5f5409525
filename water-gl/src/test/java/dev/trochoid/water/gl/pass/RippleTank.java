package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Target;
import java.nio.FloatBuffer;
import java.util.function.DoubleConsumer;
import org.lwjgl.BufferUtils;

/** One view's wake simulation by itself, with its field read back. */
final class RippleTank implements AutoCloseable {
    static final int SLOPES = 0;
    static final int FOAM = 2;
    static final int HEIGHT = 3;

    final WaterSurface surface;
    final Disturbances record;
    final WakeWindow window;

    private final Device device;
    private final WakeSimulation simulation;
    private final WakeSources sources;
    private final Banks banks;
    private final FloatBuffer texels;

    RippleTank(Device device, Water water, int side, double size) {
        texels = BufferUtils.createFloatBuffer(4 * side * side);
        this.device = device;
        surface = new WaterSurface(water);
        record = new Disturbances(surface);
        window = new WakeWindow(side, size, water.gravity());
        simulation = new WakeSimulation(device, window);
        sources = new WakeSources(device);
        banks = new Banks(device);
    }

    /** Draws frames from the surface's time on, each after the mover has been told its time, and reads the last. */
    RippleTank run(double seconds, double framesASecond, DoubleConsumer mover) {
        double start = surface.time();
        for (int frame = 0; frame <= Math.round(seconds * framesASecond); frame++) {
            surface.update(start + frame / framesASecond);
            mover.accept(surface.time());
            record.record();
            sources.load(record.footprints);
            simulation.advance(
                    surface.time(), record, sources, banks, surface.water().outline());
        }
        try (Target target = device.target(simulation.field.shown())) {
            target.read(0, texels);
        }
        return this;
    }

    /** At a world point, from the nearest cell. */
    double at(int channel, double x, double z) {
        int column = (int) Math.floor((x - record.driftX - window.x()) / window.cell);
        int row = (int) Math.floor((z - record.driftZ - window.z()) / window.cell);
        return texels.get(4 * (row * window.side + column) + channel);
    }

    /** The sum of a channel's squares over a box of the world. */
    double squares(int channel, double minX, double maxX, double minZ, double maxZ) {
        double sum = 0;
        for (double z = minZ + window.cell / 2; z < maxZ; z += window.cell) {
            for (double x = minX + window.cell / 2; x < maxX; x += window.cell) {
                sum += Math.pow(at(channel, x, z) * window.cell, 2);
            }
        }
        return sum;
    }

    @Override
    public void close() {
        simulation.close();
        sources.close();
        banks.close();
    }
}
