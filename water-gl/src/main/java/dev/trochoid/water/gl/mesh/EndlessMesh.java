package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * Water from under the camera to the horizon, in one instanced draw call: copies of {@link #TILE}, finer near by,
 * fixed to the world's grid and culled to the view. {@code surface/endless.glsl} places their vertices.
 */
public final class EndlessMesh {
    /** The cells along each side of a tile. */
    public static final int TILE_CELLS = 8;

    /** The number of levels of detail. */
    public static final int LEVELS = MeshLevels.COUNT;

    /** The mesh to draw once for each tile. Its positions count cells from its middle. */
    public static final WaterMesh TILE = WaterMesh.grid(TILE_CELLS, TILE_CELLS, TILE_CELLS, TILE_CELLS);

    /** The bytes of a tile in {@link #tiles}: one {@code vec4}. */
    public static final int TILE_BYTES = 4 * Float.BYTES;

    /** The bytes of a tile after {@link #update(WaterSurface, OutlineTable, Camera)}: three {@code vec4}s. */
    public static final int OUTLINED_TILE_BYTES = 3 * TILE_BYTES;

    /** The mesh ends where its edge is this many radians under the horizon for a 60° lens: 1/10 pixel in 4K. */
    private static final double HORIZON_GAP = 5e-5;

    private static final double TAN_HALF_STANDARD_LENS = 0.57735;
    private static final double GREATEST_ZOOM = 3;

    /** An orthographic camera that looks along the water is focused as if it looked down by this many radians. */
    private static final double LEAST_TILT = 1e-3;

    private final MeshLevels levels = new MeshLevels();
    private final Vector3d focus = new Vector3d();
    private final double[] anchorsX = new double[MeshLevels.COUNT];
    private final double[] anchorsZ = new double[MeshLevels.COUNT];
    private final TileTree tree = new TileTree(this);
    private MeshDetail detail = MeshDetail.MEDIUM;
    private double crest;
    private double lens;

    /** A mesh of medium detail, with no tiles until {@link #update}. */
    public EndlessMesh() {}

    /** Sets the detail from the next update on. Default {@link MeshDetail#MEDIUM}. */
    public EndlessMesh setDetail(MeshDetail value) {
        detail = Objects.requireNonNull(value, "detail");
        return this;
    }

    /**
     * Chooses the tiles for a camera, whatever the water's outline. Allocates only when it needs more tiles than ever
     * before.
     */
    public EndlessMesh update(WaterSurface surface, Camera camera) {
        start(surface, camera, TILE_BYTES);
        walk(camera, surface.water().level(), Outline.everywhere(), 0);
        return this;
    }

    /**
     * Chooses tiles inside the outlines of waters, each at its own level, for shaders with {@code Feature.OUTLINE}.
     *
     * @param surface gives the waves of them all; the same one goes to {@code WavesBlock}
     */
    public EndlessMesh update(WaterSurface surface, OutlineTable outlines, Camera camera) {
        start(surface, camera, OUTLINED_TILE_BYTES);
        for (int i = 0; i < outlines.count(); i++) {
            walk(camera, outlines.water(i).level(), outlines.water(i).outline(), outlines.entry(i));
        }
        return this;
    }

    private void walk(Camera camera, double level, Outline outline, int entry) {
        double height = level - camera.y();
        double aboveWaves = camera.isOrthographic() ? focus.y : aboveWaves(height);
        double horizon = Math.max(1, Math.max(Math.abs(height) + crest, aboveWaves)) / (HORIZON_GAP * lens);
        tree.walk(camera, outline, entry, height, aboveWaves, horizon);
    }

    private double aboveWaves(double height) {
        return Math.max(0, Math.abs(height) - crest);
    }

    private void start(WaterSurface surface, Camera camera, int tileBytes) {
        camera.requirePlaced();
        WaveInstant waves = surface.waves();
        double height = surface.water().level() - camera.y();
        double reach = waves.verticalReach();
        crest = Math.min(reach, waves.significantHeight());

        Matrix4fc rays = camera.rays();
        // The half-height of the picture at a depth of 1 m, as a multiple of the standard lens's.
        double spread = Math.min(
                        Vector3d.length(rays.m00(), rays.m01(), rays.m02()),
                        Vector3d.length(rays.m10(), rays.m11(), rays.m12()))
                / TAN_HALF_STANDARD_LENS;
        lens = camera.isOrthographic() ? 1 : Math.min(1, spread);
        if (camera.isOrthographic()) {
            focusOnMiddleOfPicture(camera, height, spread);
        } else {
            focus.set(0, aboveWaves(height), 0);
        }
        // A longer lens sees fewer tiles; by the root of its power, the number of triangles stays about the same.
        double zoom = Math.min(GREATEST_ZOOM, Math.sqrt(1 / lens));
        levels.update(waves, detail, zoom, reach > 0 ? waves.sidewaysReach() * crest / reach : 0);
        anchor(camera.x() + focus.x, camera.z() + focus.z);
        tree.start(waves, height, tileBytes);
    }

    /** Parallel rays have no eye, so detail follows a standard lens that would show as much. */
    private void focusOnMiddleOfPicture(Camera camera, double height, double distance) {
        Matrix4fc rays = camera.rays();
        double tilt = Math.copySign(
                Math.max(LEAST_TILT, Math.abs(camera.forward().y())),
                camera.forward().y());
        double depth = (height - rays.m31()) / tilt;
        focus.set(rays.m30() + depth * rays.m20(), distance, rays.m32() + depth * rays.m22());
    }

    private void anchor(double worldX, double worldZ) {
        for (int level = 0; level < MeshLevels.COUNT; level++) {
            // A corner of the parent's tiles, so that tiles nest and cells keep their parity.
            double step = 2 * TILE_CELLS * MeshLevels.cellSize(level);
            anchorsX[level] = Math.rint(worldX / step) * step - worldX;
            anchorsZ[level] = Math.rint(worldZ / step) * step - worldZ;
        }
    }

    /** The number of instances to draw; 0 when no water is in view. */
    public int tileCount() {
        return tree.count();
    }

    /** The instances, roughly nearest first, in a direct buffer that the next update reuses. */
    public ByteBuffer tiles() {
        return tree.tiles();
    }

    /** The side of the cells nearest to the {@link #focus}, in metres. */
    public double nearestCellSize() {
        return MeshLevels.cellSize(levels.levelAt(focus.y, 0));
    }

    /** The point that detail is measured from: x and z in metres from the camera, y in metres from the waves. */
    public Vector3dc focus() {
        return focus;
    }

    /**
     * Writes a level as of the last update, and returns {@code dest}. In x and y: the x and z of the grid point from which
     * its tiles count their cells. In z and w: the distances between which it turns into the next level, negative if it
     * is not in use. All are metres from the {@link #focus}.
     *
     * @param index from 0, whose cells are 1/32 m, to {@link #LEVELS} - 1; each doubles the cells
     */
    public Vector4d level(int index, Vector4d dest) {
        Check.range("index", index, 0, LEVELS - 1, "count from the finest");
        return dest.set(anchorsX[index], anchorsZ[index], levels.morphStart(index), levels.morphEnd(index));
    }

    MeshLevels levels() {
        return levels;
    }

    double anchorX(int level) {
        return anchorsX[level];
    }

    double anchorZ(int level) {
        return anchorsZ[level];
    }
}
