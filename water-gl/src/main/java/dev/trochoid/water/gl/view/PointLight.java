package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A lamp that glints on the water and lights its foam. Add it to a {@link HostScene}, and change it at any time. */
public final class PointLight {
    private final Vector3d position = new Vector3d();
    private final Vector3f colour = new Vector3f(1);
    private float range = 100;

    /** A white lamp at the world's origin. */
    public PointLight() {}

    /** Sets its place, within ±10³⁰ world metres, the view's origin included. Default 0. */
    public PointLight setPosition(double x, double y, double z) {
        String cure = "give the lamp's world position in metres";
        position.set(Check.coordinate("x", x, cure), Check.coordinate("y", y, cure), Check.coordinate("z", z, cure));
        return this;
    }

    /**
     * Sets the colour of a white matt surface that faces it from 1 m, each channel from 0 to 1e6. Light falls with the
     * square of the distance. Default 1.
     */
    public PointLight setColour(Vector3fc linearColour) {
        colour.set(Checks.colour(linearColour));
        return this;
    }

    /** Sets the metres at which its light has faded out, from 0.01 to 100,000. Default 100. */
    public PointLight setRange(double metres) {
        range = (float) Check.range("metres", metres, 0.01, 1e5, "give the distance at which the light ends");
        return this;
    }

    /** World metres. */
    public Vector3dc position() {
        return position;
    }

    /** See {@link #setColour}. */
    public Vector3fc colour() {
        return colour;
    }

    /** Metres. */
    public float range() {
        return range;
    }
}
