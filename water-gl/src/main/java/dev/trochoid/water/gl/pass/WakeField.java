package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One view's waves and foam on the GPU, and the draws that step them: see wake/step.frag and wake/up.frag. */
final class WakeField implements State {
    /** Of each level's Laplacian, fitted so that their sum is within 3 % of the wavenumber from 4 to 150 cells. */
    private static final double[] WEIGHTS = {0.70, 0.52, 0.46, 0.46, 0.46, 0.46, 0.46};

    final WakeWindow window;

    private final Device device;
    private final List<Image> images = new ArrayList<>();
    private final Image[] heights = new Image[WEIGHTS.length];
    private final Image[] pulls = new Image[WEIGHTS.length];
    private final Image sources;
    private final Image shown;
    private final Set<Switch> features = EnumSet.noneOf(Switch.class);
    private Image earlier;
    private double originX;
    private double originZ;

    private record Image(Texture texture, Target target) {}

    WakeField(Device device, WakeWindow window) {
        this.device = device;
        this.window = window;
        heights[0] = image(wrapping(Format.RGBA16F, window.side));
        earlier = image(wrapping(Format.RGBA16F, window.side));
        for (int level = 1; level < WEIGHTS.length; level++) {
            heights[level] = image(wrapping(Format.R16F, window.side >> level));
            pulls[level] = image(wrapping(Format.R16F, window.side >> level));
        }
        TextureSpec whole = TextureSpec.flat(Format.RGBA16F, window.side, window.side);
        sources = image(whole.withSampler(Sampler.NEAREST));
        shown = image(whole.withMipmaps().withSampler(Sampler.LINEAR));
        clear();
    }

    private static TextureSpec wrapping(Format format, int side) {
        return TextureSpec.flat(format, side, side).withSampler(Sampler.LINEAR_REPEAT);
    }

    private Image image(TextureSpec spec) {
        Texture texture = device.texture(spec);
        Image image = new Image(texture, device.target(texture));
        images.add(image);
        return image;
    }

    void clear() {
        heights[0].target.clear(0, 0, 0, 0);
        earlier.target.clear(0, 0, 0, 0);
    }

    /** Says whether the bound seabed swallows waves, and where the field's origin is, in metres from the camera. */
    void setSeabed(boolean felt, double x, double z) {
        features.clear();
        if (felt) {
            features.add(Switch.SEABED);
        }
        originX = x;
        originZ = z;
    }

    /** Leaves the device drawing the sources of the next step. */
    void beginSources() {
        sources.target.clear(0, 0, 0, 0);
    }

    /**
     * @param movedX cells by which the window has moved since the last step
     * @param joined whether that step came just before; if not, the hulls' change of place makes no waves
     * @param landlocked whether the sources mark the water, with walls of −1, and all else is land
     */
    void step(long movedX, long movedZ, boolean joined, boolean landlocked) {
        sumPulls();
        Image next = earlier;
        earlier = heights[0];
        heights[0] = next;
        device.bind("waterWakeState", earlier.texture);
        device.bind("waterWakeSources", sources.texture);
        int wrap = window.side - 1;
        device.use(WaterProgram.WAKE_STEP, features)
                .set("waterWakePlace", originX + window.x(), originZ + window.z())
                .set("waterWakeCorner", (int) window.cellX & wrap, (int) window.cellZ & wrap, (double) movedX, (double)
                        movedZ)
                .set("waterWakeRates", window.step, window.gravity / window.cell, WEIGHTS[0], window.cell)
                .set("waterWakeModes", joined ? 1 : 0, landlocked ? 1 : 0);
        draw(next);
    }

    private void sumPulls() {
        device.use(WaterProgram.WAKE_DOWN);
        for (int level = 1; level < heights.length; level++) {
            device.bind("waterWakeFiner", heights[level - 1].texture);
            draw(heights[level]);
        }
        // The coarsest has none beyond it, and any texture will do with a weight of 0.
        device.bind("waterWakeCoarserPull", heights[1].texture);
        for (int level = heights.length - 1; level > 0; level--) {
            device.bind("waterWakeLevel", heights[level].texture);
            device.use(WaterProgram.WAKE_UP)
                    .set("waterWakeWeights", WEIGHTS[level] / (1 << level), level == heights.length - 1 ? 0 : 1);
            draw(pulls[level]);
            device.bind("waterWakeCoarserPull", pulls[level].texture);
        }
    }

    /** Fills {@link #shown}, a share of the way from the last step but one to the last. */
    void show(double share) {
        int wrap = window.side - 1;
        device.bind("waterWakeState", heights[0].texture);
        device.bind("waterWakeEarlierState", earlier.texture);
        device.use(WaterProgram.WAKE_SHOW)
                .set("waterWakeShow", (int) window.cellX & wrap, (int) window.cellZ & wrap, share, window.cell);
        draw(shown);
        shown.texture.generateMipmaps();
    }

    /** Slopes along X and Z, foam and height, over the window. */
    Texture shown() {
        return shown.texture;
    }

    private void draw(Image into) {
        device.drawInto(into.target);
        device.drawFullscreen();
    }

    @Override
    public void close() {
        for (Image image : images) {
            image.target.close();
            image.texture.close();
        }
    }
}
