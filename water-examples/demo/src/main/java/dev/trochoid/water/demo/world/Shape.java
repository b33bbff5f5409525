package dev.trochoid.water.demo.world;

import java.nio.FloatBuffer;
import java.util.function.DoubleBinaryOperator;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** Triangles built up from simple solids. Each vertex is five triples: position, normal, colour, finish and place in its pattern. */
public final class Shape {
    /** Triples of floats in a vertex. */
    public static final int ATTRIBUTES = 5;

    /** A profile that bends by less than this cosine, about 40°, is shaded as a curve. */
    private static final float SMOOTH = 0.76f;

    private static final int ROD_SIDES = 8;
    private static final int[] SHEET_CORNERS = {0, 1, 3, 0, 3, 2};

    private final Substance substance;
    private FloatBuffer vertices = BufferUtils.createFloatBuffer(4096);
    private Finish finish = Finish.of(0.5, 0.5, 0.5);
    private final Matrix4f placement = new Matrix4f();
    private DoubleBinaryOperator waterLevel = (x, z) -> 0;
    private long revision;

    /** An empty shape of painted metal. */
    public Shape() {
        this(Substance.PAINT);
    }

    public Shape(Substance substance) {
        this.substance = substance;
    }

    public Substance substance() {
        return substance;
    }

    /** Empties it, to be built anew. */
    public Shape clear() {
        vertices.clear();
        revision++;
        return this;
    }

    /** Sets the y, by x and z, below which what is added next looks wet; 0 at first. */
    public Shape beside(DoubleBinaryOperator level) {
        waterLevel = level;
        return this;
    }

    /** Sets the finish of what is added next. */
    public Shape paint(Finish next) {
        finish = next;
        return this;
    }

    /** Turns and moves what is added next. */
    public Shape place(Matrix4fc pose) {
        placement.set(pose);
        return this;
    }

