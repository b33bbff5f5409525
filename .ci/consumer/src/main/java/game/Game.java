package game;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.spectrum.SeaState;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;

/** Draws one frame of sea over a red background, and fails unless the middle of it is blue. */
public final class Game {
    public static void main(String[] arguments) {
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwMakeContextCurrent(glfwCreateWindow(64, 64, "Game", 0, 0));
        GL.createCapabilities();
        glClearColor(1, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        WaterSurface surface = new WaterSurface(Water.of(SeaState.beaufort(3).asFft()));
        try (WaterRenderer renderer = WaterRenderer.create()) {
            renderer.add(surface, WaterMaterial.ocean());
            surface.update(1);
            Matrix4f view = new Matrix4f().lookAt(0, 10, -10, 0, 0, 0, 0, 1, 0);
            renderer.render(new WaterView().setCamera(view, new Matrix4f().perspective(1, 1, 0.1f, 1000)));
        }

        float[] rgb = new float[3];
        glReadPixels(32, 32, 1, 1, GL_RGB, GL_FLOAT, rgb);
        if (rgb[2] <= rgb[0] || glGetError() != GL_NO_ERROR) {
            throw new AssertionError("No sea: " + Arrays.toString(rgb));
        }
        System.out.println("Drew the sea from " + WaterRenderer.class.getModule());
        glfwTerminate();
    }
}
