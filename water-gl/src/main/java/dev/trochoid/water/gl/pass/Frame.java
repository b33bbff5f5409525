package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.GpuTimer;
import dev.trochoid.water.gl.device.HostTarget;
import dev.trochoid.water.gl.device.SceneCopy;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.OutputEncoding;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What passes know of the render under way. One object serves every frame and view of a renderer. */
public final class Frame {
    /** Views kept at most: a host that makes a new one for each frame must not fill the GPU before Java collects. */
    private static final int MAX_VIEWS = 16;

    private record Viewer(WeakReference<WaterView> view, States states) {}

    private record Scene(SceneCopy colour, SceneCopy depth) implements State {
        Scene(Device device) {
            this(SceneCopy.ofColour(device), SceneCopy.ofDepth(device));
        }

        @Override
        public void close() {
            colour.close();
            depth.close();
        }
    }

    private final Device device;
    private final Set<Switch> features = EnumSet.noneOf(Switch.class);
    /** The one used last is last. */
    private final List<Viewer> viewers = new ArrayList<>();

    private @Nullable WaterView view;
    private @Nullable GpuTimer timer;
    private Quality quality = Quality.MEDIUM;
    private String pass = "";
    private boolean looked;
    private boolean solidsBound;
    private boolean sceneBound;
    private boolean depthBound;

    public Frame(Device device) {
        this.device = device;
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
        findViewer(seen);
        view = seen;
        quality = preset;
        timer = clock;
        looked = false;
        solidsBound = false;
        sceneBound = false;
        depthBound = false;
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

    private void findViewer(WaterView seen) {
        Viewer found = null;
        for (int i = viewers.size() - 1; i >= 0; i--) {
            if (viewers.get(i).view.refersTo(seen)) {
                found = viewers.remove(i);
            } else if (viewers.get(i).view.refersTo(null)) {
                viewers.remove(i).states.close();
            }
        }
        if (viewers.size() == MAX_VIEWS) {
            viewers.remove(0).states.close();
        }
        viewers.add(found != null ? found : new Viewer(new WeakReference<>(seen), new States(device)));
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
        return viewers.get(viewers.size() - 1).states.get(kind, factory);
    }

    /**
     * Binds the host's scene as {@code waterSceneColour} and {@code waterSceneDepth}. The first call of a frame copies
     * what the host did not hand in; a frame without a call copies nothing. Texels line up with {@code gl_FragCoord},
     * colours are encoded as the output is, and a buffer that the target lacks is one texel: black, or the far plane.
     */
    public void bindScene() {
        if (!sceneBound) {
            time("scene copy");
            Scene scene = state(Scene.class, Scene::new);
            device.bind("waterSceneColour", scene.colour.take(view().sceneColourTexture(), 0));
            sceneBound = true;
            time(pass);
        }
        bindSceneDepth();
    }

    /** As {@link #bindScene}, for what reads no colour on the far plane. */
    void bindSolidScene() {
        if (!solidsBound && !sceneBound) {
            bindSceneDepth();
            emptiness().dropIfEmpty();
            bindScene();
            device.dropNothing();
            solidsBound = true;
            sceneBound = !emptiness().mayDrop();
        }
    }

    /** What is known of whether the scene is all sky. It leaves the device drawing into the host's target. */
    Emptiness emptiness() {
        Emptiness emptiness = state(Emptiness.class, Emptiness::new);
        if (!looked) {
            looked = true;
            emptiness.look(this);
        }
        return emptiness;
    }

    /** As {@link #bindScene}, for the depth alone. */
    public void bindSceneDepth() {
        if (!depthBound) {
            time("scene copy");
            Scene scene = state(Scene.class, Scene::new);
            device.bind("waterSceneDepth", scene.depth.take(view().sceneDepthTexture(), camera().farStoredDepth()));
            depthBound = true;
            time(pass);
        }
    }
}
