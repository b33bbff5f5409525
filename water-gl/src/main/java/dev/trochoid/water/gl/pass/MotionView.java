package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Program;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.view.Camera;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What motion vectors need to keep for one view: its last camera, its waters' offsets, and the host's target. */
final class MotionView implements State {
    private record Kept(Body body, OffsetHistory history) {}

    private final Device device;
    private final Texture hosts;
    private final List<Kept> kept = new ArrayList<>();
    private final Matrix4d earlierToViewport = new Matrix4d();
    private final Vector3d earlierEye = new Vector3d();
    private final Matrix4d matrix = new Matrix4d();
    private @Nullable Texture depth;
    private @Nullable Target target;
    private boolean hasEarlier;
    private boolean drawnInto;
    private long render;

    MotionView(Device device) {
        this.device = device;
        hosts = device.hostTexture(Sampler.NEAREST);
    }

    /** Counts this view's renders. */
    long render() {
        return render;
    }

    OffsetHistory historyOf(Body body) {
        for (int i = 0; i < kept.size(); i++) {
            if (kept.get(i).body.equals(body)) {
                return kept.get(i).history;
            }
        }
        kept.add(new Kept(body, new OffsetHistory(device)));
        return historyOf(body);
    }

    /** The host's texture, with a depth buffer that this render's waters share. */
    Target target(Camera camera, int texture) {
        device.point(hosts, "motion target", texture);
        if (target == null
                || depth == null
                || depth.spec().width() != camera.width()
                || depth.spec().height() != camera.height()) {
            closeTarget();
            depth = device.texture(TextureSpec.flat(Format.DEPTH32F, camera.width(), camera.height()));
            target = device.target(depth.image(0, 0), hosts.image(0, 0));
        }
        if (!drawnInto) {
            // The host may have made its texture anew, even under the same name.
            target.replaceColour(hosts);
            target.clearDepth(camera.farStoredDepth());
            drawnInto = true;
        }
        return target;
    }

    void describeEarlierCamera(Program program, Camera camera) {
        if (!hasEarlier) {
            keepCamera(camera);
        }
        Matrix4d m = earlierToViewport.translate(
                camera.x() - earlierEye.x, camera.y() - earlierEye.y, camera.z() - earlierEye.z, matrix);
        program.set("waterToEarlierX", m.m00(), m.m10(), m.m20(), m.m30())
                .set("waterToEarlierY", m.m01(), m.m11(), m.m21(), m.m31())
                .set("waterToEarlierW", m.m03(), m.m13(), m.m23(), m.m33());
    }

    /** Ends a render: keeps its camera, and forgets the waters that it did not draw. */
    void finish(Camera camera) {
        keepCamera(camera);
        for (int i = kept.size() - 1; i >= 0; i--) {
            if (kept.get(i).history.keptIn() != render) {
                kept.remove(i).history.close();
            }
        }
        drawnInto = false;
        render++;
    }

    private void keepCamera(Camera camera) {
        camera.preciseWindowToRelative().invert(earlierToViewport);
        earlierEye.set(camera.x(), camera.y(), camera.z());
        hasEarlier = true;
    }

    private void closeTarget() {
        if (target != null) {
            target.close();
            target = null;
        }
        if (depth != null) {
            depth.close();
            depth = null;
        }
    }

    /** Frees all, and starts afresh if it is used again. */
    @Override
    public void close() {
        closeTarget();
        while (!kept.isEmpty()) {
            kept.remove(kept.size() - 1).history.close();
        }
        hasEarlier = false;
    }
}
