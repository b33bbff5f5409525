package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.wave.WaveInstant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One water of a renderer, as passes see it. */
public abstract class Body {
    private final States states;
    private WaterMaterial material;
    private long simulatedRevision;
    private @Nullable Quality simulatedQuality;

    protected Body(Device device, WaterMaterial material) {
        states = new States(device);
        this.material = material;
    }

    /** The waves at the surface's last update. */
    public abstract WaveInstant waves();

    /** The height of the calm surface, in metres. */
    public abstract double level();

    /** The time of the surface's last update. */
    public abstract double seconds();

    public final WaterMaterial material() {
        return material;
    }

    public final void setMaterial(WaterMaterial material) {
        this.material = material;
    }

    /** This water's own object of a class. A factory that captures nothing, as {@code Foam::new}, allocates nothing. */
    public final <T extends State> T state(Class<T> kind, Function<Device, T> factory) {
        return states.get(kind, factory);
    }

    final boolean isStale(Quality quality) {
        return simulatedQuality != quality || simulatedRevision != waves().revision();
    }

    final void markSimulated(Quality quality) {
        simulatedQuality = quality;
        simulatedRevision = waves().revision();
    }

    /** Frees what passes kept for this water, on a device that has begun. */
    public final void close() {
        states.close();
    }
}
