package dev.trochoid.water.gl.parts;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.MeshDetail;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Looks at the endless mesh's own triangles, as the vertex shader places them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EndlessMeshTest {
    private static final Waves SEA = SeaState.beaufort(5).asGerstner(16);

    private final HeadlessContext context = HeadlessContext.open();
    private final OffscreenTarget target = new OffscreenTarget(context, 1, 1, TargetFormat.DISPLAY);
    private final RawProgram program = new RawProgram(UniformStyle.BLOCKS, Set.of())
            .stage(GL_VERTEX_SHADER, """
                    layout(location = 0) in vec3 corner;
                    layout(location = 1) in vec4 tile;
                    out vec3 restAndCell;
                    void main() {
                        WaterMeshPoint point = waterEndlessPoint(corner.xz, tile);
                        restAndCell = vec3(point.rest, point.cellSize);
                    }""", "surface/endless.glsl")
            .link("restAndCell");

    /** Metres from the camera, and the cell size by which waves are filtered there. */
    private record Vertex(float x, float z, float cell) {}

    private record Edge(Vertex from, Vertex to) {}

    @AfterAll
    void close() {
        target.close();
        context.close();
    }

    @Test
    void everyEdgeInViewIsSharedBitForBitAndNoTriangleIsFlipped() {
        Random random = new Random(1);
        List<Waves> seas = List.of(SEA, Waves.of(), SineWave.ofLength(0.3).withAmplitude(0.01));
        for (int trial = 0; trial < 6; trial++) {
            double height = 0.5 * Math.pow(20_000, trial % 4 / 3.0);
            double x = Shots.FAR_OUT * random.nextGaussian();
            Camera camera =
                    Shots.view(x, height, -x / 7, 360 * random.nextDouble(), 25).camera();
            WaterSurface surface = Shots.surface(seas.get(trial % 3), 0);
            Vertex[] corners =
                    corners(new EndlessMesh().setDetail(MeshDetail.LOW).update(surface, camera));
            Set<Edge> edges = new HashSet<>();
            for (int i = 0; i < corners.length; i += 3) {
                if (!collapsed(corners, i)) {
                    assertTrue(area(corners[i], corners[i + 1], corners[i + 2])
                            >= -1e-3 * corners[i].cell * corners[i].cell);
                    for (int side = 0; side < 3; side++) {
                        assertTrue(edges.add(new Edge(corners[i + side], corners[i + (side + 1) % 3])));
                    }
                }
            }
            assertTrue(edges.size() > 1000);
            for (Edge edge : edges) {
                Vertex at = edge.from;
                boolean inView = camera.maySee(at.x, -height, at.z, at.x, -height, at.z);
                if (inView && Math.hypot(at.x, at.z) < 1e4 * height) {
                    assertTrue(edges.contains(new Edge(edge.to, edge.from)), "trial " + trial + ": open " + edge);
                }
            }
        }
    }

    private static boolean collapsed(Vertex[] corners, int first) {
        return corners[first].equals(corners[first + 1])
                || corners[first + 1].equals(corners[first + 2])
                || corners[first + 2].equals(corners[first]);
    }

    private static double area(Vertex a, Vertex b, Vertex c) {
        return ((double) b.z - a.z) * ((double) c.x - a.x) - ((double) b.x - a.x) * ((double) c.z - a.z);
    }

    @Test
    void nearVerticesKeepTheirWorldPlacesAsTheCameraSlidesByTenthsOfACell() {
        WaterSurface surface = Shots.surface(SEA, 0);
        Set<Vector2d> first = Set.of();
        for (int step = 0; step <= 12; step++) {
            // Crosses x = 1,000,000, where the grids of the finer levels all snap.
            double x = Shots.FAR_OUT - 0.05 + step * 0.0125;
            Camera camera = Shots.view(x, 3, 0, 0, 90).camera();
            Set<Vector2d> places = new HashSet<>();
            for (Vertex vertex : corners(new EndlessMesh().update(surface, camera))) {
                Vector2d place = new Vector2d(x - Shots.FAR_OUT + vertex.x, vertex.z)
                        .mul(1e5)
                        .round();
                if (place.length() < 1.51e5) {
                    places.add(place.add(0, 0));
                }
            }
            assertTrue(places.size() > 100);
            first = step == 0 ? places : first;
            assertEquals(first, places);
        }
    }

    @Test
    void levelsChangeSmoothlyAsTheWavesGrow() {
        Camera camera = Shots.view(0, 2, 0, 0, 10).camera();
        double[] before = new double[EndlessMesh.LEVELS];
        for (int step = 0; step <= 2000; step++) {
            Waves wave = GerstnerWave.ofLength(12).withSteepness(0.8 * Math.pow(0.997, 2000 - step));
            EndlessMesh mesh = new EndlessMesh().update(Shots.surface(wave, 0), camera);
            for (int level = 0; level < EndlessMesh.LEVELS - 1; level++) {
                double end = Math.max(0, mesh.level(level, new Vector4d()).w);
                if (step > 0) {
                    assertEquals(before[level], end, 0.15 + 0.01 * 80 * Math.scalb(1.0 / 32, level));
                }
                before[level] = end;
            }
        }
    }

    @Test
    void nearCellsAreAboutThoseThatGridPlanAsksFor() {
        Camera camera = Shots.view(0, 1, 0, 0, 30).camera();
        for (double wavelength : new double[] {10, 17, 30, 55, 100}) {
            Waves wave = GerstnerWave.ofLength(wavelength).withSteepness(0.3);
            double planned = GridPlan.withinTolerance(500, wave, 0.005).spacing();
            for (Vertex vertex : corners(new EndlessMesh().update(Shots.surface(wave, 0), camera))) {
                if (Math.hypot(vertex.x, vertex.z) < 10) {
                    assertTrue(vertex.cell <= planned && vertex.cell > planned / 4, vertex + " for " + planned);
                }
            }
        }
    }

    @Test
    void tilesOutOfViewAreCulledButNotThoseThatWavesCarryIntoIt() {
        WaterSurface surface =
                Shots.surface(GerstnerWave.ofLength(100).withSteepness(0.6).withPhase(0.7), 0);
        // Boxes are tested plane by plane, which lets a few huge tiles through.
        assertTrue(new EndlessMesh()
                        .update(surface, Shots.view(0, 20, 0, 0, -60).camera())
                        .tileCount()
                < 8);

        Camera camera = Shots.view(0, 12, 0, Shots.turned(70, 60), Shots.lens(10, 0.1, 100))
                .camera();
        Vertex[] corners = corners(new EndlessMesh().update(surface, camera));
        int seen = 0;
        for (float x = -30; x < 30; x += 0.25f) {
            for (float z = -30; z < 30; z += 0.25f) {
                Vector3f at = surface.displacement(x, z, new Vector3f()).add(x, -12, z);
                if (camera.maySee(at.x, at.y, at.z, at.x, at.y, at.z)) {
                    seen++;
                    assertTrue(covers(corners, new Vertex(x, z, 0)), x + ", " + z);
                }
            }
        }
        assertTrue(seen > 10);
    }

    private static boolean covers(Vertex[] corners, Vertex point) {
        for (int i = 0; i < corners.length; i += 3) {
            if (!collapsed(corners, i)
                    && area(corners[i], corners[i + 1], point) >= 0
                    && area(corners[i + 1], corners[i + 2], point) >= 0
                    && area(corners[i + 2], corners[i], point) >= 0) {
                return true;
            }
        }
        return false;
    }

    @Test
    void extremeCamerasAndWavesGiveABoundedMesh() {
        Waves ripples = SineWave.ofLength(0.01).withAmplitude(0.001);
        List<Waves> seas = List.of(
                SEA, ripples, Waves.of(ripples, GerstnerWave.ofLength(1e5).withSteepness(0.5)));
        for (Waves waves : seas) {
            for (double far : new double[] {0, -3, 1e9, 1e18, 1e30, -1e30}) {
                for (double degrees : new double[] {0.01, 60, 179}) {
                    Camera camera = Shots.view(far, far, 0, Shots.turned(0, 5), Shots.lens(degrees, 0.1, 10))
                            .camera();
                    EndlessMesh mesh = new EndlessMesh().update(Shots.surface(waves, 0), camera);
                    assertTrue(mesh.tileCount() < 30_000, mesh.tileCount() + " tiles for " + waves + " at " + far);
                }
            }
        }
        // The shader's walk through the levels must end even where distances overflow a float.
        EndlessMesh mesh = new EndlessMesh()
                .update(Shots.surface(SEA, 0), Shots.view(0, 1e30, 0, 0, 90).camera());
        assertTrue(corners(mesh).length > 0);
    }

    @Test
    void aViewWithNoCameraIsRefused() {
        WaterSurface surface = Shots.surface(SEA, 0);
        assertThrows(IllegalStateException.class, () -> new EndlessMesh().update(surface, new WaterView().camera()));
    }

    private Vertex[] corners(EndlessMesh mesh) {
        program.set(new MeshBlock().set(mesh));
        float[] values = RawProgram.capture(mesh, 3);
        Vertex[] corners = new Vertex[values.length / 3];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Vertex(values[3 * i], values[3 * i + 1], values[3 * i + 2]);
        }
        return corners;
    }
}
