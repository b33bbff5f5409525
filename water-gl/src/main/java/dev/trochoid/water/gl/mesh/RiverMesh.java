package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.model.Coarse;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverGrid;
import dev.trochoid.water.place.RiverSample;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The triangles of a river, from its source to its mouth, for {@code flow/river.glsl}. A vertex is three {@code vec4}s:
 *
 * <ol>
 *   <li>x and z from the least corner of the river's outline, as multiples of 64 m and then what is left;
 *   <li>the rise above the mouth, its slope along X and Z, and the size of a cell;
 *   <li>the current along X and Z, the white water, and the distance from the nearer end in lengths of its fade.
 * </ol>
 */
public final class RiverMesh {
    /** The floats of a vertex. */
    public static final int VERTEX_FLOATS = 12;

    /** Strips between ribs that are culled together. */
    private static final int REACH_STRIPS = 32;

    private final River river;
    private final RiverGrid grid;

    /** For each reach, the least x, rise and z, then the greatest. */
    private final double[] boxes;

    /** Does no GL work, and holds only a box for each stretch of the river. */
    public RiverMesh(River river) {
        this.river = river;
        grid = river.grid();
        boxes = new double[6 * ((grid.ribCount() - 2) / REACH_STRIPS + 1)];
        RiverSample node = new RiverSample();
        for (int at = 0, first = 0; at < boxes.length; at += 6, first += REACH_STRIPS) {
            Arrays.fill(boxes, at, at + 3, Double.POSITIVE_INFINITY);
            Arrays.fill(boxes, at + 3, at + 6, Double.NEGATIVE_INFINITY);
            for (int rib = first; rib <= Math.min(first + REACH_STRIPS, grid.ribCount() - 1); rib++) {
                for (int lane = 0; lane <= grid.laneCount(); lane++) {
                    grid.node(rib, lane, node);
                    widen(at, node.x());
                    widen(at + 1, node.rise());
                    widen(at + 2, node.z());
                }
            }
        }
    }

    private void widen(int at, double value) {
        boxes[at] = Math.min(boxes[at], value);
        boxes[at + 3] = Math.max(boxes[at + 3], value);
    }

    /** The river that it was made for. */
    public River river() {
        return river;
    }

    /** One for each node of the river's grid. */
    public int vertexCount() {
        return grid.ribCount() * (grid.laneCount() + 1);
    }

    /** Three a triangle. */
    public int indexCount() {
        return 6 * (grid.ribCount() - 1) * grid.laneCount();
    }

    /** Puts {@link #VERTEX_FLOATS} for each vertex. */
    public FloatBuffer vertices(FloatBuffer dest) {
        Check.range(
                "dest.remaining()",
                dest.remaining(),
                VERTEX_FLOATS * vertexCount(),
                Integer.MAX_VALUE,
                "allow 12 floats a vertex");
        RiverSample node = new RiverSample();
        // An end fades over the river's width there.
        double sourceFade = Math.min(river.length() / 4, grid.node(0, 0, node).width());
        double mouthFade = Math.min(
                river.length() / 4, grid.node(grid.ribCount() - 1, 0, node).width());
        for (int rib = 0; rib < grid.ribCount(); rib++) {
            double before = grid.node(Math.max(0, rib - 1), 0, node).along();
            double ribSpacing =
                    (grid.node(Math.min(grid.ribCount() - 1, rib + 1), 0, node).along() - before) / 2;
            for (int lane = 0; lane <= grid.laneCount(); lane++) {
                grid.node(rib, lane, node);
                double x = node.x() - river.outline().minX();
                double z = node.z() - river.outline().minZ();
                double fromEnd = Math.min(node.along() / sourceFade, (river.length() - node.along()) / mouthFade);
                // It fades as a tongue, or its sides would show where the banks have sunk under the other water.
                double cut = 0.7 * node.across() * node.across();
                fromEnd = Math.min(fromEnd, (fromEnd - cut) / (1 - cut));
                put(dest, Coarse.of(x), Coarse.of(z), x - Coarse.of(x), z - Coarse.of(z));
                put(
                        dest,
                        node.rise(),
                        node.slopeX(),
                        node.slopeZ(),
                        Math.max(ribSpacing, node.width() / grid.laneCount()));
                put(dest, node.currentX(), node.currentZ(), node.whiteWater(), fromEnd);
            }
        }
        return dest;
    }

    private static void put(FloatBuffer dest, double x, double y, double z, double w) {
        dest.put((float) x).put((float) y).put((float) z).put((float) w);
    }

    /** Puts the indices, counter-clockwise seen from above. */
    public IntBuffer indices(IntBuffer dest) {
        Check.range("dest.remaining()", dest.remaining(), indexCount(), Integer.MAX_VALUE, "allow indexCount()");
        int row = grid.laneCount() + 1;
        for (int corner = 0; corner < vertexCount() - row; corner++) {
            if (corner % row < row - 1) {
                dest.put(corner).put(corner + 1).put(corner + row + 1);
                dest.put(corner).put(corner + row + 1).put(corner + row);
            }
        }
        return dest;
    }

    /**
     * The first index of the next stretch that a camera may see, or {@link #indexCount} if there is none. Draw from it
     * up to {@link #nextHidden}.
     *
     * @param from 0, or an answer of {@link #nextHidden}
     * @param surface that of the river's water
     */
    public int nextSeen(int from, WaterSurface surface, Camera camera) {
        return nextStretch(from, true, surface, camera);
    }

    /** As {@link #nextSeen}, for a stretch that the camera cannot see. */
    public int nextHidden(int from, WaterSurface surface, Camera camera) {
        return nextStretch(from, false, surface, camera);
    }

    private int nextStretch(int from, boolean seen, WaterSurface surface, Camera camera) {
        Check.range("from", from, 0, indexCount(), "start at 0");
        double level = surface.water().level();
        double reach = surface.waves().verticalReach();
        int each = 6 * REACH_STRIPS * grid.laneCount();
        for (int index = from; index < indexCount(); index += each) {
            int at = 6 * (index / each);
            double y = level - camera.y();
            if (seen
                    == camera.maySee(
                            boxes[at] - camera.x(),
                            boxes[at + 1] + y - reach,
                            boxes[at + 2] - camera.z(),
                            boxes[at + 3] - camera.x(),
                            boxes[at + 4] + y + reach,
                            boxes[at + 5] - camera.z())) {
                return index;
            }
        }
        return indexCount();
    }
}
