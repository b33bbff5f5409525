package dev.trochoid.water;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.wave.ShoreField;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.blend.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that there is to know about a body of water: its waves over time, and its place. Immutable. */
public final class Water {
    /** Seconds either side of time 0, about 300 years. A double still resolves two microseconds there. */
    private static final double LATEST = 1e10;

    private static final double SEA_WATER_DENSITY = 1025;

    private final Timeline timeline;
    private final double level;
    private final double density;
    private final Outline outline;
    private final @Nullable Seabed seabed;

    private Water(Timeline timeline, double level, double density, Outline outline, @Nullable Seabed seabed) {
        this.outline = outline;
        this.seabed = seabed;
        this.timeline = timeline;
        this.level = level;
        this.density = density;
    }

    /** Endless sea water at level 0, with the same waves at all times. */
    public static Water of(Waves waves) {
        Objects.requireNonNull(waves, "waves");
        return new Water(Timeline.of(waves, Dispersion.GRAVITY), 0, SEA_WATER_DENSITY, Outline.everywhere(), null);
    }

    /** The height of the water at rest, within ±1,000,000 m; 0 by default. */
    public Water withLevel(double metres) {
        return new Water(timeline, Check.range("level", metres, -1e6, 1e6, "give metres"), density, outline, seabed);
    }

    /** Where on the map it lies; everywhere by default. The shore neither reflects nor calms the waves. */
    public Water withOutline(Outline shore) {
        return new Water(timeline, level, density, Objects.requireNonNull(shore, "outline"), seabed);
    }

    /** From 0.01 to 1,000 m/s²; 9.81 by default. Waves run faster with its square root, and keep their size. */
    public Water withGravity(double metresPerSecondSquared) {
        double gravity = Check.range("gravity", metresPerSecondSquared, 0.01, 1000, "give its size; Earth's is 9.81");
        return new Water(timeline.withGravity(gravity), level, density, outline, seabed);
    }

    /** From 1 to 100,000 kg/m³; 1,025 (sea water) by default. */
    public Water withDensity(double kilogramsPerCubicMetre) {
        double checked = Check.range("density", kilogramsPerCubicMetre, 1, 1e5, "give kg/m³; fresh water is 1000");
        return new Water(timeline, level, checked, outline, seabed);
    }

    /** The ground that its waves die down and break over; none by default. */
    public Water withSeabed(Seabed value) {
        return new Water(timeline, level, density, outline, Objects.requireNonNull(value, "seabed"));
    }

    /**
     * Passes smoothly to other waves. Nothing changes before the start, and from the end on the water is exactly
     * {@code waves}. A blend under way at the start is interrupted without a jump, and any that start later are dropped.
     *
     * @param startSeconds on the clock given to {@link WaterSurface#update}
     * @param durationSeconds from 0, which switches at once
     */
    public Water withBlend(Waves waves, double startSeconds, double durationSeconds) {
        Objects.requireNonNull(waves, "waves");
        double start = checkTime("startSeconds", startSeconds);
        double duration =
                Check.range("durationSeconds", durationSeconds, 0, LATEST, "give seconds; 0 switches at once");
        return new Water(timeline.withBlend(waves, start, start + duration), level, density, outline, seabed);
    }

    /** Forgets old blends, which frees their memory. Answers at and after the time keep their bits. */
    public Water withoutBlendsBefore(double seconds) {
        return new Water(timeline.withoutFadesBefore(checkTime("seconds", seconds)), level, density, outline, seabed);
    }

    /** The waves that the last blend ends on. */
    public Waves waves() {
        return timeline.latest();
    }

    /** Metres. */
    public double level() {
        return level;
    }

    /** Where on the map it lies. */
    public Outline outline() {
        return outline;
    }

    /** m/s². */
    public double gravity() {
        return timeline.gravity();
    }

    /** kg/m³. */
    public double density() {
        return density;
    }

    /** Null if it has none. */
    public @Nullable Seabed seabed() {
        return seabed;
    }

    @Nullable
    ShoreField shore() {
        return seabed == null ? null : seabed.shoreAt(level);
    }

    /** The water between a surface at a world height and the seabed. */
    float depthUnder(double x, double z, float height) {
        return (float) Math.max(0, height - (seabed == null ? Double.NEGATIVE_INFINITY : seabed.height(x, z)));
    }

    Timeline timeline() {
        return timeline;
    }

    static double checkTime(String name, double seconds) {
        return Check.range(name, seconds, -LATEST, LATEST, "give seconds, not milliseconds or nanoseconds");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Water water
                && level == water.level
                && density == water.density
                && outline.equals(water.outline)
                && Objects.equals(seabed, water.seabed)
                && timeline.equals(water.timeline);
    }

    @Override
    public int hashCode() {
        return Objects.hash(outline, timeline, level, density);
    }

    @Override
    public String toString() {
        return "Water[level=" + level + ", gravity=" + gravity() + ", density=" + density
                + (outline.hasShore() ? ", " + outline : "") + ", " + waves() + "]";
    }
}
