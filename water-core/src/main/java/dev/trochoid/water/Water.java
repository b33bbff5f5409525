package dev.trochoid.water;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.blend.Timeline;
import dev.trochoid.water.wave.shore.Shore;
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
    private final Flowing flow;

    private record Flowing(@Nullable River river, Current current) {
        static final Flowing STILL = new Flowing(null, Current.NONE);
    }

    private Water(
            Timeline timeline, double level, double density, Outline outline, @Nullable Seabed seabed, Flowing flow) {
        this.outline = outline;
        this.flow = flow.equals(Flowing.STILL) ? Flowing.STILL : flow;
        this.seabed = seabed;
        this.timeline = timeline;
        this.level = level;
        this.density = density;
    }

    /** Endless sea water at level 0, with the same waves at all times. */
    public static Water of(Waves waves) {
        Objects.requireNonNull(waves, "waves");
        return of(Timeline.of(waves, Dispersion.GRAVITY));
    }

    /**
     * The water that {@link #toBytes} wrote: equal to it, and with the same bits in every answer.
     *
     * @throws IllegalArgumentException if the bytes are cut short, corrupt, over 128 MiB or of a newer format
     */
    public static Water fromBytes(byte[] bytes) {
        return WaterBytes.read(bytes);
    }

    /**
     * The whole description, blends and place included, for a save game or a client that joins late.
     *
     * @throws IllegalStateException if an FFT sea's spectrum is no {@code SeaState}, or there are more than some hundreds
     *     of blends: drop those with {@link #withoutBlendsBefore}
     */
    public byte[] toBytes() {
        return WaterBytes.write(this);
    }

    static Water of(Timeline timeline) {
        return new Water(timeline, 0, SEA_WATER_DENSITY, Outline.everywhere(), null, Flowing.STILL);
    }

    /** The height of the water at rest, within ±1,000,000 m; 0 by default. */
    public Water withLevel(double metres) {
        return new Water(
                timeline, Check.range("level", metres, -1e6, 1e6, "give metres"), density, outline, seabed, flow);
    }

    /** Where on the map it lies; everywhere by default. The shore neither reflects nor calms the waves. */
    public Water withOutline(Outline shore) {
        if (flow.river != null) {
            throw new IllegalArgumentException(
                    "outline is " + shore + " but must be left out for a river: its banks are its outline");
        }
        return new Water(timeline, level, density, Objects.requireNonNull(shore, "outline"), seabed, flow);
    }

    /**
     * Makes this water a river: its banks become the outline and its mouth the level, so a later {@link #withLevel}
     * lifts all of it. The waves run up the mouth, and die out as the river rises two significant heights above it.
     * Call it on the lake or sea that the river flows into, at the mouth's level, and the two meet exactly.
     */
    public Water withRiver(River river) {
        Flowing flowing = new Flowing(river, flow.current);
        return new Water(timeline, river.mouthLevel(), density, river.outline(), seabed, flowing);
    }

    /** A flow that every velocity includes, on top of a river's own; {@link Current#NONE} by default. */
    public Water withCurrent(Current current) {
        Flowing flowing = new Flowing(flow.river, Objects.requireNonNull(current, "current"));
        return new Water(timeline, level, density, outline, seabed, flowing);
    }

    /** From 0.01 to 1,000 m/s²; 9.81 by default. Waves run faster with its square root, and keep their size. */
    public Water withGravity(double metresPerSecondSquared) {
        double gravity = Dispersion.checkGravity(metresPerSecondSquared);
        return new Water(timeline.withGravity(gravity), level, density, outline, seabed, flow);
    }

    /** From 1 to 100,000 kg/m³; 1,025 (sea water) by default. */
    public Water withDensity(double kilogramsPerCubicMetre) {
        double checked = Check.range("density", kilogramsPerCubicMetre, 1, 1e5, "give kg/m³; fresh water is 1000");
        return new Water(timeline, level, checked, outline, seabed, flow);
    }

    /** The ground that its waves die down and break over; none by default. */
    public Water withSeabed(Seabed value) {
        return new Water(timeline, level, density, outline, Objects.requireNonNull(value, "seabed"), flow);
    }

    /**
     * Passes smoothly to other waves. Nothing changes before the start, and from the end on the water is exactly
     * {@code waves}. A blend under way at the start is interrupted without a jump, and any that start later are dropped.
     *
     * @param startSeconds on the clock given to {@link WaterSurface#update}, within ±10¹⁰
     * @param durationSeconds from 0, which switches at once, to 10¹⁰
     */
    public Water withBlend(Waves waves, double startSeconds, double durationSeconds) {
        Objects.requireNonNull(waves, "waves");
        double start = checkTime("startSeconds", startSeconds);
        double duration =
                Check.range("durationSeconds", durationSeconds, 0, LATEST, "give seconds; 0 switches at once");
        return new Water(timeline.withBlend(waves, start, start + duration), level, density, outline, seabed, flow);
    }

    /** Forgets old blends, which frees their memory. Answers from the time on, within ±10¹⁰ s, keep their bits. */
    public Water withoutBlendsBefore(double seconds) {
        return new Water(
                timeline.withoutFadesBefore(checkTime("seconds", seconds)), level, density, outline, seabed, flow);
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

    /** Null for level water. */
    public @Nullable River river() {
        return flow.river;
    }

    /** Apart from a river's own. */
    public Current current() {
        return flow.current;
    }

    /** Whether it has a river or a current. */
    @SuppressWarnings("ReferenceEquality") // The constructor keeps only this one value for still water.
    public boolean flows() {
        return flow != Flowing.STILL;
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
    Shore shore() {
        return seabed == null ? null : (Shore) seabed.shoreAt(level);
    }

    /** The water between a surface at a world height and the seabed. */
    float depthUnder(double x, double z, float height) {
        return (float) Math.max(0, height - (seabed == null ? Double.NEGATIVE_INFINITY : seabed.height(x, z)));
    }

    /** Whether it moves as another does at all times, and only its level, outline or density may differ. */
    public boolean differsOnlyInPlace(Water other) {
        return timeline.equals(other.timeline)
                && flow.equals(other.flow)
                && Objects.equals(seabed, other.seabed)
                && (seabed == null || level == other.level);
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
                && flow.equals(water.flow)
                && outline.equals(water.outline)
                && Objects.equals(seabed, water.seabed)
                && timeline.equals(water.timeline);
    }

    @Override
    public int hashCode() {
        return Objects.hash(flow, outline, timeline, level, density);
    }

    @Override
    public String toString() {
        return "Water[level=" + level + ", gravity=" + gravity() + ", density=" + density
                + (outline.hasShore() ? ", " + outline : "") + (flows() ? ", " + flow : "")
                + (seabed == null ? "" : ", " + seabed) + ", " + waves() + "]";
    }
}
