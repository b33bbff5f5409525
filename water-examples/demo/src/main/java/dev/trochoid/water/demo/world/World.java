package dev.trochoid.water.demo.world;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.place.River;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** All that a scene sets up and the panel changes. It needs no GL context. */
public final class World {
    private static final double BLEND_SECONDS = 1.5;
    private static final double RIDING_METRES = 10;

    private final FlyCamera camera = new FlyCamera();
    private final List<Actor> actors = new ArrayList<>();
    private final List<Patch> patches = new ArrayList<>();
    private Sea sea = Sea.fft(SeaState.beaufort(0));
    private final List<PointLight> lamps = new ArrayList<>();
    private final List<DryVolume> dryVolumes = new ArrayList<>();
    private @Nullable Chop chop;
    private @Nullable Shadows shadows;
    private boolean mirrored;
    private boolean afloat;
    private UnaryOperator<Water> place = UnaryOperator.identity();
    private Water water = Water.of(sea.waves());
    private final WaterSurface surface = new WaterSurface(water);

    private WaterMaterial material = WaterMaterial.ocean();
    private Sky sky = Sky.fair();
    private Bearing sun = new Bearing(246, 30);
    private @Nullable Shower shower;
    private @Nullable Supplier<Scenery> scenery;
    private @Nullable Fleet fleet;
    private @Nullable Helm helm;
    private double exposure = 1;
    private double seconds;
    private boolean running;

    /** Sets the endless sea, which is flat at first. While time runs, the old one blends into it. */
    public World setSea(Sea next) {
        setWaves(next.waves());
        sea = next;
        chop = null;
        return this;
    }

    /** As {@link #setSea}, with waves that are set by eye. */
    public World setChop(Chop next) {
        setWaves(next.waves());
        chop = next;
        return this;
    }

    /** Null while the waves are those of {@link #sea}. */
    public @Nullable Chop chop() {
        return chop;
    }

    private void setWaves(Waves waves) {
        water = running
                ? water.withoutBlendsBefore(seconds).withBlend(waves, seconds, BLEND_SECONDS)
                : place.apply(Water.of(waves));
        surface.set(water);
        for (Patch patch : patches) {
            River river = patch.surface().water().river();
            if (river != null) {
                patch.surface().set(water.withRiver(river));
            }
        }
    }

    /** Gives the sea, and any that follows it, a place: a seabed or a level, say. */
    public World setPlace(UnaryOperator<Water> placing) {
        place = placing;
        water = placing.apply(water);
        surface.set(water);
        return this;
    }

    public World setMaterial(WaterMaterial next) {
        material = next;
        return this;
    }

    public World setSky(Sky next) {
        sky = next;
        return this;
    }

    /** Puts the sun toward a direction (0 degrees is +X, 90 is +Z), some degrees above the horizon. */
    public World setSun(double degrees, double elevation) {
        sun = new Bearing(degrees, elevation);
        return this;
    }

    /** Sets the factor on all light before tone mapping; 1 by default. */
    public World setExposure(double factor) {
        exposure = factor;
        return this;
    }

    /** Makes it rain on the waters and through the air. */
    public World setShower(Shower next) {
        shower = next;
        return this;
    }

    /** Sets what makes the scenery, once there is a GL context. */
    public World setScenery(Supplier<Scenery> maker) {
        scenery = maker;
        return this;
    }

    public @Nullable Shower shower() {
        return shower;
    }

    /** New scenery in the current GL context, if the world has any. */
    public @Nullable Scenery makeScenery() {
        return scenery == null ? null : scenery.get();
    }

    /** Sets the bodies that float. */
    public World setFleet(Fleet bodies) {
        fleet = bodies;
        return add(bodies);
    }

    public @Nullable Fleet fleet() {
        return fleet;
    }

    /** Gives the keys that fly the camera to a boat. */
    public World setHelm(Helm next) {
        helm = next;
        return this;
    }

    public @Nullable Helm helm() {
        return helm;
    }

    public World add(Actor actor) {
        actors.add(actor);
        return this;
    }

    /** Adds a shape that stands still, built in world metres. */
    public World add(Shape still) {
        Matrix4dc unmoved = new Matrix4d();
        return add((unused, painter) -> painter.draw(still, unmoved));
    }

    public World add(PointLight lamp) {
        lamps.add(lamp);
        return this;
    }

    public World add(DryVolume volume) {
        dryVolumes.add(volume);
        return this;
    }

    /** Makes the sun cast shadows within some metres of a point. */
    public World setShadows(double x, double z, double radius) {
        shadows = new Shadows(x, z, radius);
        return this;
    }

    /** Chooses planar reflections, for which the actors are drawn twice, over those from the screen. */
    public World setMirrored(boolean planar) {
        mirrored = planar;
        return this;
    }

    public List<PointLight> lamps() {
        return Collections.unmodifiableList(lamps);
    }

    public List<DryVolume> dryVolumes() {
        return Collections.unmodifiableList(dryVolumes);
    }

    public @Nullable Shadows shadows() {
        return shadows;
    }

    public boolean isMirrored() {
        return mirrored;
    }

    /** Adds a water that keeps this world's time. */
    public World add(Patch patch) {
        patches.add(patch);
        return this;
    }

    /** Adds a lake or pool, which needs an outline. Returns its surface. */
    public WaterSurface add(Water bounded, WaterMaterial itsMaterial) {
        WaterSurface added = new WaterSurface(bounded);
        add(new Patch(added, itsMaterial, null, 0, 0));
        return added;
    }

    /** Adds a river that flows into the sea, and so keeps the sea's waves. Returns its surface. */
    public WaterSurface add(River river, WaterMaterial itsMaterial) {
        return add(water.withRiver(river), itsMaterial);
    }

    /** Jumps to a time in seconds. */
    public void setTime(double time) {
        surface.update(time);
        for (Patch patch : patches) {
            patch.surface().update(time);
        }
        if (shower != null) {
            shower.setTime(time);
        }
        seconds = time;
        if (afloat) {
            liftCamera();
        }
    }

    /** Makes the camera rise and fall with the sea, as on a ship's deck: its height is then above the wave under it. */
    public World setCameraAfloat(boolean value) {
        afloat = value;
        return this;
    }

    private void liftCamera() {
        Vector3dc eye = camera.position();
        // Well above or below the waves, it lets go of them.
        double share = Math.max(0, Math.min(1, 2 - Math.abs(eye.y() - camera.lift()) / RIDING_METRES));
        camera.setLift(share * surface.height(eye.x(), eye.z()));
    }

    /** Lets some seconds pass, if time runs. */
    public void advance(double elapsed) {
        setTime(running ? seconds + elapsed : seconds);
    }

    /** Starts or stops time; a new world stands still. */
    public void setRunning(boolean value) {
        running = value;
    }

    public boolean isRunning() {
        return running;
    }

    public double seconds() {
        return seconds;
    }

    public FlyCamera camera() {
        return camera;
    }

    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    public List<Patch> patches() {
        return Collections.unmodifiableList(patches);
    }

    public WaterSurface surface() {
        return surface;
    }

    public Sea sea() {
        return sea;
    }

    public WaterMaterial material() {
        return material;
    }

    public Sky sky() {
        return sky;
    }

    public Bearing sun() {
        return sun;
    }

    public double exposure() {
        return exposure;
    }
}
