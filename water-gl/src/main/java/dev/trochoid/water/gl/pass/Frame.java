package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.GpuTimer;
import dev.trochoid.water.gl.device.HostTarget;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.OutputEncoding;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What passes know of the render under way. One object serves every frame and view of a renderer. */
public final class Frame {
    private static final int MAX_VIEWS = 16;

    private final Device device;
    private final Set<Switch> features = EnumSet.noneOf(Switch.class);
    private final PerView<States> views = new PerView<>(MAX_VIEWS);
    private final Function<Device, SceneImages> newScene;

    private @Nullable States states;
    private @Nullable WaterView view;
    private @Nullable GpuTimer timer;
    private Quality quality = Quality.MEDIUM;
    private String pass = "";

    public Frame(Device device) {
        this.device = device;
        newScene = unused -> new SceneImages(this);
    }

    /** Starts on a device that has begun. Returns false if the host's target has no pixel to draw. */
    public boolean start(WaterView seen, Quality preset, @Nullable GpuTimer clock) {
        HostTarget host = device.host();
        if (!host.inspect()) {
            return false;
        }
        Camera camera = seen.camera();
        camera.setViewport(host.width(), host.height());
        camera.setWindowMapping(host.isZeroToOne(), host.isUpperLeft(), host.rangeNear(), host.rangeFar());
        device.setHostCamera(camera.isNearerGreater(), camera.isMirrored());
        States known = views.find(seen);
        states = known != null ? known : views.put(seen, new States(device));
        view = seen;
        quality = preset;
        timer = clock;
        scene().startFrame();
        features.clear();
        if (timer != null) {
            timer.startFrame();
        }
        return true;
    }

    /** Ends a frame that has started. */
    public void finish() {
        if (timer != null) {
            timer.endFrame();
        }
        view = null;
    }

    void enter(String passName) {
        pass = passName;
        time(passName);
        device.drawIntoHost();
    }

    /** Counts the GPU's work from here to the end of the hook under a name of its own. */
    public void time(String name) {
        if (timer != null) {
            timer.start(name);
        }
    }

    /** Counts it under the pass's name again. */
    void timePass() {
        time(pass);
    }

    public Device device() {
        return device;
    }

    public WaterView view() {
        return Objects.requireNonNull(view, "no frame has started");
    }

    /** The view's camera, which knows the viewport's size and the depth convention. */
    public Camera camera() {
        return view().camera();
    }

    public Quality quality() {
        return quality;
    }

    /** The switches for the programs that draw the present water. Empty at first; earlier passes add to them. */
    public Set<Switch> features() {
        return features;
    }

    /** Whether to write linear light, not colours encoded for a display. */
    public boolean isLinearOutput() {
        OutputEncoding encoding = view().outputEncoding();
        return encoding == OutputEncoding.AUTOMATIC
                ? device.host().takesLinearLight()
                : encoding == OutputEncoding.LINEAR;
    }

    /** Samples a pixel of the host's target; 0 without multisampling. */
    public int samples() {
        return device.host().samples();
    }

    /** The size of the host's depth buffer in bits. */
    public int depthBits() {
        return device.host().depthBits();
    }

    /** This view's own object of a class. A factory that captures nothing, as {@code Wake::new}, allocates nothing. */
    public <T extends State> T state(Class<T> kind, Function<Device, T> factory) {
        return Objects.requireNonNull(states, "no frame has started").get(kind, factory);
    }

    /** The scene that the host has drawn for this view. */
    public SceneImages scene() {
        return state(SceneImages.class, newScene);
    }
}
