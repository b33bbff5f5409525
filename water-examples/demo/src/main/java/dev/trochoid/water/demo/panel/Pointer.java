package dev.trochoid.water.demo.panel;

import static org.lwjgl.nuklear.Nuklear.*;

import java.util.ArrayDeque;
import java.util.Deque;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/**
 * The mouse, in pixels from the top left. Nuklear sees only how things stand once a frame, so it would lose a click
 * that starts and ends within one: presses and releases queue here, and each gets a frame of its own.
 */
public final class Pointer {
    private record Change(double x, double y, boolean down) {}

    private final Deque<Change> changes = new ArrayDeque<>();
    private double x = -1;
    private double y = -1;
    private double scrolled;

    Pointer() {}

    public void move(double toX, double toY) {
        x = toX;
        y = toY;
    }

    /** Presses or releases the main button. */
    public void press(boolean down) {
        Change last = changes.peekLast();
        if (last != null && last.down && (last.x != x || last.y != y)) {
            // A whole drag within one frame: its end needs a frame too, while the button is still down.
            changes.add(new Change(x, y, true));
        }
        changes.add(new Change(x, y, down));
    }

    /** Turns the wheel by some notches, away from the user. */
    public void scroll(double notches) {
        scrolled += notches;
    }

    double x() {
        return x;
    }

    /** Gives Nuklear one frame's input. */
    void feed(NkContext context, int scale) {
        Change change = changes.poll();
        int atX = (int) Math.floor((change == null ? x : change.x) / scale);
        int atY = (int) Math.floor((change == null ? y : change.y) / scale);
        nk_input_begin(context);
        nk_input_motion(context, atX, atY);
        if (change != null) {
            nk_input_button(context, NK_BUTTON_LEFT, atX, atY, change.down);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            nk_input_scroll(context, NkVec2.malloc(stack).set(0, (float) scrolled));
        }
        scrolled = 0;
        nk_input_end(context);
    }
}
