package dev.trochoid.water.demo.panel;

import static org.lwjgl.nuklear.Nuklear.*;

import dev.trochoid.water.demo.draw.Label;
import dev.trochoid.water.demo.draw.Stage;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.system.MemoryStack;

/** The settings down the left of the picture, and the labels that a scene writes over it. */
public final class Panel implements AutoCloseable {
    private static final int WIDTH = 320;
    private static final float LABEL_MARGIN = 4;

    private final Overlay overlay = new Overlay();
    private final NkContext context = overlay.context();
    private final Form form = new NuklearForm(context);
    private final Pointer pointer = new Pointer();
    private final Stage stage;
    private final StageRows rows;
    private boolean visible = true;
    private int scale = 1;

    /** A panel in the current GL context. */
    public Panel(Stage stage) {
        this.stage = stage;
        rows = new StageRows(stage);
        Theme.apply(context);
    }

    /** Acts on the pointer, and draws into the bound framebuffer. */
    public void draw(int width, int height) {
        float across = (float) width / scale;
        float down = (float) height / scale;
        pointer.feed(context, scale);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bounds = NkRect.malloc(stack).set(0, 0, visible ? WIDTH : 0, down);
            // Shrunk rather than left out, as Nuklear would forget which sections are open.
            if (nk_begin(context, "Trochoid", bounds, visible ? 0 : NK_WINDOW_NO_INPUT)) {
                labels(bounds.w(), across, down, stack);
                if (visible) {
                    rows.addTo(form);
                }
            }
            nk_end(context);
        }
        overlay.draw(width, height, scale);
    }

    private void labels(float left, float across, float down, MemoryStack stack) {
        NkCommandBuffer canvas = Objects.requireNonNull(nk_window_get_canvas(context));
        NkUserFont font = overlay.font();
        NkRect clip = NkRect.malloc(stack).set(canvas.clip());
        NkRect box = NkRect.malloc(stack);
        NkColor ground = Theme.colour(Theme.GROUND, NkColor.malloc(stack));
        NkColor ink = Theme.colour(Theme.INK, NkColor.malloc(stack));
        nk_push_scissor(canvas, box.set(left, 0, across - left, down));
        for (Label label : stage.labels()) {

            float y = (float) Math.rint(label.y() * down);
            float width = Overlay.CHARACTER_WIDTH * label.text().length() + 2 * LABEL_MARGIN;
            float x = (float) Math.max(left, Math.floor(Math.min(across - width, label.x() * across)));
            nk_fill_rect(canvas, box.set(x, y, width, font.height() + 2 * LABEL_MARGIN), 3, ground);
            nk_draw_text(canvas, box.x(x + LABEL_MARGIN).y(y + LABEL_MARGIN), label.text(), font, ground, ink);
        }
        nk_push_scissor(canvas, clip);
    }

    public Pointer pointer() {
        return pointer;
    }

    /** Whether a click now is the panel's. */
    public boolean isUnderPointer() {
        return pointer.x() >= 0 && pointer.x() < width();
    }

    /** The pixels that it covers at the left. */
    public int width() {
        return visible ? WIDTH * scale : 0;
    }

    public boolean isVisible() {
        return visible;
    }

    public void setVisible(boolean value) {
        visible = value;
    }

    /** Enlarges it by a whole number, for dense displays. */
    public void setScale(int pixelsPerUnit) {
        scale = pixelsPerUnit;
    }

    /** Says where "Copy as Java" puts its text, besides standard output. */
    public void setClipboard(Consumer<String> clipboard) {
        rows.setClipboard(clipboard);
    }

    @Override
    public void close() {
        overlay.close();
    }
}
