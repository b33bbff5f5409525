package dev.trochoid.water.demo.panel;

import static org.lwjgl.nuklear.Nuklear.*;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/** Lays rows out in the open Nuklear window. */
final class NuklearForm implements Form {
    private static final float ROW = 15;
    private static final float CONTROL_ROW = 20;
    private static final float LABEL_SHARE = 0.41f;
    private static final float VALUE_SHARE = 0.17f;
    private static final int SLIDER_STEPS = 10_000;

    /** As many whole words as fit across the panel. */
    private static final Pattern LINE = Pattern.compile("\\S.{0,39}(?=\\s|$)");

    private final NkContext context;
    private @Nullable String dragged;

    NuklearForm(NkContext context) {
        this.context = context;
    }

    @Override
    public void section(String title, boolean startsOpen, Runnable rows) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int state = startsOpen ? NK_MAXIMIZED : NK_MINIMIZED;
            if (nk_tree_push_hashed(
                    context, NK_TREE_TAB, title, state, stack.bytes(title.getBytes(StandardCharsets.UTF_8)), 0)) {
                rows.run();
                nk_tree_pop(context);
            }
        }
    }

    /** Nuklear's own sliders let go when the pointer strays off them, so this one only has it draw a bar. */
    @Override
    public void slider(String label, double value, Range range, DoubleConsumer change) {
        beginRow(label, ROW, 3);
        nk_layout_row_push(context, 1 - LABEL_SHARE - VALUE_SHARE);
        double chosen = isDragged(label) ? range.value(shareAtPointer()) : value;
        nk_prog(context, Math.round(SLIDER_STEPS * range.share(chosen)), SLIDER_STEPS, false);
        nk_layout_row_push(context, VALUE_SHARE);
        nk_label(context, Range.text(chosen), NK_TEXT_RIGHT);
        nk_layout_row_end(context);
        if (chosen != value) {
            change.accept(chosen);
        }
    }

    @Override
    public <T> void choice(
            String label, String current, List<T> options, Function<T, String> name, Consumer<T> change) {
        beginRow(label, CONTROL_ROW, 2);
        nk_layout_row_push(context, 1 - LABEL_SHARE);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkVec2 size = NkVec2.malloc(stack).set(nk_widget_width(context), (CONTROL_ROW + 4) * (options.size() + 1));
            if (nk_combo_begin_label(context, current, size)) {
                nk_layout_row_dynamic(context, CONTROL_ROW, 1);
                for (T option : options) {
                    if (nk_combo_item_label(context, name.apply(option), NK_TEXT_LEFT)) {
                        change.accept(option);
                    }
                }
                nk_combo_end(context);
            }
        }
        nk_layout_row_end(context);
    }

    @Override
    public void button(String label, Runnable action) {
        nk_layout_row_dynamic(context, CONTROL_ROW, 1);
        if (nk_button_label(context, label)) {
            action.run();
        }
    }

    @Override
    public void reading(String label, String value) {
        nk_layout_row_dynamic(context, ROW, 2);
        nk_label(context, label, NK_TEXT_LEFT);
        nk_label(context, value, NK_TEXT_RIGHT);
    }

    @Override
    public void note(String text) {
        nk_layout_row_dynamic(context, ROW - 3, 1);
        for (Matcher line = LINE.matcher(text); line.find(); ) {
            nk_label(context, line.group(), NK_TEXT_LEFT);
        }
    }

    private boolean isDragged(String label) {
        boolean underOpenList =
                (Objects.requireNonNull(nk_window_get_panel(context)).flags() & NK_WINDOW_ROM) != 0;
        if (!nk_input_is_mouse_down(context.input(), NK_BUTTON_LEFT)) {
            dragged = null;
        } else if (nk_input_is_mouse_pressed(context.input(), NK_BUTTON_LEFT)
                && nk_widget_is_hovered(context)
                && !underOpenList) {
            dragged = label;
        }
        return label.equals(dragged);
    }

    private double shareAtPointer() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bar = nk_widget_bounds(context, NkRect.malloc(stack));
            return Math.max(0, Math.min(1, (context.input().mouse().pos().x() - bar.x()) / bar.w()));
        }
    }

    private void beginRow(String label, float height, int columns) {
        nk_layout_row_begin(context, NK_DYNAMIC, height, columns);
        nk_layout_row_push(context, LABEL_SHARE);
        nk_label(context, label, NK_TEXT_LEFT);
    }
}
