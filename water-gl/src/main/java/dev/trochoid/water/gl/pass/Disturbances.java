package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Sounding;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * The record of what has disturbed one water, which all its views share. Places are in the field's coordinates: rest
 * points, less the drift of the current. So foam circles with the waves, and what only rides them makes no wake.
 */
public final class Disturbances {
    /** Seconds after the last disturbance by which all has died away. */
    static final double SETTLING = 60;

    private static final int MOST_TRACKS = 4096;

    /** Averaged this widely, no wave is left: only the level and the current. */
    private static final double CALM_RADIUS = 1e6;

    /** Seconds. Over a longer jump of the clock, the current is not followed. */
    private static final double LONGEST_DRIFT = 2;

    /** Of the window's side, which is about 16 hulls long. */
    private static final double REACH = 0.005;

    final List<Footprint> footprints = new ArrayList<>();
    final Splashes splashes = new Splashes();

    /** From the field to the world, now. */
    double driftX;

    double driftZ;

    /** The world point whose current carries the field. */
    double focusX;

    double focusZ;

    private final WaterSurface surface;
    private final List<Track> tracks = new ArrayList<>();
    private final Sounding[] single = {new Sounding()};
    private final Stance stance = new Stance();
    private final Vector3f sway = new Vector3f();
    private Sounding[] soundings = new Sounding[0];
    private double[] restXs = new double[0];
    private double[] restZs = new double[0];
    private float[] sways = new float[0];
    private double size = 128;
    private double catchUp = 0.5;
    private double driftedTo = Double.NaN;
    private double lastStirred = Double.NaN;

    public Disturbances(WaterSurface surface) {
        this.surface = surface;
    }

    public Track add(Hull hull, boolean solid) {
        forgetRemoved();
        Check.range("the number of hulls", tracks.size() + 1, 1, MOST_TRACKS, "remove those far from any camera");
        Footprint footprint = footprints.stream()
                .filter(known -> known.hull.equals(hull))
                .findFirst()
                .orElseGet(() -> new Footprint(hull));
        if (footprint.tracks.isEmpty()) {
            footprints.add(footprint);
        }
        Track track = new Track(footprint, solid);
        footprint.tracks.add(track);
        tracks.add(track);
        int had = soundings.length;
        if (had < tracks.size()) {
            soundings = Arrays.copyOf(soundings, 2 * tracks.size());
            Arrays.setAll(soundings, i -> i < had ? soundings[i] : new Sounding());
            restXs = new double[soundings.length];
            restZs = new double[soundings.length];
            sways = new float[3 * soundings.length];
        }
        return track;
    }

    public void splash(double x, double z, double radius, double depth, boolean white) {
        drift();
        surface.displacement(x, z, sway);
        surface.displacement(x - sway.x, z - sway.z, sway);
        lastStirred = surface.time();
        Splashes.Splash splash = splashes.add();
        splash.stance.seconds = surface.time();
        splash.stance.shift.set(sway.x + driftX, surface.height(x, z), sway.z + driftZ);
        splash.stance.place.set(x - splash.stance.shift.x, 0, z - splash.stance.shift.z);
        splash.radius = radius;
        splash.depth = depth;
        splash.white = white;
    }

    public void record() {
        forgetRemoved();
        drift();
        int count = tracks.size();
        lastStirred = count > 0 ? surface.time() : lastStirred;
        for (int i = 0; i < count; i++) {
            Track track = tracks.get(i);
            double radius = track.solid ? CALM_RADIUS : 0.4 * track.footprint.length;
            soundings[i].setPlace(track.centre.x, track.centre.y, track.centre.z, radius);
        }
        surface.sound(soundings, 0, count);
        findRestPoints(count);
        for (int i = 0; i < count; i++) {
            if (tracks.get(i).placed) {
                record(tracks.get(i), soundings[i], i);
            }
        }
    }

    private void record(Track track, Sounding water, int index) {
        double riding = track.solid ? 0 : 1;
        // Away from this water, a hull is as if high above it.
        double surfaceY = water.hasWater() ? water.height() : track.centre.y - 2 * track.footprint.length;
        stance.seconds = surface.time();
        stance.shift.set(riding * sways[3 * index] + driftX, surfaceY, riding * sways[3 * index + 2] + driftZ);
        track.centre.sub(stance.shift, stance.place);
        stance.turn.rotationTo(-water.slopeX(), 1, -water.slopeZ(), 0, 1, 0).mul(track.orientation);
        stance.churn = track.churn;
        track.record(stance);
    }

    /** Leaves in {@code sways} how far the water at each hull has moved. Three rounds are enough for the eye. */
    private void findRestPoints(int count) {
        Arrays.fill(sways, 0, 3 * count, 0);
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < count; i++) {
                restXs[i] = soundings[i].x() - sways[3 * i];
                restZs[i] = soundings[i].z() - sways[3 * i + 2];
            }
            surface.displacements(restXs, restZs, 0, count, sways);
        }
    }

    private void drift() {
        double elapsed = surface.time() - driftedTo;
        driftedTo = surface.time();
        splashes.forgetAfter(driftedTo);
        if (surface.water().flows() && Math.abs(elapsed) < LONGEST_DRIFT) {
            single[0].setPlace(focusX, surface.water().level(), focusZ, CALM_RADIUS);
            surface.sound(single, 0, 1);
            driftX += elapsed * single[0].velocityX();
            driftZ += elapsed * single[0].velocityZ();
        }
    }

    private void forgetRemoved() {
        for (int i = tracks.size() - 1; i >= 0; i--) {
            Track track = tracks.get(i);
            if (track.removed) {
                tracks.remove(i);
                track.footprint.tracks.remove(track);
                if (track.footprint.tracks.isEmpty()) {
                    footprints.remove(track.footprint);
                }
            }
        }
    }

    /** Whether nothing is in the water, and all that was has died away. */
    boolean isIdle() {
        return tracks.isEmpty() && !(Math.abs(surface.time() - lastStirred) < SETTLING);
    }

    public double size() {
        return size;
    }

    /** The most metres by which wakes lift or sink the drawn surface. */
    double reach() {
        return REACH * size;
    }

    public void setSize(double metres) {
        size = metres;
    }

    double catchUp() {
        return catchUp;
    }

    public void setCatchUp(double seconds) {
        catchUp = seconds;
    }
}
