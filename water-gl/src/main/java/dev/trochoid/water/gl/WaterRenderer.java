package dev.trochoid.water.gl;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.GpuTimer;
import dev.trochoid.water.gl.device.Habit;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.pass.Body;
import dev.trochoid.water.gl.pass.Frame;
import dev.trochoid.water.gl.pass.Passes;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Draws water into the host's OpenGL 3.3 or OpenGL ES 3.0 context.
 *
 * <pre>{@code
 * WaterRenderer renderer = WaterRenderer.create();
 * renderer.add(surface, WaterMaterial.ocean());
 * WaterView view = new WaterView();
 * // Each frame, after opaque geometry and the sky:
 * surface.update(seconds);
 * renderer.render(view.setCamera(viewMatrix, projectionMatrix));
 * }</pre>
 *
 * <p>Every method leaves all GL state as it found it, also when it throws. A renderer belongs to the context in which
 * it was created, and is for one thread at a time.
 */
public final class WaterRenderer implements AutoCloseable {
    private enum Part {
        SKY,
        WATERS,
        RAIN
    }

    private final Device device;
    private final Passes passes;
    private final Frame frame;
    private final GpuTimer timer;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Body> removed = new ArrayList<>();
    private final Map<Part, Habit> habits = new EnumMap<>(Part.class);
    private Quality quality = Quality.MEDIUM;
    private boolean timing;

    private WaterRenderer(Device device) {
        this.device = device;
        passes = new Passes(device);
        frame = new Frame(device);
        timer = device.timer();
    }

    /**
     * Makes a renderer in the calling thread's context, through whichever LWJGL binding the host has started.
     *
     * @throws IllegalStateException if there is no context, or it is too old
     */
    public static WaterRenderer create() {
        Device device = Device.open();
        try {
            device.begin();
            return new WaterRenderer(device);
        } catch (RuntimeException | Error e) {
            device.close();
            throw e;
        } finally {
            device.end();
        }
    }

    /** Adds a water, to be drawn as its surface stands at each render. */
    public WaterHandle add(WaterSurface surface, WaterMaterial material) {
        device.requireOpen();
        Body body = new Body(
                device, Objects.requireNonNull(surface, "surface"), Objects.requireNonNull(material, "material"));
        bodies.add(body);
        return new WaterHandle(this, body);
    }

    void remove(Body body) {
        if (bodies.remove(body)) {
            removed.add(body);
        }
    }

    /**
     * Draws the waters into the bound draw framebuffer and viewport, testing and writing depth. Call it after opaque
     * geometry and the sky, and before transparent objects and post-processing. An empty viewport draws nothing.
     *
     * @throws IllegalStateException if the renderer's context is not current, or the view has no camera
     */
    public void render(WaterView view) {
        run(view, Part.WATERS);
    }

    /**
     * Draws the view's sky, the one that the water reflects, wherever the depth buffer is still clear. Hosts that have
     * no sky of their own call it before {@link #render}.
     */
    public void renderSky(WaterView view) {
        run(view, Part.SKY);
    }

    /**
     * Draws the falling drops of {@link WaterView#rain}, in one draw call that tests depth and leaves it. Call it after
     * {@link #render}, with the transparent objects. None shows where the lens is under water.
     */
    public void renderRain(WaterView view) {
        run(view, Part.RAIN);
    }

    private void run(WaterView view, Part part) {
        view.camera().requirePlaced();
        device.requireOpen();
        boolean draws = hasAny(part, view);
        if (!draws && removed.isEmpty()) {
            return;
        }
        device.begin();
        try {
            while (!removed.isEmpty()) {
                removed.remove(removed.size() - 1).close();
            }
            if (draws && frame.start(view, quality, timing ? timer : null)) {
                Habit habit = habits.computeIfAbsent(part, key -> new Habit());
                device.saveAhead(habit);
                switch (part) {
                    case SKY -> passes.renderSky(frame);
                    case WATERS -> passes.render(frame, bodies);
                    case RAIN -> passes.renderRain(frame, bodies);
                }
                frame.finish();
                device.learn(habit);
            }
        } finally {
            device.end();
        }
    }

    private boolean hasAny(Part part, WaterView view) {
        return switch (part) {
            case SKY -> true;
            case WATERS -> !bodies.isEmpty();
            case RAIN -> view.rain().intensity() > 0;
        };
    }

    /** Trades the picture against GPU time, from the next render on. Default {@link Quality#MEDIUM}. */
    public WaterRenderer setQuality(Quality quality) {
        this.quality = Objects.requireNonNull(quality, "quality");
        return this;
    }

    /** The present preset. */
    public Quality quality() {
        return quality;
    }

    /**
     * Whether to use compute shaders, where the context has them; the picture is the same. Off takes the path of OpenGL
     * 3.3 and ES 3.0. Until this is called they are used, except to shade the surface on a software driver, where that
     * is slower.
     */
    public WaterRenderer setComputeShaders(boolean allowed) {
        device.allowCompute(allowed);
        return this;
    }

    /** Starts or stops measuring {@link #gpuMilliseconds}. Default off. */
    public WaterRenderer setTiming(boolean on) {
        timing = on;
        return this;
    }

    /**
     * The GPU time of each pass, by name, in the latest render that ran it and that the GPU has finished: the figures
     * lag by a few frames, as nothing waits for them. A new map; empty until timing is on, and on ES drivers without
     * {@code EXT_disjoint_timer_query}.
     */
    public Map<String, Double> gpuMilliseconds() {
        return timer.milliseconds();
    }

    Passes passes() {
        return passes;
    }

    /**
     * Frees every GL object. If the context has been lost or destroyed they went with it, and none is deleted. A second
     * call does nothing.
     *
     * @throws IllegalStateException on a thread that has not been rendering and lacks the renderer's context
     */
    @Override
    public void close() {
        device.close();
        bodies.clear();
        removed.clear();
    }
}
