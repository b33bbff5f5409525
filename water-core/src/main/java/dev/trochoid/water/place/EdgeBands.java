package dev.trochoid.water.place;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** An outline's edges, sorted into equal bands along Z, so that a point is tested against a few of them only. */
final class EdgeBands {
    /** The fourth float of a circle's texel; no coordinate is so large. */
    private static final float CIRCLE_MARK = 1e30f;

    /** Long edges lie in many bands. Bands are widened until an edge lies in this many, on average. */
    private static final int MOST_COPIES = 8;

    final double minX;
    final double maxX;
    final double minZ;
    final double maxZ;

    private final Edge[][] bands;

    EdgeBands(List<Edge> edges) {
        minX = edges.stream().mapToDouble(Edge::minX).min().orElse(0);
        maxX = edges.stream().mapToDouble(Edge::maxX).max().orElse(0);
        minZ = edges.stream().mapToDouble(Edge::minZ).min().orElse(0);
        maxZ = edges.stream().mapToDouble(Edge::maxZ).max().orElse(0);
        double spans =
                edges.stream().mapToDouble(edge -> edge.maxZ() - edge.minZ()).sum();
        double fitting = MOST_COPIES * edges.size() * (maxZ - minZ) / spans;
        bands = new Edge[spans > 0 ? (int) Math.max(1, Math.min(edges.size() / 2.0, fitting)) : 1][];
        List<List<Edge>> lists = new ArrayList<>();
        for (int i = 0; i < bands.length; i++) {
            lists.add(new ArrayList<>());
        }
        // A shader finds the band in floats, so near a border it may take the neighbour.
        double slack = 1e-5 * (maxZ - minZ);
        for (Edge edge : edges) {
            for (int i = band(edge.minZ() - slack); i <= band(edge.maxZ() + slack); i++) {
                lists.get(i).add(edge);
            }
        }
        for (int i = 0; i < bands.length; i++) {
            bands[i] = lists.get(i).toArray(Edge[]::new);
        }
    }

    private int band(double z) {
        return Math.max(0, Math.min(bands.length - 1, (int) ((z - minZ) / (maxZ - minZ) * bands.length)));
    }

    /** Each band's edges. Two edges that meet share a band. */
    List<Edge[]> groups() {
        return List.of(bands);
    }

    /** Whether an odd number of rings enclose a point. */
    boolean encloses(double x, double z) {
        boolean odd = false;
        if (x >= minX && x <= maxX && z >= minZ && z <= maxZ) {
            for (Edge edge : bands[band(z)]) {
                odd ^= edge.flips(x, z);
            }
        }
        return odd;
    }

    int texels() {
        int count = 1 + bands.length;
        for (Edge[] band : bands) {
            count += band.length;
        }
        return count;
    }

    void write(boolean inverted, FloatBuffer dest) {
        dest.put((float) (maxX - minX))
                .put((float) (maxZ - minZ))
                .put(bands.length)
                .put(inverted ? 1 : 0);
        int first = 1 + bands.length;
        for (Edge[] band : bands) {
            dest.put(first).put(first + band.length).put(0).put(0);
            first += band.length;
        }
        for (Edge[] band : bands) {
            for (Edge edge : band) {
                if (edge instanceof Edge.Side side) {
                    put(side.fromX(), side.fromZ(), dest);
                    put(side.toX(), side.toZ(), dest);
                } else if (edge instanceof Edge.Circle circle) {
                    put(circle.x(), circle.z(), dest)
                            .put((float) circle.radius())
                            .put(CIRCLE_MARK);
                }
            }
        }
    }

    private FloatBuffer put(double x, double z, FloatBuffer dest) {
        return dest.put((float) (x - minX)).put((float) (z - minZ));
    }
}
