package dev.trochoid.water.harbour;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A shape in its place. The {@link Harbour} moves it, and the engine copies its pose each frame.
 *
 * @param shape its triangles
 * @param finish how it is drawn
 * @param position in metres; live
 * @param orientation live
 */
public record Model(Shape shape, Finish finish, Vector3d position, Quaterniond orientation) {
    /** The kinds of material. */
    public enum Finish {
        /** Lit and opaque; it casts and takes shadows. */
        SOLID,
        /** Opaque and unlit. */
        GLOWING,
        /** Lit, and as opaque as {@link Model#OPACITY}. */
        GLASSY
    }

    /** Of glassy models. */
    public static final float OPACITY = 0.6f;

    Model(Shape shape, Finish finish) {
        this(shape, finish, new Vector3d(), new Quaterniond());
    }
}
