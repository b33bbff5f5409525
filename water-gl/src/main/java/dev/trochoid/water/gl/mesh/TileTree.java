package dev.trochoid.water.gl.mesh;

import static dev.trochoid.water.gl.mesh.EndlessMesh.TILE_CELLS;

import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.ByteBuffer;
import org.joml.Vector2d;

/** Walks a quadtree down to the tiles that an {@link EndlessMesh} needs for each water, and lists them. */
final class TileTree {
    /** Splits tiles a little early, since the shader measures the same distances in floats. */
    private static final double SPLIT_MARGIN = 1.001;

    /** Stands for "no limit" in a float. */
    private static final double BOUNDLESS = 1e30;

    /** In place of a table's entry, for a tile that no shore crosses. */
    private static final int ALL_WATER = -1;

    private final EndlessMesh mesh;
    private ByteBuffer tiles = Buffers.ofBytes(4096 * EndlessMesh.TILE_BYTES);
    private int count;
    private int tileBytes = EndlessMesh.TILE_BYTES;
    private double firstHeight;
    private double reach;
    private double sideways;

    // Of the water being walked. Its box is in metres from the camera, and the margin takes in its rest points.
    private Outline outline = Outline.everywhere();
    private int entry;
    private double height;
    private double focusHeight;
    private double horizon;
    private double margin;

    TileTree(EndlessMesh mesh) {
        this.mesh = mesh;
    }

    /** Begins a list for waters with these waves. Levels are written as rises over {@code levelFromCamera}. */
    void start(WaveInstant waves, double levelFromCamera, int bytesEach) {
        reach = waves.verticalReach();
        sideways = waves.sidewaysReach();
        firstHeight = levelFromCamera;
        tileBytes = bytesEach;
        tiles.clear();
        count = 0;
    }

    /** Lists the tiles of one water, out to {@code range} metres from the focus. */
    void walk(Camera camera, Outline shore, int tableEntry, double levelFromCamera, double aboveWaves, double range) {
        outline = shore;
        entry = tableEntry;
        height = levelFromCamera;
        focusHeight = aboveWaves;
        margin = shore.isEndless() ? BOUNDLESS : sideways;
        double x = camera.x() + mesh.focus().x();
        double z = camera.z() + mesh.focus().z();
        double farthest =
                Math.max(Math.max(x - shore.minX(), shore.maxX() - x), Math.max(z - shore.minZ(), shore.maxZ() - z));
        // Vertices slide by a share of their distance, height included; the tiles must still cover the far shore.
        horizon = Math.min(range, 1.5 * (farthest + margin) + aboveWaves);
        int root = 0;
        while (root < MeshLevels.COUNT - 1 && TILE_CELLS * MeshLevels.cellSize(root) < 2 * horizon) {
            root++;
        }
        // The focus is within a tile of the anchor, so the four blocks of four about it reach a tile farther.
        for (int block = 0; block < 4; block++) {
            visitQuarters(camera, root, (block & 1) * 2 - 1, (block >> 1) * 2 - 1, shore.hasShore());
        }
    }

    /** Visits the four tiles about a corner, which is given in tiles from the level's anchor. The nearest is first. */
    private void visitQuarters(Camera camera, int level, int cornerX, int cornerZ, boolean nearShore) {
        double side = TILE_CELLS * MeshLevels.cellSize(level);
        int nearestX = mesh.anchorX(level) + cornerX * side > 0 ? 1 : 0;
        int nearestZ = mesh.anchorZ(level) + cornerZ * side > 0 ? 1 : 0;
        for (int i = 0; i < 4; i++) {
            visit(camera, level, cornerX - (nearestX ^ (i & 1)), cornerZ - (nearestZ ^ (i >> 1)), nearShore);
        }
    }

    private void visit(Camera camera, int level, int tileX, int tileZ, boolean parentNearShore) {
        double cell = MeshLevels.cellSize(level);
        double side = TILE_CELLS * cell;
        double minX = mesh.anchorX(level) + tileX * side;
        double minZ = mesh.anchorZ(level) + tileZ * side;
        double gapX = Math.max(0, Math.max(minX, -minX - side));
        double gapZ = Math.max(0, Math.max(minZ, -minZ - side));
        double distance = Math.sqrt(gapX * gapX + gapZ * gapZ + focusHeight * focusHeight);
        // Vertices slide toward -X and -Z, by less than a cell of the coarsest level that they reach.
        double slide = MeshLevels.cellSize(mesh.levels().levelAt(distance + 2 * side, level) + 1) - cell;
        double x = mesh.focus().x() + minX;
        double z = mesh.focus().z() + minZ;
        double lowX = Math.max(x - sideways - slide, outline.minX() - camera.x() - margin);
        double lowZ = Math.max(z - sideways - slide, outline.minZ() - camera.z() - margin);
        double highX = Math.min(x + side + sideways, outline.maxX() - camera.x() + margin);
        double highZ = Math.min(z + side + sideways, outline.maxZ() - camera.z() + margin);
        if (Math.max(gapX, gapZ) > horizon
                || lowX > highX
                || lowZ > highZ
                || !camera.maySee(lowX, height - reach, lowZ, highX, height + reach, highZ)) {
            return;
        }
        boolean nearShore = false;
        if (parentNearShore) {
            double middleX = camera.x() + (lowX + highX) / 2;
            double middleZ = camera.z() + (lowZ + highZ) / 2;
            double radius = Vector2d.length(highX - lowX, highZ - lowZ) / 2;
            nearShore = outline.hasShoreWithin(middleX, middleZ, radius);
            if (!nearShore && !outline.contains(middleX, middleZ)) {
                return;
            }
        }
        if (level > 0 && distance < SPLIT_MARGIN * mesh.levels().morphEnd(level - 1)) {
            int finerX = (int) Math.rint((minX - mesh.anchorX(level - 1)) * 2 / side);
            int finerZ = (int) Math.rint((minZ - mesh.anchorZ(level - 1)) * 2 / side);
            visitQuarters(camera, level - 1, finerX + 1, finerZ + 1, nearShore);
        } else {
            add(camera, level, tileX, tileZ, nearShore);
        }
    }

    private void add(Camera camera, int level, int tileX, int tileZ, boolean nearShore) {
        if (tiles.remaining() < tileBytes) {
            tiles = Buffers.ofBytes(2 * tiles.capacity()).put(tiles.flip());
        }
        put((tileX + 0.5) * TILE_CELLS, (tileZ + 0.5) * TILE_CELLS, level, MeshLevels.cellSize(level));
        if (tileBytes == EndlessMesh.OUTLINED_TILE_BYTES) {
            double x = camera.x();
            double z = camera.z();
            put(outline.minX() - x, outline.minZ() - z, outline.maxX() - x, outline.maxZ() - z);
            put(height - firstHeight, focusHeight, margin, nearShore ? entry : ALL_WATER);
        }
        count++;
    }

    private void put(double x, double y, double z, double w) {
        tiles.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }

    int count() {
        return count;
    }

    ByteBuffer tiles() {
        return tiles.clear().limit(count * tileBytes);
    }
}
