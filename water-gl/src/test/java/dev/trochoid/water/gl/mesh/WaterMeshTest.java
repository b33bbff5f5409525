package dev.trochoid.water.gl.mesh;

import static dev.trochoid.water.gl.mesh.VertexAttribute.POSITION;
import static dev.trochoid.water.gl.mesh.VertexAttribute.UV;
import static dev.trochoid.water.gl.mesh.VertexAttribute.WEIGHT;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.wave.SineWave;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class WaterMeshTest {
    @Test
    void aGridIsOneSheetThatFacesUpAndFillsItsRectangle() {
        for (int[] cells : new int[][] {{1, 1}, {7, 2}, {8, 8}, {9, 17}, {33, 5}}) {
            assertSheet(WaterMesh.grid(30, 12, cells[0], cells[1]), 30 * 12, 2 * (cells[0] + cells[1]));
        }
    }

    @Test
    void aDiscIsOneSheetThatFacesUpAndFillsItsPolygon() {
        for (double spacing : new double[] {100, 6, 4, 1.3, 0.25}) {
            WaterMesh disc = WaterMesh.disc(10, spacing);
            int sides = 6 * (int) Math.round(Math.sqrt(disc.indexCount() / 18.0));
            assertSheet(disc, sides * 50 * Math.sin(2 * Math.PI / sides), sides);
            assertTrue(disc.spacing() <= spacing);
        }
    }

    private static void assertSheet(WaterMesh mesh, double area, int rimEdges) {
        float[] xyz = floats(mesh, List.of(POSITION));
        IntBuffer indices = mesh.indices(IntBuffer.allocate(mesh.indexCount()));
        assertFalse(indices.hasRemaining());
        Set<List<Integer>> edges = new HashSet<>();
        double sum = 0;
        for (int i = 0; i < mesh.indexCount(); i++) {
            int a = 3 * indices.get(i);
            int b = 3 * indices.get(i - i % 3 + (i + 1) % 3);
            int c = 3 * indices.get(i - i % 3 + (i + 2) % 3);
            double up = (xyz[b + 2] - xyz[a + 2]) * (xyz[c] - xyz[a]) - (xyz[b] - xyz[a]) * (xyz[c + 2] - xyz[a + 2]);
            assertTrue(up > 0, "counter-clockwise from above");
            assertTrue(Math.hypot(xyz[b] - xyz[a], xyz[b + 2] - xyz[a + 2]) <= 1.4143 * mesh.spacing());
            assertTrue(edges.add(List.of(a, b)), "no edge is walked twice the same way");
            sum += up / 6;
        }
        assertEquals(area, sum, 1e-5 * area);
        assertEquals(
                mesh.vertexCount(), Arrays.stream(indices.array()).distinct().count());
        assertEquals(
                rimEdges,
                edges.stream()
                        .filter(edge -> !edges.contains(List.of(edge.get(1), edge.get(0))))
                        .count());
    }

    @Test
    void attributesAreInterleavedInTheOrderGiven() {
        WaterMesh mesh = WaterMesh.grid(4, 2, 1, 1).withWeights((x, z) -> x > 0 ? 1 : 0.25);
        float[] expected = {
            0, 0, 0.25f, -2, 0, -1, 1, 0, 1, 2, 0, -1,
            0, 1, 0.25f, -2, 0, 1, 1, 1, 1, 2, 0, 1
        };
        assertArrayEquals(expected, floats(mesh, List.of(UV, WEIGHT, POSITION)));
        assertArrayEquals(new float[] {1, 1, 1, 1}, floats(WaterMesh.grid(4, 2, 1, 1), List.of(WEIGHT)));
    }

    @Test
    void aDiscsUvsSpanItsBounds() {
        float[] values = floats(WaterMesh.disc(5, 1), List.of(POSITION, UV));
        for (int i = 0; i < values.length; i += 5) {
            assertEquals(0.5 + values[i] / 10, values[i + 3], 1e-6);
            assertEquals(0.5 + values[i + 2] / 10, values[i + 4], 1e-6);
        }
    }

    @Test
    void aPlansMeshHasThePlansSize() {
        GridPlan plan = GridPlan.covering(100, SineWave.ofLength(7));
        WaterMesh mesh = WaterMesh.grid(plan);
        assertEquals(plan.spacing(), mesh.spacing());
        assertEquals(plan.bytes(), 4L * (mesh.floatCount(List.of(POSITION)) + mesh.indexCount()));
        assertEquals(WaterMesh.grid(plan), mesh);
    }

    @Test
    void shortIndicesAreUnsignedAndStartAtTheBuffersPosition() {
        WaterMesh mesh = WaterMesh.grid(1, 1, 254, 256);
        assertEquals(WaterMesh.MAX_SHORT_INDEXED_VERTICES, mesh.vertexCount());
        IntBuffer ints = mesh.indices(IntBuffer.allocate(mesh.indexCount()));
        ShortBuffer shorts =
                mesh.indices(ShortBuffer.allocate(mesh.indexCount() + 3).position(3));
        for (int i = 0; i < mesh.indexCount(); i++) {
            assertEquals(ints.get(i), Short.toUnsignedInt(shorts.get(i + 3)));
        }
    }

    @Test
    void badInputIsRefusedByNameAndWritesNothing() {
        assertRefused("sizeX", () -> WaterMesh.grid(Double.NaN, 1, 1, 1));
        assertRefused("cellsZ", () -> WaterMesh.grid(1, 1, 1, 0));
        assertRefused("vertices", () -> WaterMesh.grid(1, 1, 65_535, 65_535));
        assertRefused("vertices", () -> WaterMesh.disc(1e7, Double.MIN_VALUE));
        assertRefused("spacing", () -> WaterMesh.disc(1, 0));
        assertRefused("weight", () -> WaterMesh.disc(2, 1).withWeights((x, z) -> x));
        assertRefused("IntBuffer", () -> WaterMesh.grid(1, 1, 255, 255).indices(ShortBuffer.allocate(1)));
        FloatBuffer small = FloatBuffer.allocate(11);
        assertRefused("at least 12", () -> WaterMesh.grid(1, 1, 1, 1).vertices(List.of(POSITION), small));
        assertEquals(FloatBuffer.allocate(11), small);
    }

    private static void assertRefused(String named, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(String.valueOf(message).contains(named), message);
    }

    private static float[] floats(WaterMesh mesh, List<VertexAttribute> attributes) {
        FloatBuffer dest = mesh.vertices(attributes, FloatBuffer.allocate(mesh.floatCount(attributes)));
        assertFalse(dest.hasRemaining());
        return dest.array();
    }
}
