package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Program.Access;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.program.SceneBlock;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import org.joml.Vector2d;
import org.joml.Vector3fc;

/**
 * Casts the sun through the waves on a square window ahead of the camera, and folds that into a tile which repeats
 * without a seam; see {@code caustics/fringe.glsl}.
 */
final class CausticsPass implements Pass {
    private static final int TEXELS_PER_CELL = 3;

    /** The cells by which the window is wider than the tile: half to blend the seam, and half for rays that stray. */
    private static final int SPARE_CELLS = 32;

    /** The cells along a work group of caustics/cast.comp, which divide those of a window, and where its sums start. */
    private static final int GROUP_CELLS = 8;

    private static final float SUMMED_DARK = 64;

    /** Metres below the surface at which the rays are caught: about where a breeze's ripples come to a focus. */
    private static final double DEPTH = 3.6;

    /** Metres that a pixel spans where it can show none of the pattern. */
    private static final double COARSEST_PIXEL = 0.5;

    /** The cells along the tile, and the metres between rays. */
    private record Detail(int cells, double cell) {
        int windowCells() {
            return cells + SPARE_CELLS;
        }
    }

    private static final Detail MEDIUM = new Detail(128, 0.065);
    private static final Detail HIGH = new Detail(288, 0.05);

    private final SceneBlock block;
    private final UnitGrid grid;
    private final Canvas cast;
    private final Canvas summed;
    private final Canvas map;
    /** The side of {@link #summed} while it is cleared for the next cast. */
    private int darkSide;

    /** Of the window, in metres from the camera. */
    private final Vector2d centre = new Vector2d();

    CausticsPass(Device device, SceneBlock block) {
        this.block = block;
        grid = new UnitGrid(device);
        cast = new Canvas(device, Format.R16F);
        summed = new Canvas(device, Format.R32F);
        map = new Canvas(
                device,
                Format.RGBA16F,
                spec -> TextureSpec.array(spec.format(), spec.width(), spec.height(), 1)
                        .withLevels(ComputeChores.MIP_LEVELS)
                        .withSampler(Sampler.LINEAR_REPEAT),
                false);
    }

    @Override
    public void draw(Frame frame, Body body) {
        Detail detail = frame.quality() == Quality.HIGH ? HIGH : MEDIUM;
        Camera camera = frame.camera();
        if (!isWanted(frame)) {
            return;
        }
        if (frame.features().contains(Switch.WAKES)) {
            frame.features().add(Switch.WAKE_CAUSTICS);
        }
        if (body.waves().significantHeight() == 0 || !placeWindow(camera, body, detail)) {
            return;
        }
        Device device = frame.device();
        double size = detail.cell * detail.cells;
        int side = TEXELS_PER_CELL * detail.cells;
        // The tile is fixed to the world, so that its mip levels do not crawl as the window moves.
        double cornerX = snapped(camera.x(), centre.x, size);
        double cornerZ = snapped(camera.z(), centre.y, size);
        device.bind(block.setCausticTile(cornerX, cornerZ, size, side, DEPTH));
        if (device.usesAtomics()) {
            castByCompute(frame, detail, side);
        } else {
            castByFragments(frame, detail, side);
        }
        device.dropNothing();
        device.bind("waterCausticMap", map.texture());
        frame.features().add(Switch.CAUSTICS);
        if (frame.quality() == Quality.HIGH) {
            frame.features().add(Switch.FACING);
        }
    }

    private void castByFragments(Frame frame, Detail detail, int side) {
        Device device = frame.device();
        int windowSide = TEXELS_PER_CELL * detail.windowCells();
        dropIfUnseen(frame);
        cast.sized(windowSide, windowSide).clear(0, 0, 0, 0);
        device.setRaster(Raster.ADDITIVE);
        showWindow(device.use(WaterProgram.CAUSTICS_CAST, frame.features()), detail);
        grid.draw(detail.windowCells());
        device.bind("waterCastLight", cast.texture());
        device.drawInto(map.sized(side, side));
        showWindow(device.use(WaterProgram.CAUSTICS_FRINGE), detail).set("waterCastDark", 0);
        device.drawFullscreen();
        map.texture().generateMipmaps();
    }

