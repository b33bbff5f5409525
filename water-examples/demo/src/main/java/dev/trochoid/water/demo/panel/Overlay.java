package dev.trochoid.water.demo.panel;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.demo.draw.Program;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Matrix4f;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.system.MemoryUtil;

/** A Nuklear context with its built-in font, drawn with OpenGL. */
final class Overlay implements AutoCloseable {
    /** Of the built-in font, which is monospaced. */
    static final float CHARACTER_WIDTH = 7;

    /** The one size at which the built-in font is crisp. */
    private static final float FONT_HEIGHT = 13;

    private static final int VERTEX_BYTES = 20;

    // Nuklear keeps pointers to these, so they are fields, which the garbage collector leaves in place.
    private final NkAllocator allocator = NkAllocator.create()
            .alloc((user, old, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((user, address) -> MemoryUtil.nmemFree(address));
    private final NkContext context = NkContext.create();
    private final NkFontAtlas atlas = NkFontAtlas.create();
    private final NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.create(4);
    private final NkConvertConfig config = NkConvertConfig.create();
    private final NkBuffer commands = NkBuffer.create();
    private final NkBuffer vertices = NkBuffer.create();
    private final NkBuffer indices = NkBuffer.create();

    private final Program program = new Program("overlay");
    private final int glyphs = glGenTextures();
    private final int array = glGenVertexArrays();
    private final int[] buffers = {glGenBuffers(), glGenBuffers()};

    Overlay() {
        nk_init(context, allocator, bakeFont().handle());
        nk_buffer_init(commands, allocator, 1 << 12);
        nk_buffer_init(vertices, allocator, 1 << 18);
        nk_buffer_init(indices, allocator, 1 << 16);
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        config.vertex_layout(layout).vertex_size(VERTEX_BYTES).vertex_alignment(4);
        config.circle_segment_count(16).curve_segment_count(16).arc_segment_count(16);
        config.global_alpha(1).shape_AA(NK_ANTI_ALIASING_ON).line_AA(NK_ANTI_ALIASING_ON);

        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 2, GL_FLOAT, false, VERTEX_BYTES, 8);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
        for (int attribute = 0; attribute < 3; attribute++) {
            glEnableVertexAttribArray(attribute);
        }
    }

    private NkFont bakeFont() {
        nk_font_atlas_init(atlas, allocator);
        nk_font_atlas_begin(atlas);
        NkFont font = Objects.requireNonNull(nk_font_atlas_add_default(atlas, FONT_HEIGHT, null));
        int[] width = {0};
        int[] height = {0};
        ByteBuffer pixels = nk_font_atlas_bake(atlas, width, height, NK_FONT_ATLAS_RGBA32);
        glBindTexture(GL_TEXTURE_2D, glyphs);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width[0], height[0], 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        nk_font_atlas_end(atlas, NkHandle.create().id(glyphs), config.tex_null());
        return font;
    }

    NkUserFont font() {
        return Objects.requireNonNull(context.style().font());
    }

    NkContext context() {
        return context;
    }

    /** Draws what was laid out since the last call; {@code scale} is pixels for each of Nuklear's units. */
    void draw(int width, int height, int scale) {
        nk_convert(context, commands, vertices, indices, config);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        nglBufferData(GL_ARRAY_BUFFER, vertices.allocated(), nk_buffer_memory(vertices), GL_STREAM_DRAW);
        nglBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.allocated(), nk_buffer_memory(indices), GL_STREAM_DRAW);
        program.use().set("projection", new Matrix4f().setOrtho2D(0, (float) width / scale, (float) height / scale, 0));
        glBindTexture(GL_TEXTURE_2D, glyphs);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_SCISSOR_TEST);
        long offset = 0;
        for (NkDrawCommand command = nk__draw_begin(context, commands);
                command != null;
                command = nk__draw_next(command, commands, context)) {
            NkRect clip = command.clip_rect();
            glScissor(
                    (int) (clip.x() * scale),
                    height - (int) ((clip.y() + clip.h()) * scale),
                    Math.max(0, (int) (clip.w() * scale)),
                    Math.max(0, (int) (clip.h() * scale)));
            glDrawElements(GL_TRIANGLES, command.elem_count(), GL_UNSIGNED_SHORT, offset);
            offset += (long) command.elem_count() * Short.BYTES;
        }
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        nk_clear(context);
        nk_buffer_clear(commands);
        nk_buffer_clear(vertices);
        nk_buffer_clear(indices);
    }

    @Override
    public void close() {
        nk_buffer_free(commands);
        nk_buffer_free(vertices);
        nk_buffer_free(indices);
        nk_free(context);
        nk_font_atlas_clear(atlas);
        Objects.requireNonNull(allocator.alloc()).free();
        Objects.requireNonNull(allocator.mfree()).free();
        program.close();
        glDeleteTextures(glyphs);
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffers);
    }
}
