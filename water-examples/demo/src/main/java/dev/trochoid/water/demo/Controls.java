package dev.trochoid.water.demo;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;

import dev.trochoid.water.demo.draw.Stage;
import dev.trochoid.water.demo.panel.Panel;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.FlyCamera;
import dev.trochoid.water.demo.world.Helm;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector2i;

/** The window's loop, and what its keys and pointer do. */
final class Controls {
    private static final double DEGREES_PER_POINTER_UNIT = 0.15;
    private static final double DEGREES_PER_SECOND = 60;
    private static final double SLOWEST = 6;
    private static final double HURRY = 6;

    /** Seconds. A stall, such as a dragged title bar, must not fling the camera. */
    private static final double LONGEST_FRAME = 0.25;

    private final Window window;
    private final Demo demo;
    private final Stage stage;
    private final Panel panel;
    private double pointerX;
    private double pointerY;
    private boolean looking;

    Controls(Window window, Demo demo) {
        this.window = window;
        this.demo = demo;
        stage = demo.stage();
        panel = demo.panel();
    }

    void runUntilClosed() {
        long handle = window.handle();
        glfwSetKeyCallback(handle, (unused, key, scancode, action, modifiers) -> key(key, action));
        glfwSetCursorPosCallback(handle, (unused, x, y) -> pointerMoved(x, y));
        glfwSetMouseButtonCallback(handle, (unused, button, action, modifiers) -> button(button, action == GLFW_PRESS));
        glfwSetScrollCallback(handle, (unused, across, up) -> scroll(up));
        panel.setClipboard(text -> glfwSetClipboardString(handle, text));
        stage.world().setRunning(true);
        double last = glfwGetTime();
        while (!glfwWindowShouldClose(handle)) {
            double now = glfwGetTime();
            Vector2i size = window.framebufferSize();
            if (size.x > 0 && size.y > 0) {
                frame(Math.min(LONGEST_FRAME, now - last), size);
                glfwPollEvents();
            } else {
                glfwWaitEvents();
            }
            last = now;
        }
    }

    private void frame(double elapsed, Vector2i size) {
        fly(elapsed);
        stage.world().advance(elapsed);
        window.setTitle("Trochoid: " + stage.scene().name() + (stage.world().isRunning() ? "" : " (paused)"));
        panel.setScale(window.textScale());
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        demo.draw(size.x, size.y);
        glfwSwapBuffers(window.handle());
    }

    private void fly(double elapsed) {
        FlyCamera camera = stage.world().camera();
        Helm helm = stage.world().helm();
        if (helm != null && stage.world().isRunning()) {
            helm.set(axis(GLFW_KEY_W, GLFW_KEY_S), axis(GLFW_KEY_D, GLFW_KEY_A));
        } else {
            double metres = elapsed * speed();
            camera.move(
                    metres * axis(GLFW_KEY_W, GLFW_KEY_S),
                    metres * axis(GLFW_KEY_D, GLFW_KEY_A),
                    metres * axis(GLFW_KEY_E, GLFW_KEY_Q));
        }
        double degrees = elapsed * DEGREES_PER_SECOND;
        camera.turn(degrees * axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), degrees * axis(GLFW_KEY_UP, GLFW_KEY_DOWN));
    }

    /** Metres a second. It grows with height, so the water below always seems to pass at the same pace. */
    private double speed() {
        boolean hurried = window.isHeld(GLFW_KEY_LEFT_SHIFT) || window.isHeld(GLFW_KEY_RIGHT_SHIFT);
        double height =
                Math.min(10_000, Math.abs(stage.world().camera().position().y()));
        return (SLOWEST + 0.5 * height) * (hurried ? HURRY : 1);
    }

    private int axis(int positive, int negative) {
        return (window.isHeld(positive) ? 1 : 0) - (window.isHeld(negative) ? 1 : 0);
    }

    private void key(int key, int action) {
        if (action != GLFW_PRESS) {
            return;
        }
        switch (key) {
            case GLFW_KEY_ESCAPE -> glfwSetWindowShouldClose(window.handle(), true);
            case GLFW_KEY_SPACE -> stage.world().setRunning(!stage.world().isRunning());
            case GLFW_KEY_H -> panel.setVisible(!panel.isVisible());
            case GLFW_KEY_R -> stage.show(stage.scene());
            case GLFW_KEY_P -> savePicture();
            default -> {
                int index = key - GLFW_KEY_1;
                if (index >= 0 && index < Math.min(9, Scenes.ALL.size())) {
                    stage.show(Scenes.ALL.get(index));
                }
            }
        }
    }

    private void savePicture() {
        int number = 0;
        Path file;
        do {
            file = Path.of("water-" + stage.scene().name() + "-" + ++number + ".png");
        } while (Files.exists(file));
        Vector2i size = window.framebufferSize();
        try {
            demo.save(size.x, size.y, file);
        } catch (UncheckedIOException e) {
            System.err.println("water-demo: " + e.getMessage());
        }
    }

    private void pointerMoved(double x, double y) {
        if (looking) {
            stage.world()
                    .camera()
                    .turn(DEGREES_PER_POINTER_UNIT * (x - pointerX), DEGREES_PER_POINTER_UNIT * (pointerY - y));
        } else {
            double pixels = window.pixelsPerPointerUnit();
            panel.pointer().move(x * pixels, y * pixels);
        }
        pointerX = x;
        pointerY = y;
    }

    private void button(int button, boolean down) {
        looking = down && !panel.isUnderPointer();
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            panel.pointer().press(down);
        }
    }

    private void scroll(double up) {
        if (panel.isUnderPointer()) {
            panel.pointer().scroll(up);
        } else {
            stage.world().camera().move(0.2 * up * speed(), 0, 0);
        }
    }
}
