package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.SceneCopy;

/**
 * Binds one view's scene as {@code waterSceneColour} and {@code waterSceneDepth}. The first call of a frame copies what
 * the host did not hand in; a frame without a call copies nothing. Texels line up with {@code gl_FragCoord}, colours are
 * encoded as the output is, and a buffer that the target lacks is one texel: black, or the far plane.
 */
public final class SceneImages implements State {
    private final Frame frame;
    private final SceneCopy colour;
    private final SceneCopy depth;
    private boolean looked;
    private boolean depthBound;
    private boolean solidsBound;
    private boolean colourBound;

    SceneImages(Frame frame) {
        this.frame = frame;
        colour = SceneCopy.ofColour(frame.device());
        depth = SceneCopy.ofDepth(frame.device());
    }

    void startFrame() {
        looked = false;
        depthBound = false;
        solidsBound = false;
        colourBound = false;
    }

    /** Binds both. */
    public void bind() {
        bindDepth();
        if (!colourBound) {
            copy("waterSceneColour", colour, frame.view().sceneColourTexture(), 0);
            colourBound = true;
        }
    }

    /** Binds both, for what reads no colour on the far plane. */
    void bindSolids() {
        if (!solidsBound && !colourBound) {
            bindDepth();
            emptiness().dropIfEmpty();
            bind();
            frame.device().dropNothing();
            solidsBound = true;
            colourBound = !emptiness().mayDrop();
        }
    }

    void bindDepth() {
        if (!depthBound) {
            copy(
                    "waterSceneDepth",
                    depth,
                    frame.view().sceneDepthTexture(),
                    frame.camera().farStoredDepth());
            depthBound = true;
        }
    }

    private void copy(String sampler, SceneCopy copy, int hostsTexture, float ifMissing) {
        Device device = frame.device();
        frame.time("scene copy");
        device.bind(sampler, copy.take(hostsTexture, ifMissing));
        frame.timePass();
    }

    /** What is known of whether the scene is all sky. It may leave the device drawing into the host's target. */
    Emptiness emptiness() {
        Emptiness emptiness = frame.state(Emptiness.class, Emptiness::new);
        if (!looked) {
            looked = true;
            emptiness.look(frame);
        }
        return emptiness;
    }

    @Override
    public void close() {
        colour.close();
        depth.close();
    }
}
