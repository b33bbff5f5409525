package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Occlusion;
import dev.trochoid.water.gl.device.Raster;
import dev.trochoid.water.gl.program.WaterProgram;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a view shows nothing but sky, so that the work on the scene can be left out. The CPU hears the
 * answer frames late, and uses it only to choose when to ask. The GPU acts on it in the same frame.
 */
final class Emptiness implements State {
    /** A scene that had something in it is asked again after this many frames. */
    private static final int PATIENCE = 32;

    private final Device device;
    private final Occlusion survey;
    private final Occlusion guard;
    private boolean surveying;
    private boolean wasEmpty;
    private int framesToWait;
    private boolean certain;
    private @Nullable Occlusion asked;

    Emptiness(Device device) {
        this.device = device;
        survey = device.occlusion();
        guard = device.occlusion();
    }

    /** Once a frame, before any water is drawn. */
    void look(Frame frame) {
        certain = false;
        asked = null;
        if (surveying && survey.isAnswered()) {
            surveying = false;
            wasEmpty = !survey.anyPassed();
        }
        boolean due = device.drawsOnCpu() || wasEmpty || (!surveying && --framesToWait < 0);
        if (!due || !isMeaningful(frame) || !device.mayAskOcclusion()) {
            return;
        }
        Occlusion query = surveying ? guard : survey;
        device.setRaster(Raster.FARTHER_UNSEEN);
        device.use(WaterProgram.FAR_PLANE).set("waterFarDevice", frame.camera().farDeviceDepth());
        query.drawFullscreen();
        device.drawIntoHost();
        if (device.drawsOnCpu()) {
            // There is no second processor to leave idle, and such a driver skips no branch of a shader.
            certain = !query.anyPassed();
        } else {
            surveying = true;
            framesToWait = PATIENCE;
            asked = wasEmpty ? query : null;
        }
    }

    /** The target must hold the scene's depth, with a far plane that every format stores exactly. */
    private static boolean isMeaningful(Frame frame) {
        float far = frame.camera().farStoredDepth();
        return frame.view().sceneDepthTexture() == 0 && (far == 0 || far == 1);
    }

    /** Whether the CPU knows that the scene is empty. */
    boolean isCertain() {
        return certain;
    }

    /** Lets the GPU drop the work up to {@link Device#dropNothing} if the scene is empty. */
    void dropIfEmpty() {
        if (asked != null) {
            asked.dropUnlessAnyPassed();
        }
    }

    /** Whether {@link #dropIfEmpty} does anything in this frame. */
    boolean mayDrop() {
        return asked != null;
    }

    @Override
    public void close() {
        survey.close();
        guard.close();
    }
}
