package dev.trochoid.water.demo.world;

import org.joml.Matrix4dc;

/** What actors draw with. Positions are world metres. */
public interface Painter {
    /** Draws a shape, turned and moved by a pose. */
    void draw(Shape shape, Matrix4dc pose);

    /** Writes a line of ASCII text that starts at a point. */
    void label(String text, double x, double y, double z);
}