    private void castByCompute(Frame frame, Detail detail, int side) {
        Device device = frame.device();
        int windowSide = TEXELS_PER_CELL * detail.windowCells();
        if (darkSide != windowSide) {
            summed.sized(windowSide, windowSide);
            ComputeChores.fill(device, summed.texture(), SUMMED_DARK);
        }
        darkSide = 0;
        dropIfUnseen(frame);
        showWindow(device.use(WaterProgram.CAUSTICS_CAST_BY_COMPUTE, frame.features()), detail)
                .setImage(0, summed.texture(), 0, Access.BITS);
        device.dispatch(detail.windowCells() / GROUP_CELLS, detail.windowCells() / GROUP_CELLS, 1);
        device.bind("waterCastLight", summed.texture());
        map.sized(side, side);
        showWindow(device.use(WaterProgram.CAUSTICS_FRINGE_BY_COMPUTE), detail)
                .set("waterCastDark", SUMMED_DARK)
                .setImage(0, map.texture(), 0, Access.WRITE);
        device.dispatchOver(map.texture(), GROUP_CELLS);
        ComputeChores.makeMipmaps(device, map.texture(), 1);
        // Here it runs beside other work, and the next cast need not wait for it.
        ComputeChores.fill(device, summed.texture(), SUMMED_DARK);
        darkSide = windowSide;
    }

    /** Under water the map makes the light shafts too. */
    private static void dropIfUnseen(Frame frame) {
        if (!frame.features().contains(Switch.UNDERWATER)) {
            frame.scene().emptiness().dropIfEmpty();
        }
    }

    private Program showWindow(Program program, Detail detail) {
        int cells = detail.windowCells();
        return program.set("waterCastWindow", centre.x, centre.y, cells * detail.cell, cells);
    }

    private static boolean isWanted(Frame frame) {
        WaterView view = frame.view();
        boolean mayBeSeen =
                ScenePass.wants(frame, Effect.REFRACTION) || frame.features().contains(Switch.UNDERWATER);
        return mayBeSeen
                && frame.quality() != Quality.LOW
                && view.scene().isOn(Effect.CAUSTICS)
                && view.sunColour().lengthSquared() > 0;
    }

    /** Starts the window at the nearest water in view. Returns false if even there the pixels are too coarse. */
    private boolean placeWindow(Camera camera, Body body, Detail detail) {
        Vector3fc forward = camera.forward();
        double clearance = Math.max(camera.y() - body.levelNear(camera), 0);
        // Looking straight down, distances are divided by this and must stay finite.
        double level = Math.sqrt(forward.x() * forward.x() + forward.z() * forward.z()) + 1e-9;
        double down = Math.max(-forward.y(), 0);
        // Tangent of half the field of view; the distances below are along the water.
        double spread = 0.5 * camera.height() * (camera.pixelFootprint(1) - camera.pixelFootprint(0));
        double nearest = clearance * (level - spread * down) / (down + spread * level + 1e-6);
        double lookedAt = (clearance + DEPTH) * level / (down + 1e-6);
        double ahead = Math.min(nearest + 0.3 * detail.cell * detail.cells, lookedAt) / level;
        // By whole cells, so that the rays pass through the same points of the waves.
        centre.set(
                snapped(camera.x(), ahead * forward.x(), detail.cell),
                snapped(camera.z(), ahead * forward.z(), detail.cell));
        double reach = COARSEST_PIXEL / (camera.pixelFootprint(1) - camera.pixelFootprint(0) + 1e-9);
        return body.mayReach(camera.x(), camera.z(), reach)
                && camera.pixelFootprint(Math.max(clearance, nearest)) < COARSEST_PIXEL;
    }

    private static double snapped(double camera, double offset, double step) {
        return Math.rint((camera + offset) / step) * step - camera;
    }
}
