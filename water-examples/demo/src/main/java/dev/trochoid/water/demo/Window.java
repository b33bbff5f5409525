package dev.trochoid.water.demo;

import static org.lwjgl.glfw.GLFW.*;

import dev.trochoid.water.demo.draw.CannotDraw;
import org.joml.Vector2i;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window whose OpenGL 3.3 core context is current. */
final class Window implements AutoCloseable {
    private final long handle;
    private String title = "Trochoid";

    /** False where there is no display. */
    static boolean startGlfw() {
        // Left to choose, GLFW tries Wayland first, whose library complains on standard error where there is none.
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        return glfwInit();
    }

    Window(int width, int height, boolean visible) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        // The tone map leaves nothing in alpha that a compositor should see.
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        handle = glfwCreateWindow(width, height, title, 0, 0);
        if (handle == 0) {
            PointerBuffer reason = PointerBuffer.allocateDirect(1);
            glfwGetError(reason);
            String message = "Cannot open an OpenGL 3.3 window (" + MemoryUtil.memUTF8Safe(reason.get(0))
                    + "): update the graphics driver";
            glfwTerminate();
            throw new CannotDraw(Platform.get() == Platform.LINUX ? message + ", or use --screenshot" : message);
        }
        glfwMakeContextCurrent(handle);
        glfwSwapInterval(1);
        GL.createCapabilities();
    }

    long handle() {
        return handle;
    }

    void setTitle(String text) {
        if (!text.equals(title)) {
            title = text;
            glfwSetWindowTitle(handle, text);
        }
    }

    /** In pixels; zero while minimised. */
    Vector2i framebufferSize() {
        int[] width = {0};
        int[] height = {0};
        glfwGetFramebufferSize(handle, width, height);
        return new Vector2i(width[0], height[0]);
    }

    /** Pixels for each unit in which the pointer is reported: 2 on a Retina display. */
    double pixelsPerPointerUnit() {
        int[] width = {0};
        glfwGetWindowSize(handle, width, new int[1]);
        return width[0] == 0 ? 1 : (double) framebufferSize().x / width[0];
    }

    /** The whole number by which the user wants text enlarged. */
    int textScale() {
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, new float[1]);
        return Math.max(1, Math.round(scale[0]));
    }

    boolean isHeld(int key) {
        return glfwGetKey(handle, key) == GLFW_PRESS;
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(handle);
        glfwTerminate();
    }
}
