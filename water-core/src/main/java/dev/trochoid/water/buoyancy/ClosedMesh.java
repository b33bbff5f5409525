package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a mesh as an exporter writes it into faces, or says why it holds no water. */
final class ClosedMesh {
    /** Vertices closer than this share of the mesh's size are one: the two sides of a seam differ by rounding. */
    private static final double WELD = 2e-6;

    /** Under this share of its size cubed, a mesh is a sheet with two sides. */
    private static final double THINNEST = 1e-9;

    private ClosedMesh() {}

    private record Cell(long x, long y, long z) {}

    /** From the lower vertex number to the higher. */
    private record Edge(int low, int high) {}

    static List<Vec[]> faces(List<Vec> vertices, int[] indices) {
        Vec[] used = new Vec[indices.length];
        for (int i = 0; i < indices.length; i++) {
            used[i] = vertices.get(Check.range(
                    "an index", indices[i], 0, vertices.size() - 1, "indices count vertices, not floats, from 0"));
        }
        double size = Hull.checkSize(
                "the mesh's size", Extent.of(List.<Vec[]>of(used)).longest());
        int[] welded = weld(vertices, WELD * size);
        Map<Edge, int[]> slivers = new HashMap<>();
        Map<Edge, int[]> uses = new LinkedHashMap<>();
        List<Vec[]> faces = new ArrayList<>();
        for (int i = 0; i < indices.length; i += 3) {
            int a = welded[indices[i]];
            int b = welded[indices[i + 1]];
            int c = welded[indices[i + 2]];
            Vec[] face = {vertices.get(a), vertices.get(b), vertices.get(c)};
            boolean sliver = isSliver(face, WELD * size);
            if (a != b && b != c && c != a) {
                faces.add(face);
                count(sliver ? slivers : uses, a, b);
                count(sliver ? slivers : uses, b, c);
                count(sliver ? slivers : uses, c, a);
            }
        }
        // A triangle without area may close a crack, or may stray; it opens nothing.
        uses.keySet().removeAll(slivers.keySet());
        checkEdges(uses, vertices);
        checkVolume(faces.isEmpty() ? 0 : Solid.ofFaces(faces).volume(), THINNEST * size * size * size);
        return faces;
    }

    /** For each vertex, the first that lies within about the tolerance. */
    private static int[] weld(List<Vec> vertices, double tolerance) {
        Map<Cell, Integer> firsts = new HashMap<>();
        int[] welded = new int[vertices.size()];
        for (int i = 0; i < welded.length; i++) {
            Vec v = new Vec().set(vertices.get(i)).scale(1 / tolerance);
            Integer found = null;
            // The eight cells round the nearest corner hold all that lies within half a cell.
            for (int n = 0; n < 8 && found == null; n++) {
                found = firsts.get(new Cell(
                        Math.round(v.x) - (n & 1), Math.round(v.y) - (n >> 1 & 1), Math.round(v.z) - (n >> 2)));
            }
            welded[i] = found == null ? i : found;
            firsts.putIfAbsent(
                    new Cell((long) Math.floor(v.x), (long) Math.floor(v.y), (long) Math.floor(v.z)), welded[i]);
        }
        return welded;
    }

    private static boolean isSliver(Vec[] triangle, double width) {
        Vec one = new Vec().set(triangle[1]).sub(triangle[0]);
        Vec other = new Vec().set(triangle[2]).sub(triangle[0]);
        return new Vec().setCross(one, other).length() <= width * Math.max(one.length(), other.length());
    }

    private static void count(Map<Edge, int[]> uses, int from, int to) {
        uses.computeIfAbsent(new Edge(Math.min(from, to), Math.max(from, to)), edge -> new int[2])[from < to ? 0 : 1]++;
    }

    /** In a closed mesh each edge is run as often one way as the other. */
    private static void checkEdges(Map<Edge, int[]> uses, List<Vec> vertices) {
        uses.forEach((edge, runs) -> {
            if (runs[0] == runs[1]) {
                return;
            }
            String place = "the edge from " + text(vertices.get(edge.low)) + " to " + text(vertices.get(edge.high));
            throw new IllegalArgumentException(
                    (runs[0] + runs[1]) % 2 == 0
                            ? "the mesh is partly inside out but must be wound one way: the triangles at " + place
                                    + " face opposite ways; recalculate its normals to point outward"
                            : "the mesh is open but must be closed: " + place + " lacks a triangle on one side; fill "
                                    + "the hole (a boat needs a deck), or join the faces that only touch there");
        });
    }

    private static void checkVolume(double volume, double least) {
        if (volume < -least) {
            throw new IllegalArgumentException("the mesh is inside out but must be counter-clockwise from outside: "
                    + "swap two indices of each triangle (a mirrored axis does this)");
        }
        if (!(volume > least)) {
            throw new IllegalArgumentException("the mesh is flat but must be solid: give it a thickness");
        }
    }

    private static String text(Vec v) {
        return "(" + (float) v.x + ", " + (float) v.y + ", " + (float) v.z + ")";
    }
}
