package dev.trochoid.water.demo.world;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.spectrum.SeaState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3dc;

/** All that a scene sets up and the panel changes. It needs no GL context. */
public final class World {
    private static final double BLEND_SECONDS = 1.5;

    /** Metres that the camera keeps above the sea. */
    private static final double FREEBOARD = 0.5;

    private final FlyCamera camera = new FlyCamera();
    private final List<Actor> actors = new ArrayList<>();
    private final List<Patch> patches = new ArrayList<>();
    private Sea sea = Sea.fft(SeaState.beaufort(0));
    private Water water = Water.of(sea.waves());
    private final WaterSurface surface = new WaterSurface(water);

    private WaterMaterial material = WaterMaterial.ocean();
    private Sky sky = Sky.fair();
    private Bearing sun = new Bearing(246, 30);
    private double exposure = 1;
    private double seconds;
    private boolean running;

    /** Sets the endless sea, which is flat at first. While time runs, the old one blends into it. */
    public World setSea(Sea next) {
        water = running
                ? water.withoutBlendsBefore(seconds).withBlend(next.waves(), seconds, BLEND_SECONDS)
                : Water.of(next.waves());
        surface.set(water);
        sea = next;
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

    public World add(Actor actor) {
        actors.add(actor);
        return this;
    }

    /** Adds a water that keeps this world's time. */
    public World add(Patch patch) {
        patches.add(patch);
        return this;
    }

    /** Jumps to a time in seconds. */
    public void setTime(double time) {
        surface.update(time);
        for (Patch patch : patches) {
            patch.surface().update(time);
        }
        seconds = time;
    }

    /** Lets some seconds pass, if time runs. A wave that would swamp the camera lifts it. */
    public void advance(double elapsed) {
        setTime(running ? seconds + elapsed : seconds);
        Vector3dc eye = camera.position();
        camera.move(0, 0, Math.max(0, surface.height(eye.x(), eye.z()) + FREEBOARD - eye.y()));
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
