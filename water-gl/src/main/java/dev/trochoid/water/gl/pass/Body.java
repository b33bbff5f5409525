package dev.trochoid.water.gl.pass;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.model.NearLevel;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.WaveInstant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One water of a renderer, as passes see it. */
public final class Body {
    private final WaterSurface surface;
    private final States states;
    private final Company company = new Company();
    private final NearLevel nearLevel = new NearLevel();
    private WaterMaterial material;
    private @Nullable Patch patch;
    private @Nullable Disturbances disturbances;
    private long simulatedRevision;
    private @Nullable Quality simulatedQuality;

    public Body(Device device, WaterSurface surface, WaterMaterial material) {
        this.surface = surface;
        states = new States(device);
        this.material = material;
    }

    /** The surface to draw: its own or, if it leads a company of like ponds, that of the nearest. */
    public WaterSurface surface() {
        WaterSurface nearest = company.nearest();
        return nearest == null ? surface : nearest;
    }

    /** The surface that it was added with. */
    public WaterSurface ownSurface() {
        return surface;
    }

    Company company() {
        return company;
    }

    /** Whether it is level, ends at its outline and has nothing of its own, so that it may join a company. */
    boolean isPond() {
        return patch == null
                && disturbances() == null
                && !surface.water().outline().isEndless()
                && !surface.water().flows();
    }

    /** The waves at the surface's last update. */
    public WaveInstant waves() {
        return surface().waves();
    }

    /** The height of the calm surface, in metres. */
    public double level() {
        return surface().water().level();
    }

    /** The time of the surface's last update. */
    public double seconds() {
        return surface.time();
    }

    /** As {@link #level}, but for a river where it passes the camera. */
    public double levelNear(Camera camera) {
        return nearLevel.of(surface().water(), camera);
    }

    /** Whether its surface slopes, so that {@link #level} is only that of its mouth. */
    public boolean isRiver() {
        return surface.water().river() != null;
    }

    public WaterMaterial material() {
        return material;
    }

    public void setMaterial(WaterMaterial material) {
        // Stylised water skips passes, which must catch up.
        if (isStylized() && material.style() == null) {
            simulatedQuality = null;
        }
        this.material = material;
    }

    boolean isStylized() {
        return material.style() != null;
    }

    /** The mesh that the host chose; null for the endless one. */
    public @Nullable Patch patch() {
        return patch;
    }

    /** Whether all that is drawn with it lies at one level. */
    boolean isLevel() {
        return !isRiver() && company.waters().size() <= 1;
    }

    /** Whether any of this water may lie within some metres of a world point. */
    boolean mayReach(double x, double z, double metres) {
        Outline outline = surface().water().outline();
        return outline.isEndless()
                || (x + metres >= outline.minX()
                        && x - metres <= outline.maxX()
                        && z + metres >= outline.minZ()
                        && z - metres <= outline.maxZ());
    }

    /** Whether this water ends short of the horizon. */
    boolean isBounded() {
        return patch != null || !surface.water().outline().isEndless();
    }

    /** Whether this water may be drawn over a world point. */
    boolean covers(double x, double z) {
        return surface().contains(x, z) && (patch == null || patch.mesh().covers(x - patch.x(), z - patch.z()));
    }

    /** What makes wakes in it; null while there are none. */
    @Nullable
    Disturbances disturbances() {
        return disturbances == null || disturbances.isIdle() ? null : disturbances;
    }

    public void setDisturbances(Disturbances disturbances) {
        this.disturbances = disturbances;
    }

    public void setPatch(@Nullable Patch patch) {
        this.patch = patch;
    }

    /** This water's own object of a class. A factory that captures nothing, as {@code Foam::new}, allocates nothing. */
    public <T extends State> T state(Class<T> kind, Function<Device, T> factory) {
        return states.get(kind, factory);
    }

    boolean isStale(Quality quality) {
        return simulatedQuality != quality
                || simulatedRevision != surface.waves().revision();
    }

    void markSimulated(Quality quality) {
        simulatedQuality = quality;
        simulatedRevision = surface.waves().revision();
    }

    /** Frees what passes kept for this water, on a device that has begun. */
    public void close() {
        states.close();
    }
}
