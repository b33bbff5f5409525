package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Water from under the camera to the horizon, in one instanced draw call: copies of {@link #TILE}, finer near by,
 * fixed to the world's grid and culled to the view. {@code surface/endless.glsl} places their vertices.
 */
public final class EndlessMesh {
    /** The cells along each side of a tile. */
    public static final int TILE_CELLS = 8;

    /** The mesh to draw once for each tile. Its positions count cells from its middle. */
    public static final WaterMesh TILE = WaterMesh.grid(TILE_CELLS, TILE_CELLS, TILE_CELLS, TILE_CELLS);

    /** The bytes of a tile in {@link #tiles}: one {@code vec4}. */
    public static final int TILE_BYTES = 4 * Float.BYTES;

    /** The mesh ends where its edge is this many radians under the horizon for a 60° lens: 1/10 pixel in 4K. */
    private static final double HORIZON_GAP = 5e-5;

    private static final double TAN_HALF_STANDARD_LENS = 0.57735;
    private static final double GREATEST_ZOOM = 3;

    /** Splits tiles a little early, since the shader measures the same distances in floats. */
    private static final double SPLIT_MARGIN = 1.001;

    /** An orthographic camera that looks along the water is focused as if it looked down by this many radians. */
    private static final double LEAST_TILT = 1e-3;

    private final MeshLevels levels = new MeshLevels();
    private final Vector3d focus = new Vector3d();
    private final double[] anchorsX = new double[MeshLevels.COUNT];
    private final double[] anchorsZ = new double[MeshLevels.COUNT];
    private MeshDetail detail = MeshDetail.MEDIUM;
    private ByteBuffer tiles = allocate(4096);
    private int tileCount;
    private double bottom;
    private double top;
    private double sideways;
    private double horizon;

    /** A mesh of medium detail, with no tiles until {@link #update}. */
    public EndlessMesh() {}

    /** Sets the detail from the next update on. Default {@link MeshDetail#MEDIUM}. */
    public EndlessMesh setDetail(MeshDetail value) {
        detail = Objects.requireNonNull(value, "detail");
        return this;
    }

    /** Chooses the tiles for a camera. Allocates only when it needs more tiles than ever before, and over 4,096. */
    public EndlessMesh update(WaterSurface surface, Camera camera) {
        if (!camera.isPlaced()) {
            throw new IllegalStateException("The view has no camera: call WaterView.setCamera first");
        }
        WaveInstant waves = surface.waves();
        double height = surface.water().level() - camera.y();
        double reach = waves.verticalReach();
        double crest = Math.min(reach, waves.significantHeight());
        bottom = height - reach;
        top = height + reach;
        sideways = waves.sidewaysReach();

        Matrix4fc rays = camera.rays();
        // The half-height of the picture at a depth of 1 m, as a multiple of the standard lens's.
        double spread = Math.min(
                        Vector3d.length(rays.m00(), rays.m01(), rays.m02()),
                        Vector3d.length(rays.m10(), rays.m11(), rays.m12()))
                / TAN_HALF_STANDARD_LENS;
        double lens = camera.isOrthographic() ? 1 : Math.min(1, spread);
        if (camera.isOrthographic()) {
            focusOnMiddleOfPicture(camera, height, spread);
        } else {
            focus.set(0, Math.max(0, Math.abs(height) - crest), 0);
        }
        horizon = Math.max(1, Math.max(Math.abs(height) + crest, focus.y)) / (HORIZON_GAP * lens);
        // A longer lens sees fewer tiles; by the root of its power, the number of triangles stays about the same.
        double zoom = Math.min(GREATEST_ZOOM, Math.sqrt(1 / lens));
        levels.update(waves, detail, zoom, reach > 0 ? sideways * crest / reach : 0);
        anchor(camera.x() + focus.x, camera.z() + focus.z);
        collectTiles(camera);
        return this;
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

    private void collectTiles(Camera camera) {
        int root = 0;
        while (root < MeshLevels.COUNT - 1 && TILE_CELLS * MeshLevels.cellSize(root) < 2 * horizon) {
            root++;
        }
        tiles.clear();
        tileCount = 0;
        // The focus is within a tile of the anchor, so the four blocks of four about it reach a tile farther.
        for (int block = 0; block < 4; block++) {
            visitQuarters(camera, root, (block & 1) * 2 - 1, (block >> 1) * 2 - 1);
        }
    }

    /** Visits the four tiles about a corner, which is given in tiles from the level's anchor. The nearest is first. */
    private void visitQuarters(Camera camera, int level, int cornerX, int cornerZ) {
        double side = TILE_CELLS * MeshLevels.cellSize(level);
        int nearestX = anchorsX[level] + cornerX * side > 0 ? 1 : 0;
        int nearestZ = anchorsZ[level] + cornerZ * side > 0 ? 1 : 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            visit(camera, level, cornerX - (nearestX ^ (quarter & 1)), cornerZ - (nearestZ ^ (quarter >> 1)));
        }
    }

    private void visit(Camera camera, int level, int tileX, int tileZ) {
        double cell = MeshLevels.cellSize(level);
        double side = TILE_CELLS * cell;
        double minX = anchorsX[level] + tileX * side;
        double minZ = anchorsZ[level] + tileZ * side;
        double gapX = Math.max(0, Math.max(minX, -minX - side));
        double gapZ = Math.max(0, Math.max(minZ, -minZ - side));
        double distance = Math.sqrt(gapX * gapX + gapZ * gapZ + focus.y * focus.y);
        // Vertices slide toward -X and -Z, by less than a cell of the coarsest level that they reach.
        double slide = MeshLevels.cellSize(levelAt(distance + 2 * side, level) + 1) - cell;
        if (Math.max(gapX, gapZ) > horizon
                || !camera.maySee(
                        focus.x + minX - sideways - slide,
                        bottom,
                        focus.z + minZ - sideways - slide,
                        focus.x + minX + side + sideways,
                        top,
                        focus.z + minZ + side + sideways)) {
            return;
        }
        if (level > 0 && distance < SPLIT_MARGIN * levels.morphEnd(level - 1)) {
            int finerX = (int) Math.rint((minX - anchorsX[level - 1]) * 2 / side);
            int finerZ = (int) Math.rint((minZ - anchorsZ[level - 1]) * 2 / side);
            visitQuarters(camera, level - 1, finerX + 1, finerZ + 1);
        } else {
            add((tileX + 0.5f) * TILE_CELLS, (tileZ + 0.5f) * TILE_CELLS, level, (float) cell);
        }
    }

    private int levelAt(double distance, int finest) {
        int level = finest;
        while (level < MeshLevels.COUNT - 1 && distance >= levels.morphEnd(level)) {
            level++;
        }
        return level;
    }

    private void add(float middleX, float middleZ, int level, float cell) {
        if (!tiles.hasRemaining()) {
            tiles = allocate(2 * tileCount).put(tiles.flip());
        }
        tiles.putFloat(middleX).putFloat(middleZ).putFloat(level).putFloat(cell);
        tileCount++;
    }

    private static ByteBuffer allocate(int count) {
        return ByteBuffer.allocateDirect(count * TILE_BYTES).order(ByteOrder.nativeOrder());
    }

    /** The number of instances to draw; 0 when no water is in view. */
    public int tileCount() {
        return tileCount;
    }

    /** One {@code vec4} an instance, roughly nearest first, in a direct buffer that the next update reuses. */
    public ByteBuffer tiles() {
        return tiles.clear().limit(tileCount * TILE_BYTES);
    }

    /** The distances at which its levels change. */
    public MeshLevels levels() {
        return levels;
    }

    /** The point that detail is measured from: x and z in metres from the camera, y in metres from the waves. */
    public Vector3dc focus() {
        return focus;
    }

    /** The x of the grid point from which a level's tiles count their cells, in metres from the focus. */
    public double anchorX(int level) {
        return anchorsX[level];
    }

    /** The z of that point. */
    public double anchorZ(int level) {
        return anchorsZ[level];
    }
}
