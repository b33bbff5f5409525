package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.FastSine;
import java.util.ArrayList;
import java.util.List;

/** The faces of the simple hulls: convex polygons, counter-clockwise from outside. */
final class Shapes {
    private Shapes() {}

    static List<Vec[]> box(double sizeX, double sizeY, double sizeZ) {
        List<Vec[]> faces = new ArrayList<>();
        // A corner's number holds its X, Y and Z in its bits.
        int[][] corners = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
        for (int[] numbers : corners) {
            Vec[] face = new Vec[4];
            for (int i = 0; i < face.length; i++) {
                int n = numbers[i];
                face[i] =
                        new Vec().set(((n & 1) - 0.5) * sizeX, ((n >> 1 & 1) - 0.5) * sizeY, ((n >> 2) - 0.5) * sizeZ);
            }
            faces.add(face);
        }
        return faces;
    }

    /** Along Y, with a number of sides that divides by 4. It is grown a little, to have the true shape's volume. */
    static List<Vec[]> capsule(double radius, double length, int sides) {
        double step = FastSine.TURN / sides;
        double widened = radius * Math.sqrt(step / StrictMath.sin(step));
        List<Vec[]> faces = new ArrayList<>();
        Vec[] below = ring(0, -radius - length / 2, sides);
        for (int half = -1; half <= 1; half += 2) {
            int first = half < 0 ? 1 - sides / 4 : length > 0 ? 0 : 1;
            for (int i = first; i <= Math.max(0, half * sides / 4); i++) {
                double width = i == sides / 4 ? 0 : widened * StrictMath.cos(i * step);
                Vec[] above = ring(width, radius * StrictMath.sin(i * step) + half * length / 2, sides);
                for (int side = 0; side < sides; side++) {
                    int next = (side + 1) % sides;
                    faces.add(new Vec[] {below[side], above[side], above[next], below[next]});
                }
                below = above;
            }
        }
        double volume = Math.PI * radius * radius * (length + 4 * radius / 3);
        return moved(faces, StrictMath.cbrt(volume / Solid.ofFaces(faces).volume()), new Vec());
    }

    /** A copy, scaled about the origin and then shifted. */
    static List<Vec[]> moved(List<Vec[]> faces, double scale, Vec shift) {
        List<Vec[]> copies = new ArrayList<>();
        for (Vec[] face : faces) {
            Vec[] copy = new Vec[face.length];
            for (int i = 0; i < face.length; i++) {
                copy[i] = new Vec().set(shift).addScaled(scale, face[i]);
            }
            copies.add(copy);
        }
        return copies;
    }

    private static Vec[] ring(double radius, double y, int sides) {
        Vec[] ring = new Vec[sides];
        for (int i = 0; i < sides; i++) {
            double angle = FastSine.TURN * i / sides;
            ring[i] = new Vec().set(radius * StrictMath.cos(angle), y, radius * StrictMath.sin(angle));
        }
        return ring;
    }
}
