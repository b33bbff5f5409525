package dev.trochoid.water.gl.parts;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.wave.Waves;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Surfaces and cameras for the tests of the drawn surface. */
public final class Shots {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    static final double FAR_OUT = 1e6;
    static final double MONTH = 30 * 86_400;

    private Shots() {}

    public static WaterSurface surface(Waves waves, double seconds) {
        WaterSurface surface = new WaterSurface(Water.of(waves));
        surface.update(seconds);
        return surface;
    }

    static Matrix4f lens(double degrees, double near, double far) {
        return new Matrix4f()
                .perspective((float) Math.toRadians(degrees), (float) WIDTH / HEIGHT, (float) near, (float) far);
    }

    /** Turns a camera that looks along -Z to the right, and then down. */
    static Matrix4f turned(double rightDegrees, double downDegrees) {
        return new Matrix4f().rotateX((float) Math.toRadians(downDegrees)).rotateY((float)
                Math.toRadians(rightDegrees));
    }

    /** The point that a pixel, counted row by row, shows at its stored depth. */
    static Vector3d unproject(Matrix4d fromClip, float[] depths, int pixel) {
        int row = pixel / WIDTH;
        return fromClip.transformProject(new Vector3d(
                (2 * (pixel % WIDTH) + 1.0) / WIDTH - 1, (2 * row + 1.0) / HEIGHT - 1, 2.0 * depths[pixel] - 1));
    }

    static WaterView view(double x, double y, double z, Matrix4f turn, Matrix4f projection) {
        WaterView view = new WaterView().setCamera(turn, projection).setOrigin(x, y, z);
        view.camera().setViewport(WIDTH, HEIGHT);
        return view;
    }

    static WaterView view(double x, double y, double z, double rightDegrees, double downDegrees) {
        return view(x, y, z, turned(rightDegrees, downDegrees), lens(60, 0.1, 5000));
    }
}
