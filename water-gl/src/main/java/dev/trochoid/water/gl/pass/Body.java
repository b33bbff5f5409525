package dev.trochoid.water.gl.pass;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.wave.WaveInstant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One water of a renderer, as passes see it. */
public final class Body {
    private final WaterSurface surface;
    private final States states;
    private WaterMaterial material;
    private @Nullable Patch patch;
    private long simulatedRevision;
    private @Nullable Quality simulatedQuality;

    public Body(Device device, WaterSurface surface, WaterMaterial material) {
        this.surface = surface;
        states = new States(device);
        this.material = material;
    }

    public WaterSurface surface() {
        return surface;
    }

    /** The waves at the surface's last update. */
    public WaveInstant waves() {
        return surface.waves();
    }

    /** The height of the calm surface, in metres. */
    public double level() {
        return surface.water().level();
    }

    /** The time of the surface's last update. */
    public double seconds() {
        return surface.time();
    }

    public WaterMaterial material() {
        return material;
    }

    public void setMaterial(WaterMaterial material) {
        this.material = material;
    }

    /** The mesh that the host chose; null for the endless one. */
    public @Nullable Patch patch() {
        return patch;
    }

    public void setPatch(@Nullable Patch patch) {
        this.patch = patch;
    }

    /** This water's own object of a class. A factory that captures nothing, as {@code Foam::new}, allocates nothing. */
    public <T extends State> T state(Class<T> kind, Function<Device, T> factory) {
        return states.get(kind, factory);
    }

    boolean isStale(Quality quality) {
        return simulatedQuality != quality || simulatedRevision != waves().revision();
    }

    void markSimulated(Quality quality) {
        simulatedQuality = quality;
        simulatedRevision = waves().revision();
    }

    /** Frees what passes kept for this water, on a device that has begun. */
    public void close() {
        states.close();
    }
}
