package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.MeshDetail;
import dev.trochoid.water.gl.mesh.OutlineTable;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.River;
import java.util.List;

/** Draws a water's surface in one call: to the horizon, or on the mesh that the host chose for it. */
final class SurfacePass implements Pass {
    private static final Raster FROM_ABOVE = Raster.OPAQUE.withCull(Raster.Cull.BACK);

    private final EndlessMesh endless = new EndlessMesh();
    private final MeshBlock meshBlock = new MeshBlock();
    private final Mesh tile;
    private final Mesh shoredTile;

    SurfacePass(Device device) {
        tile = loadTile(device, 4);
        shoredTile = loadTile(device, 4, 4, 4);
    }

    private static Mesh loadTile(Device device, int... instanceFloats) {
        Mesh mesh = device.mesh(new int[] {VertexAttribute.POSITION.floats()}, instanceFloats);
        LoadedMesh.upload(EndlessMesh.TILE, List.of(VertexAttribute.POSITION), mesh);
        return mesh;
    }

    @Override
    public void draw(Frame frame, Body body) {
        draw(frame, body, body.isStylized() ? WaterProgram.STYLIZED : WaterProgram.SURFACE);
    }

    /** Draws the same triangles through any program that starts from {@code surface.vert}, into the chosen target. */
    void draw(Frame frame, Body body, WaterProgram program) {
        Patch patch = body.patch();
        River river = body.surface().water().river();
        if (river != null) {
            // A river reads none of it, but the program declares it.
            frame.device().bind(meshBlock);
            body.state(LoadedRiver.class, LoadedRiver::new).draw(frame, body, river, program);
        } else if (patch == null) {
            drawEndless(frame, body, program);
        } else {
            drawPatch(frame, body, patch, program);
        }
    }

    private void drawEndless(Frame frame, Body body, WaterProgram program) {
        Camera camera = frame.camera();
        boolean shored = body.surface().water().outline().hasShore();
        endless.setDetail(detail(frame, body.isStylized()));
        if (shored) {
            LoadedOutlines loaded = body.state(LoadedOutlines.class, LoadedOutlines::new);
            OutlineTable outlines = loaded.holding(body.company().waters());
            frame.device().bind("waterOutlines", loaded.texture());
            endless.update(body.surface(), outlines, camera);
            frame.features().add(Switch.OUTLINE);
        } else {
            endless.update(body.surface(), camera);
        }
        if (endless.tileCount() == 0) {
            return;
        }
        frame.device().bind(meshBlock.set(endless));
        if (program != WaterProgram.SURFACE || !DeferredSurface.suits(frame, body)) {
            drawTiles(frame, body, program, shored);
            return;
        }
        DeferredSurface deferred = frame.state(DeferredSurface.class, DeferredSurface::new);
        frame.device().expect(WaterProgram.SURFACE_SHADE, frame.features());
        boolean rasterised = TileRaster.suits(endless, camera);
        if (rasterised) {
            deferred.rasterise(frame, endless);
        } else {
            deferred.awaitMesh(frame);
            drawTiles(frame, body, WaterProgram.SURFACE_RESTS, shored);
        }
        deferred.finish(frame, rasterised);
    }

    private void drawTiles(Frame frame, Body body, WaterProgram program, boolean shored) {
        Camera camera = frame.camera();
        Device device = frame.device();
        device.use(program, frame.features());
        double clearance = camera.y() - body.level() - body.waves().verticalReach();
        boolean above = clearance > 0 && !frame.features().contains(Switch.UNDERWATER);
        device.setRaster(
                StylizedPass.raster(body, above && !shored && !camera.isOrthographic() ? FROM_ABOVE : Raster.OPAQUE));
        Mesh mesh = shored ? shoredTile : tile;
        mesh.setInstances(endless.tiles());
        mesh.draw(0, EndlessMesh.TILE.indexCount(), endless.tileCount());
    }

    private void drawPatch(Frame frame, Body body, Patch patch, WaterProgram program) {
        Mesh loaded = body.state(LoadedMesh.class, LoadedMesh::new).holding(patch.mesh());
        Device device = frame.device();
        device.bind(meshBlock.set(patch.mesh(), patch.x(), patch.z(), frame.camera()));
        frame.features().add(Switch.OWN_MESH);
        device.use(program, frame.features());
        device.setRaster(StylizedPass.raster(body, Raster.OPAQUE));
        loaded.draw(0, patch.mesh().indexCount(), 1);
    }

    private static MeshDetail detail(Frame frame, boolean stylized) {
        return switch (frame.quality()) {
            case LOW -> MeshDetail.LOW;
            case MEDIUM -> stylized ? MeshDetail.LOW : MeshDetail.MEDIUM;
            case HIGH -> MeshDetail.HIGH;
        };
    }
}
