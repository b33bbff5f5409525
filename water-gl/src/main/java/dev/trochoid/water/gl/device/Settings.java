package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL45C.GL_CURRENT_QUERY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes {@link Setting}s of the usual shapes, and gives all that were touched back to the host. */
final class Settings {
    private final Gl gl;
    private final List<Setting> borrowed = new ArrayList<>(256);
    private final int[] ints = new int[4];

    Settings(Gl gl) {
        this.gl = gl;
    }

    int integer(int name) {
        gl.getIntegerv(name, ints);
        return ints[0];
    }

    int integer(int name, int index) {
        gl.getIntegerIndexed(name, index, ints);
        return ints[0];
    }

    int ofProgram(int program, int name) {
        gl.getProgramiv(program, name, ints);
        return ints[0];
    }

    boolean isQueryRunning(int target) {
        gl.getQueryiv(target, GL_CURRENT_QUERY, ints);
        return ints[0] != 0;
    }

    Setting of(Setting.Transfer read, Setting.Transfer write) {
        return new Setting(borrowed, read, write);
    }

    Setting number(int name, IntConsumer write) {
        return of(values -> values[0] = integer(name), values -> write.accept((int) values[0]));
    }

    /** Reads one query that has several values. */
    Setting.Transfer vector(int name, int length) {
        return values -> {
            gl.getIntegerv(name, ints);
            widen(values, length);
        };
    }

    Setting.Transfer vectorAt(int index, int name, int length) {
        return values -> {
            gl.getIntegerIndexed(name, index, ints);
            widen(values, length);
        };
    }

    private void widen(double[] values, int length) {
        for (int i = 0; i < length; i++) {
            values[i] = ints[i];
        }
    }

    /** Reads several queries that have one value each. */
    Setting.Transfer each(int... names) {
        return values -> {
            for (int i = 0; i < names.length; i++) {
                values[i] = integer(names[i]);
            }
        };
    }

    Setting.Transfer eachAt(int index, int... names) {
        return values -> {
            for (int i = 0; i < names.length; i++) {
                values[i] = integer(names[i], index);
            }
        };
    }

    Setting flag(int capability) {
        return of(values -> values[0] = gl.isEnabled(capability) ? 1 : 0, values -> {
            if (values[0] != 0) {
                gl.enable(capability);
            } else {
                gl.disable(capability);
            }
        });
    }

    Setting flagAt(int index, int capability) {
        return of(values -> values[0] = gl.isEnabledi(capability, index) ? 1 : 0, values -> {
            if (values[0] != 0) {
                gl.enablei(capability, index);
            } else {
                gl.disablei(capability, index);
            }
        });
    }

    /** Stands for state that this context lacks: it reads as the given values and takes no others. */
    Setting absent(double... fixed) {
        return of(values -> System.arraycopy(fixed, 0, values, 0, fixed.length), values -> {});
    }

    static Setting[] array(int length, IntFunction<Setting> element) {
        return IntStream.range(0, length).mapToObj(element).toArray(Setting[]::new);
    }

    void doubtAll() {
        for (int i = 0; i < borrowed.size(); i++) {
            borrowed.get(i).doubt();
        }
    }

    void saveAhead(Habit habit) {
        for (int i = 0; i < habit.needed.size(); i++) {
            habit.needed.get(i).saveAhead();
        }
    }

    void learn(Habit habit) {
        habit.needed.clear();
        for (int i = 0; i < borrowed.size(); i++) {
            if (borrowed.get(i).wasNeeded()) {
                habit.needed.add(borrowed.get(i));
            }
        }
    }

    void giveBack() {
        while (!borrowed.isEmpty()) {
            borrowed.remove(borrowed.size() - 1).giveBack();
        }
    }
}
