package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.place.Outline;

/**
 * Keeps one view's wake field up with the clock and the camera. Its steps fall at fixed times on the water's clock, so
 * the frame rate does not matter.
 */
final class WakeSimulation implements State {
    /** Seconds. After a longer jump of the clock, the old waves mean nothing. */
    private static final double LONGEST_PAUSE = 4;

    final WakeField field;

    private final WakeWindow window;
    private long last = Long.MIN_VALUE / 2;
    private long lastStirred = Long.MIN_VALUE / 2;
    private long steppedX;
    private long steppedZ;
    private double shownSeconds = Double.NaN;

    WakeSimulation(Device device, WakeWindow window) {
        this.window = window;
        field = new WakeField(device, window);
    }

    /** Brings the field to a time, with its window centred on the focus. */
    void advance(double seconds, Disturbances record, WakeSources sources, Banks banks, Outline outline) {
        long target = window.stepAt(seconds);
        long cellX = (long) Math.floor((record.focusX - record.driftX) / window.cell) - window.side / 2;
        long cellZ = (long) Math.floor((record.focusZ - record.driftZ) / window.cell) - window.side / 2;
        boolean cut = Math.max(Math.abs(cellX - steppedX), Math.abs(cellZ - steppedZ)) > window.side / 2;
        long earliest = target - Math.max(1, Math.round(record.catchUp() / window.step));
        boolean joined = last >= earliest;
        double pause = (target - last) * window.step;
        if (cut || pause < -1 || (!joined && pause > LONGEST_PAUSE)) {
            field.clear();
            joined = false;
            lastStirred = Long.MIN_VALUE / 2;
            shownSeconds = Double.NaN;
        }
        last = joined ? last : earliest;
        while (last < target) {
            last++;
            window.cellX = cellX;
            window.cellZ = cellZ;
            field.beginSources();
            lastStirred = sources.draw(record, window, last) ? last : lastStirred;
            if (isAwake()) {
                boolean landlocked = banks.draw(outline, window, record.driftX, record.driftZ);
                field.step(cellX - steppedX, cellZ - steppedZ, joined, landlocked);
            }
            steppedX = cellX;
            steppedZ = cellZ;
            joined = true;
        }
        if (Double.isNaN(shownSeconds) || (seconds != shownSeconds && isAwake())) {
            field.show(Math.max(0, seconds / window.step - (double) last));
            shownSeconds = seconds;
        }
    }

    private boolean isAwake() {
        return (last - lastStirred) * window.step < Disturbances.SETTLING;
    }

    @Override
    public void close() {
        field.close();
    }
}