    /** Adds a flat triangle, anticlockwise seen from its front. */
    public Shape triangle(Vector3fc a, Vector3fc b, Vector3fc c) {
        Vector3f normal =
                b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).normalize();
        vertex(a, normal);
        vertex(b, normal);
        vertex(c, normal);
        return this;
    }

    /** Adds a flat four-sided face, anticlockwise seen from its front. */
    public Shape quad(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d) {
        return triangle(a, b, c).triangle(a, c, d);
    }

    /** Adds a smooth surface through a grid of points. From its front, the second index runs right and the first up. */
    public Shape sheet(Vector3fc[][] points) {
        for (int i = 0; i + 1 < points.length; i++) {
            for (int j = 0; j + 1 < points[i].length; j++) {
                for (int corner : SHEET_CORNERS) {
                    sheetVertex(points, i + corner / 2, j + corner % 2);
                }
            }
        }
        return this;
    }

    private void sheetVertex(Vector3fc[][] points, int i, int j) {
        Vector3fc[] row = points[i];
        Vector3f right = row[Math.min(j + 1, row.length - 1)].sub(row[Math.max(j - 1, 0)], new Vector3f());
        Vector3f up = points[Math.min(i + 1, points.length - 1)][j].sub(points[Math.max(i - 1, 0)][j], new Vector3f());
        vertex(row[j], right.cross(up).normalize());
    }

    /** Adds a box along the axes, from its centre and half its sides. */
    public Shape block(Vector3fc centre, Vector3fc half) {
        for (int face = 0; face < 6; face++) {
            float sign = face < 3 ? 1 : -1;
            Vector3f middle =
                    new Vector3f().setComponent(face % 3, sign).mul(half).add(centre);
            Vector3f right = new Vector3f().setComponent((face + 1) % 3, sign).mul(half);
            Vector3f up = new Vector3f().setComponent((face + 2) % 3, 1).mul(half);
            quad(
                    new Vector3f(middle).sub(right).sub(up),
                    new Vector3f(middle).add(right).sub(up),
                    new Vector3f(middle).add(right).add(up),
                    new Vector3f(middle).sub(right).add(up));
        }
        return this;
    }

    /** Adds a box along the axes, from its lowest corner and its highest. */
    public Shape box(double x0, double y0, double z0, double x1, double y1, double z1) {
        Vector3f half = new Vector3f().set(x1 - x0, y1 - y0, z1 - z0).mul(0.5f);
        return block(new Vector3f().set(x0, y0, z0).add(half), half);
    }

    /** Adds an upright round bar with closed ends. */
    public Shape post(float x, float z, double bottom, double top, double radius) {
        Matrix4f place = new Matrix4f().translation(x, 0, z);
        return lathe(place, 2 * ROD_SIDES, 0, bottom, radius, bottom, radius, top, 0, top);
    }

    /** Adds a solid turned about the Y axis; the profile is pairs of radius and height, from the bottom up. */
    public Shape lathe(double... profile) {
        return lathe(new Matrix4f(), 40, profile);
    }

    /** Adds a round bar between two points. */
    public Shape rod(Vector3fc from, Vector3fc to, double radius) {
        Vector3f along = to.sub(from, new Vector3f());
        Matrix4f place =
                new Matrix4f().translation(from).rotate(new Quaternionf().rotationTo(new Vector3f(0, 1, 0), along));
        return lathe(place, ROD_SIDES, radius, 0, radius, along.length());
    }

    /** Adds a sphere; {@code bands} from pole to pole say how round it is. */
    public Shape ball(Vector3fc centre, double radius, int bands) {
        return lathe(new Matrix4f().translation(centre), 2 * bands, arc(0, 0, radius, Math.PI, bands));
    }

    /** Adds a level ring about the Y axis. */
    public Shape ring(double radius, double height, double barRadius) {
        return lathe(arc(radius, height, barRadius, 2 * Math.PI, 10));
    }

    private static double[] arc(double centreRadius, double centreHeight, double radius, double sweep, int steps) {
        double[] profile = new double[2 * steps + 2];
        for (int i = 0; i <= steps; i++) {
            profile[2 * i] = centreRadius + radius * Math.sin(sweep * i / steps);
            profile[2 * i + 1] = centreHeight - radius * Math.cos(sweep * i / steps);
        }
        return profile;
    }

    /** As {@link #lathe(double...)}, placed by a matrix and with a number of sides. */
    public Shape lathe(Matrix4fc place, int sides, double... profile) {
        Matrix4f near = new Matrix4f();
        Matrix4f far = new Matrix4f();
        for (int i = 0; i + 3 < profile.length; i += 2) {
            Vector3f low = new Vector3f((float) profile[i], (float) profile[i + 1], 0);
            Vector3f high = new Vector3f((float) profile[i + 2], (float) profile[i + 3], 0);
            Vector3f lowNormal = cornerNormal(profile, i, i - 2);
            Vector3f highNormal = cornerNormal(profile, i, i + 2);
            for (int side = 0; side < sides; side++) {
                place.rotateY((float) (2 * Math.PI * side / sides), near);
                place.rotateY((float) (2 * Math.PI * (side + 1) / sides), far);
                vertex(near, low, lowNormal);
                vertex(far, low, lowNormal);
                vertex(far, high, highNormal);
                vertex(near, low, lowNormal);
                vertex(far, high, highNormal);
                vertex(near, high, highNormal);
            }
        }
        return this;
    }

    private static Vector3f cornerNormal(double[] profile, int segment, int neighbour) {
        Vector3f own = segmentNormal(profile, segment);
        if (neighbour < 0 || neighbour + 3 >= profile.length) {
            return own;
        }
        Vector3f other = segmentNormal(profile, neighbour);
        return own.dot(other) > SMOOTH ? own.add(other).normalize() : own;
    }

    private static Vector3f segmentNormal(double[] profile, int i) {
        return new Vector3f((float) (profile[i + 3] - profile[i + 1]), (float) (profile[i] - profile[i + 2]), 0)
                .normalize();
    }

    private void vertex(Matrix4fc place, Vector3fc position, Vector3fc normal) {
        vertex(place.transformPosition(position, new Vector3f()), place.transformDirection(normal, new Vector3f()));
    }

    private void vertex(Vector3fc unplaced, Vector3fc unturned) {
        Vector3f position = placement.transformPosition(unplaced, new Vector3f());
        Vector3f normal = placement.transformDirection(unturned, new Vector3f());
        if (vertices.remaining() < 3 * ATTRIBUTES) {
            vertices = BufferUtils.createFloatBuffer(2 * vertices.capacity()).put(vertices.flip());
        }
        vertices.put(position.x()).put(position.y()).put(position.z());
        vertices.put(normal.x()).put(normal.y()).put(normal.z());
        vertices.put(finish.red()).put(finish.green()).put(finish.blue());
        vertices.put(finish.roughness()).put(finish.weathering()).put(finish.glow());
        float aboveWater = position.y() - (float) waterLevel.applyAsDouble(position.x(), position.z());
        vertices.put(position.x()).put(aboveWater).put(position.z());
        revision++;
    }

    /** The vertices, three to a triangle. */
    public FloatBuffer vertices() {
        return vertices.slice(0, vertices.position());
    }

    public int vertexCount() {
        return vertices.position() / (3 * ATTRIBUTES);
    }

    /** Changes whenever the vertices do. */
    public long revision() {
        return revision;
    }
}
