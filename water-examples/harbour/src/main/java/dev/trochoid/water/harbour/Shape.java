package dev.trochoid.water.harbour;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Coloured triangles, few enough for 16-bit indices, which each engine turns into a mesh of its own. */
public final class Shape {
    /** Floats a vertex: position, normal, display-encoded RGBA, and texture coordinates for {@link Grain}. */
    public static final int STRIDE = 12;

    private static final int MAX_VERTICES = 1 << 16;
    private static final float STEP = 1e-3f;

    /** A sheet over the unit square. From its front, u runs to the right and v upward. */
    interface Sheet {
        Vector3f at(float u, float v);
    }

    /** Gives 0xRRGGBB for a place. */
    interface Paint {
        int at(Vector3f position, Vector3f normal);
    }

    private float[] vertices = new float[0];
    private short[] indices = new short[0];

    Shape() {}

    /** Interleaved, as {@link #STRIDE} says. */
    public float[] vertices() {
        return vertices;
    }

    /** Unsigned, three a triangle, counter-clockwise. */
    public short[] indices() {
        return indices;
    }

    Shape sheet(int across, int up, Sheet sheet, int colour) {
        return sheet(across, up, sheet, (position, normal) -> colour);
    }

    Shape sheet(int across, int up, Sheet sheet, Paint paint) {
        int first = vertices.length / STRIDE;
        int count = (across + 1) * (up + 1);
        if (first + count > MAX_VERTICES) {
            throw new IllegalStateException("A shape holds " + MAX_VERTICES + " vertices: start another");
        }
        vertices = Arrays.copyOf(vertices, (first + count) * STRIDE);
        for (int i = 0; i < count; i++) {
            int row = i / (across + 1);
            put(first + i, sheet, (float) (i % (across + 1)) / across, (float) row / up, paint);
        }
        int next = indices.length;
        indices = Arrays.copyOf(indices, next + 6 * across * up);
        for (int cell = 0; cell < across * up; cell++) {
            for (int corner : new int[] {0, 1, across + 2, 0, across + 2, across + 1}) {
                indices[next++] = (short) (first + cell + cell / across + corner);
            }
        }
        return this;
    }

    private void put(int index, Sheet sheet, float u, float v, Paint paint) {
        // A little way in from the edges, where a sheet may close to a point.
        float s = Math.min(Math.max(u, 2 * STEP), 1 - 2 * STEP);
        float t = Math.min(Math.max(v, 2 * STEP), 1 - 2 * STEP);
        Vector3f alongV = sheet.at(s, t + STEP).sub(sheet.at(s, t - STEP));
        Vector3f normal =
                sheet.at(s + STEP, t).sub(sheet.at(s - STEP, t)).cross(alongV).normalize();
        Vector3f place = sheet.at(u, v);
        Vector3f colour = Colours.encoded(paint.at(place, normal));
        int at = index * STRIDE;
        for (int i = 0; i < 3; i++) {
            vertices[at + i] = place.get(i);
            vertices[at + 3 + i] = normal.get(i);
            vertices[at + 6 + i] = colour.get(i);
        }
        vertices[at + 9] = 1;
        vertices[at + 10] = (place.x + 0.6f * place.y) / Grain.METRES;
        vertices[at + 11] = (place.z + 0.8f * place.y) / Grain.METRES;
    }

    Shape bothSides(int across, int up, Sheet sheet, int colour) {
        return sheet(across, up, sheet, colour).sheet(across, up, (u, v) -> sheet.at(1 - u, v), colour);
    }

    Shape box(float x, float y, float z, float sizeX, float sizeY, float sizeZ, int colour) {
        Matrix4fc pose = new Matrix4f().translate(x, y, z).scale(sizeX, sizeY, sizeZ);
        float quarter = (float) Math.PI / 2;
        for (int side = 0; side < 6; side++) {
            Matrix4f face = new Matrix4f(pose)
                    .rotateY(side < 4 ? side * quarter : 0)
                    .rotateX(side < 4 ? 0 : (2 * side - 9) * quarter);
            sheet(1, 1, (u, v) -> face.transformPosition(new Vector3f(u - 0.5f, v - 0.5f, 0.5f)), colour);
        }
        return this;
    }

    /** An open band about an upright axis, from one height and radius to another. */
    Shape band(float x, float z, float fromY, float fromRadius, float toY, float toRadius, int colour) {
        return sheet(
                14,
                1,
                (u, v) -> around(u, fromRadius + v * (toRadius - fromRadius)).add(x, fromY + v * (toY - fromY), z),
                colour);
    }

    /** A point of a level circle, a share of the way round it. */
    static Vector3f around(float share, double radius) {
        return new Vector3f(0, 0, (float) radius).rotateY((float) (2 * Math.PI * share));
    }

    /** A point of the unit sphere, from its bottom at v = 0 to its top. */
    static Vector3f onSphere(float u, float v) {
        return around(u, Math.sin(Math.PI * v)).add(0, (float) -Math.cos(Math.PI * v), 0);
    }
}
