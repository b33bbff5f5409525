package dev.trochoid.water.gl.device;

import java.util.Arrays;
import java.util.List;

/**
 * One piece of GL state, as up to six numbers. The host's value is read when it is first needed in a frame, and GL is
 * called only when the value changes, so a frame pays only for the state that it uses.
 */
final class Setting {
    private static final int LENGTH = 6;

    /** Moves the numbers from or to GL. Doubles hold every int, float and buffer offset exactly. */
    interface Transfer {
        void run(double[] values);
    }

    private final List<Setting> borrowed;
    private final Transfer read;
    private final Transfer write;
    private final double[] hosts = new double[LENGTH];
    private final double[] current = new double[LENGTH];
    private final double[] wanted = new double[LENGTH];
    private boolean saved;
    private boolean needed;

    Setting(List<Setting> borrowed, Transfer read, Transfer write) {
        this.borrowed = borrowed;
        this.read = read;
        this.write = write;
    }

    /** One of the numbers as the host left it. */
    double host(int index) {
        save();
        return hosts[index];
    }

    void save() {
        saveAhead();
        needed = true;
    }

    void saveAhead() {
        if (!saved) {
            // A setting that this one's transfers use is listed first, and so restored after it.
            read.run(hosts);
            System.arraycopy(hosts, 0, current, 0, LENGTH);
            saved = true;
            borrowed.add(this);
        }
    }

    void set(boolean on) {
        set(on ? 1 : 0);
    }

    void set(double a) {
        set(a, 0, 0, 0, 0, 0);
    }

    void set(double a, double b) {
        set(a, b, 0, 0, 0, 0);
    }

    void set(double a, double b, double c, double d) {
        set(a, b, c, d, 0, 0);
    }

    void set(double a, double b, double c, double d, double e, double f) {
        save();
        wanted[0] = a;
        wanted[1] = b;
        wanted[2] = c;
        wanted[3] = d;
        wanted[4] = e;
        wanted[5] = f;
        change(wanted);
    }

    /** Goes back to the host's value for now. */
    void setAsHost() {
        if (saved) {
            change(hosts);
        }
    }

    /** Goes back to the host's value and forgets it. */
    void giveBack() {
        setAsHost();
        saved = false;
        needed = false;
    }

    boolean wasNeeded() {
        return needed;
    }

    /** Deleting an object unbinds it, and its name may come back as another's. */
    void doubt() {
        if (!Arrays.equals(current, hosts)) {
            current[0] = Double.NaN;
        }
    }

    private void change(double[] values) {
        if (!Arrays.equals(current, values)) {
            write.run(values);
            System.arraycopy(values, 0, current, 0, LENGTH);
        }
    }
}
