package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.mesh.RiverMesh;
import dev.trochoid.water.gl.model.Buffers;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.place.River;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The GPU's copy of one water's river. */
final class LoadedRiver implements State {
    /** Its ends fade into the waters that were drawn before it. */
    private static final Raster FADING =
            new Raster(Raster.Depth.TEST_AND_WRITE, Raster.Blend.PREMULTIPLIED, Raster.Cull.NONE);

    private final Mesh mesh;
    private @Nullable RiverMesh held;

    LoadedRiver(Device device) {
        mesh = device.mesh(new int[] {4, 4, 4}, new int[0]);
    }

    /** Draws each stretch that is in view. */
    void draw(Frame frame, Body body, River river, WaterProgram program) {
        RiverMesh source = holding(river);
        Camera camera = frame.camera();
        int from = source.nextSeen(0, body.surface(), camera);
        if (from == source.indexCount()) {
            return;
        }
        frame.features().add(Switch.RIVER);
        frame.device().use(program, frame.features());
        boolean shaded = program == WaterProgram.SURFACE || program == WaterProgram.STYLIZED;
        frame.device().setRaster(StylizedPass.raster(body, shaded ? FADING : Raster.OPAQUE));
        while (from < source.indexCount()) {
            int to = source.nextHidden(from, body.surface(), camera);
            mesh.draw(from, to - from, 1);
            from = source.nextSeen(to, body.surface(), camera);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing equal rivers in every frame would be slow, and allocate.
    private RiverMesh holding(River river) {
        if (held == null || held.river() != river) {
            held = null;
            RiverMesh source = new RiverMesh(river);
            ByteBuffer bytes = Buffers.ofBytes(Float.BYTES * RiverMesh.VERTEX_FLOATS * source.vertexCount());
            mesh.setVertices(source.vertices(bytes.asFloatBuffer()).flip());
            mesh.setIndices(source.indices(bytes.asIntBuffer()).flip());
            held = source;
        }
        return held;
    }

    @Override
    public void close() {
        mesh.close();
    }
}
