package dev.trochoid.water.demo.panel;

import static org.lwjgl.nuklear.Nuklear.*;

import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;

/** The panel's colours, as 0xRRGGBBAA, and its spacing. */
final class Theme {
    static final int GROUND = 0x101A24E6;
    static final int INK = 0xDDE6EEFF;
    private static final int CONTROL = 0x263849FF;
    private static final int HOVERED = 0x35506AFF;
    private static final int ACCENT = 0x3D9BD1FF;
    private static final int LIT_ACCENT = 0x6CC0EEFF;

    private Theme() {}

    static void apply(NkContext context) {
        NkColor.Buffer table = NkColor.create(NK_COLOR_COUNT);
        for (int i = 0; i < NK_COLOR_COUNT; i++) {
            int rgba =
                    switch (i) {
                        case NK_COLOR_TEXT -> INK;
                        case NK_COLOR_WINDOW -> GROUND;
                        case NK_COLOR_BUTTON_HOVER,
                                NK_COLOR_BUTTON_ACTIVE,
                                NK_COLOR_BORDER,
                                NK_COLOR_SCROLLBAR_CURSOR -> HOVERED;
                        case NK_COLOR_SLIDER_CURSOR -> ACCENT;
                        case NK_COLOR_SLIDER_CURSOR_HOVER,
                                NK_COLOR_SLIDER_CURSOR_ACTIVE,
                                NK_COLOR_SCROLLBAR_CURSOR_HOVER,
                                NK_COLOR_SCROLLBAR_CURSOR_ACTIVE -> LIT_ACCENT;
                        default -> CONTROL;
                    };
            colour(rgba, table.get(i));
        }
        nk_style_from_table(context, table);
        context.style().progress().padding().set(0, 1);
        context.style().window().scrollbar_size().set(6, 0);
        context.style().tab().indent(2);
    }

    static NkColor colour(int rgba, NkColor dest) {
        return dest.set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }
}
