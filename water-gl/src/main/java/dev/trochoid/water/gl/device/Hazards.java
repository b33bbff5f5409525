package dev.trochoid.water.gl.device;

import static org.lwjgl.opengl.GL45C.*;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts off the barrier after a dispatch until other work depends on it. Dispatches that share no texture then run side
 * by side, and most of ours are too small to fill a GPU alone.
 */
final class Hazards {
    private static final int BARRIERS = GL_TEXTURE_FETCH_BARRIER_BIT
            | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT
            | GL_TEXTURE_UPDATE_BARRIER_BIT
            | GL_FRAMEBUFFER_BARRIER_BIT;

    private final Gl gl;
    private final Uses running = new Uses();
    private final Uses next = new Uses();

    private record Uses(List<Texture> read, List<Texture> written) {
        Uses() {
            this(new ArrayList<>(), new ArrayList<>());
        }

        boolean has(Texture texture) {
            return read.contains(texture) || written.contains(texture);
        }

        void clear() {
            read.clear();
            written.clear();
        }
    }

    Hazards(Gl gl) {
        this.gl = gl;
    }

    /** Notes a texture that the next dispatch reads. */
    void willRead(Texture texture) {
        next.read.add(texture);
    }

    /** Notes a texture that the next dispatch writes. */
    void willWrite(Texture texture) {
        next.written.add(texture);
    }

    /** Just before that dispatch. */
    void startDispatch() {
        for (int i = 0; i < next.read.size(); i++) {
            if (running.written.contains(next.read.get(i))) {
                settle();
            }
        }
        for (int i = 0; i < next.written.size(); i++) {
            settle(next.written.get(i));
        }
        copy(next.read, running.read);
        copy(next.written, running.written);
        next.clear();
    }

    // addAll would allocate.
    private static void copy(List<Texture> from, List<Texture> to) {
        for (int i = 0; i < from.size(); i++) {
            to.add(from.get(i));
        }
    }

    /** Before anything that changes one texture. */
    void settle(Texture texture) {
        if (running.has(texture)) {
            settle();
        }
    }

    /** Before anything but a dispatch that may touch any texture. */
    void settle() {
        if (!running.written.isEmpty()) {
            gl.memoryBarrier(BARRIERS);
        }
        running.clear();
    }
}
