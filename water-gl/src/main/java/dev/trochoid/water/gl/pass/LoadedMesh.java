package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.model.Buffers;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GPU's copy of the mesh that the host chose for one water. */
final class LoadedMesh implements State {
    private static final List<VertexAttribute> ATTRIBUTES = List.of(VertexAttribute.POSITION, VertexAttribute.WEIGHT);

    private final Mesh mesh;
    private @Nullable WaterMesh held;

    LoadedMesh(Device device) {
        mesh = device.mesh(ATTRIBUTES.stream().mapToInt(VertexAttribute::floats).toArray(), new int[0]);
    }

    Mesh holding(WaterMesh wanted) {
        if (!wanted.equals(held)) {
            held = null;
            upload(wanted, ATTRIBUTES, mesh);
            held = wanted;
        }
        return mesh;
    }

    static void upload(WaterMesh source, List<VertexAttribute> attributes, Mesh dest) {
        ByteBuffer bytes = Buffers.ofBytes(Float.BYTES * Math.max(source.floatCount(attributes), source.indexCount()));
        dest.setVertices(source.vertices(attributes, bytes.asFloatBuffer()).flip());
        dest.setIndices(
                source.vertexCount() <= WaterMesh.MAX_SHORT_INDEXED_VERTICES
                        ? source.indices(bytes.asShortBuffer()).flip()
                        : source.indices(bytes.asIntBuffer()).flip());
    }

    @Override
    public void close() {
        mesh.close();
    }
}
