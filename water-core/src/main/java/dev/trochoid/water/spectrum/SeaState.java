package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.wave.DirectionalSpectrum;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.SeaWaves;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.Wind;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A sea, described by its wind, its Beaufort number, its height and period or a buoy's spectrum. Immutable, and cheap
 * enough to make anew every frame.
 *
 * <pre>{@code
 * Waves waves = SeaState.wind(10).withFetch(100_000).towardDegrees(30).withSeed(7).asGerstner(64);
 * }</pre>
 */
public final class SeaState implements DirectionalSpectrum {
    /** The most frequencies in a measured spectrum. */
    public static final int MAX_MEASURED_SAMPLES = 100_000;

    private final Settings settings;
    private final Wind wind;

    /** Made when first needed, so that a chain of with-calls makes one. Its fields are final, so a race is harmless. */
    private @Nullable SeaAndSwell tables;

    /** Changed only between being copied and being handed to a new sea. */
    private static final class Settings {
        Source source;
        Spectrum spectrum = Spectrum.TMA;

        @Nullable
        Spreading spreading;

        Swell swell = Swell.NONE;
        double windSpeed;
        double degrees;
        double depth = Dispersion.DEEP;
        double choppiness = 1;
        long seed;

        Settings(Source source) {
            this.source = source;
            windSpeed = source.windSpeed();
        }

        Settings(Settings other) {
            source = other.source;
            spectrum = other.spectrum;
            spreading = other.spreading;
            swell = other.swell;
            windSpeed = other.windSpeed;
            degrees = other.degrees;
            depth = other.depth;
            choppiness = other.choppiness;
            seed = other.seed;
        }
    }

    private SeaState(Settings settings) {
        this.settings = settings;
        wind = new Wind(settings.windSpeed, settings.degrees);
    }

    /**
     * The sea that a steady wind raises: fully developed, unless {@link #withFetch} says otherwise.
     *
     * @param metresPerSecond at 10 m above the water, 0 (flat) to 150; a fresh breeze has 10
     */
    public static SeaState wind(double metresPerSecond) {
        return new SeaState(
                new Settings(new WindSea(checkWind(metresPerSecond), Double.POSITIVE_INFINITY, Double.NaN)));
    }

    /**
     * The open sea at a Beaufort number, with that table's mean wind and probable height.
     *
     * @param force 0 (a mirror) to 12 (a hurricane, 14 m); fractions lie between the table's rows
     */
    public static SeaState beaufort(double force) {
        return new SeaState(new Settings(WindSea.beaufort(checkForce(force), Double.POSITIVE_INFINITY)));
    }

    /**
     * A sea of a wanted size, which it keeps at any depth.
     *
     * @param significantHeight metres, 0 to 100: the mean of the highest third of the waves, trough to crest
     * @param peakPeriod seconds, 0.2 to 100; a wind sea has about 4·√height
     */
    public static SeaState ofHeight(double significantHeight, double peakPeriod) {
        return new SeaState(
                new Settings(new GivenSea(GivenSea.checkHeight(significantHeight), GivenSea.checkPeriod(peakPeriod))));
    }

    /**
     * The sea that a buoy measured, with the significant height 4√m₀ of the trapezoid rule. What lies below 0.005 Hz
     * is dropped. Up to 3 % of the variance goes to continue the spectrum to waves too short for a buoy.
     *
     * @param frequenciesHz 2 to 100,000 of them, rising, 0 to 30
     * @param squareMetresPerHz the variance density at each, 0 or more
     */
    public static SeaState measured(double[] frequenciesHz, double[] squareMetresPerHz) {
        return new SeaState(new Settings(new MeasuredSea(frequenciesHz, squareMetresPerHz)));
    }

    /**
     * The same waters in other weather: as {@link #beaufort}, keeping the fetch, direction, swell and all else.
     *
     * @param force 0 to 12
     */
    public SeaState withBeaufort(double force) {
        double fetch = settings.source instanceof WindSea sea ? sea.fetch() : Double.POSITIVE_INFINITY;
        WindSea raised = WindSea.beaufort(checkForce(force), fetch);
        return with(next -> {
            next.source = raised;
            next.windSpeed = raised.windSpeed();
        });
    }

    /**
     * Limits a sea from {@link #wind} or {@link #beaufort} by the open water upwind.
     *
     * @param metres 1 or more, infinite by default; a pond has 50, a lake 5,000
     */
    public SeaState withFetch(double metres) {
        double fetch = Check.range("fetch", metres, 1, Double.POSITIVE_INFINITY, "give metres of open water upwind");
        if (!(settings.source instanceof WindSea sea)) {
            throw Check.refusal("fetch", fetch, "left out for a sea of given size", "start from SeaState.wind");
        }
        return with(next -> next.source = new WindSea(sea.windSpeed(), fetch, sea.force()));
    }

    /**
     * Names the wind over a sea from {@link #ofHeight} or {@link #measured}, for sails and spray.
     *
     * @param metresPerSecond 0 to 150; by default the weakest wind that could raise the sea
     */
    public SeaState withWindSpeed(double metresPerSecond) {
        double speed = checkWind(metresPerSecond);
        if (settings.source instanceof WindSea) {
            throw Check.refusal("wind", speed, "left out for a sea raised by wind", "give it to SeaState.wind");
        }
        return with(next -> next.windSpeed = speed);
    }

    /** Where the wind and its waves travel to: 0 (the default) is +X, 90 is +Z. A swell has its own direction. */
    public SeaState towardDegrees(double degrees) {
        return with(next -> next.degrees = Check.degrees("direction", degrees));
    }

    /** The form of the spectrum, {@link Spectrum#TMA} by default. A measured sea has its own and refuses. */
    public SeaState withSpectrum(Spectrum spectrum) {
        Objects.requireNonNull(spectrum, "spectrum");
        if (settings.source instanceof MeasuredSea) {
            throw new IllegalArgumentException("spectrum is " + spectrum
                    + " but must be left out for a measured sea: start from SeaState.ofHeight");
        }
        return with(next -> next.spectrum = spectrum);
    }

    /** How the waves fan out about the wind, {@link Spreading#DONELAN_BANNER} by default. */
    public SeaState withSpreading(Spreading spreading) {
        return with(next -> next.spreading = Objects.requireNonNull(spreading, "spreading"));
    }

    /** Adds a swell, in place of any other; none by default. Heights add as squares. */
    public SeaState withSwell(Swell swell) {
        return with(next -> next.swell = Objects.requireNonNull(swell, "swell"));
    }

    /**
     * Shallow water shortens and slows the waves; under {@link Spectrum#TMA} it also lowers a sea raised by wind.
     *
     * @param metres 0.01 or more, infinite by default
     */
    public SeaState withDepth(double metres) {
        return with(next -> next.depth = Dispersion.checkDepth(metres));
    }

    /**
     * How far water moves sideways, which sharpens crests and leaves the height alone.
     *
     * @param choppiness 0 (round) to 4; 1, the default, is the circle that deep water follows
     */
    public SeaState withChoppiness(double choppiness) {
        return with(next -> next.choppiness = Check.range("choppiness", choppiness, 0, 4, "1 is real water"));
    }

    /** Picks one of the endless seas that fit the description; 0 by default. */
    public SeaState withSeed(long seed) {
        return with(next -> next.seed = seed);
    }

    /** Four standard deviations of the height, in metres, swell included. */
    @Override
    public double significantHeight() {
        return 4 * Math.sqrt(tables().variance());
    }

    /** Metres, at the peak frequency of the wind sea or the swell, whichever is higher. Finite also when flat. */
    public double peakWavelength() {
        return 2 * Math.PI / tables().dominant().peakWavenumber();
    }

    /** Seconds, of the same waves as {@link #peakWavelength}. */
    public double peakPeriod() {
        return 2 * Math.PI / Dispersion.angularFrequency(tables().dominant().peakWavenumber(), depth());
    }

    /** The wind at 10 m, and so the direction of the wind sea. */
    @Override
    public Wind wind() {
        return wind;
    }

    /** The wind's force, 0 to 12, with a fraction between the rows of the Beaufort table. */
    public double beaufortNumber() {
        return WindSea.forceOf(settings.windSpeed);
    }

    /** {@link Swell#NONE} unless set. */
    public Swell swell() {
        return settings.swell;
    }

    /** Metres; infinite unless set. */
    @Override
    public double depth() {
        return settings.depth;
    }

    /** Sideways motion over vertical. */
    public double choppiness() {
        return settings.choppiness;
    }

    /** 0 unless set. */
    public long seed() {
        return settings.seed;
    }

    /** The variance density over all directions, in m²/Hz at 0 to 1,000,000 Hz, as a buoy would measure it. */
    public double spectralDensity(double hertz) {
        double omega = 2 * Math.PI * Check.range("hertz", hertz, 0, 1e6, "give a frequency");
        double wavenumber = Dispersion.wavenumber(omega, depth());
        double density = tables().density(wavenumber);
        return density == 0 ? 0 : 2 * Math.PI * density / Dispersion.groupSpeed(wavenumber, depth());
    }

    @Override
    public double shareBelow(double angularFrequency) {
        return tables().shareBelow(Dispersion.wavenumber(checkFrequency(angularFrequency), depth()));
    }

    @Override
    public double spreading(double angularFrequency, double radians) {
        return tables().spreading(checkFrequency(angularFrequency), Check.finite("direction", radians, "give radians"));
    }

    /**
     * The sea as a sum of Gerstner waves with its significant height. They never repeat, and reach from the longest
     * waves down to about 1/(1.5·count) of the peak's length. A flat sea gives none.
     *
     * @param count 1 to {@link Waves#MAX_COUNT}; 64 looks like a sea, and the cost of a query grows in proportion
     */
    public Waves asGerstner(int count) {
        Check.range("count", count, 1, Waves.MAX_COUNT, "64 waves look like a sea");
        return SeaWaves.of(WavePicker.pick(tables(), count, seed(), depth()))
                .withChoppiness(choppiness())
                .withWind(wind());
    }

    /**
     * The sea as Fourier transforms on a few tiles: some ten thousand waves that move the surface, and
     * ripples down to 3 cm that only shade it. The choice for an open ocean.
     */
    public FftWaves asFft() {
        return FftWaves.of(withChoppiness(1).withSeed(0))
                .withChoppiness(choppiness())
                .withSeed(seed());
    }

    private SeaAndSwell tables() {
        SeaAndSwell made = tables;
        if (made == null) {
            FrequencyTable table = settings.source.table(settings.spectrum, depth());
            WaveSystem sea = new WaveSystem(table, fan(), settings.degrees, settings.windSpeed, depth());
            made = new SeaAndSwell(sea, settings.swell.system(depth()));
            tables = made;
        }
        return made;
    }

    private Spreading fan() {
        return settings.spreading != null ? settings.spreading : defaultFan();
    }

    private Spreading defaultFan() {
        return settings.spectrum == Spectrum.PHILLIPS ? Spreading.COSINE_SQUARED : Spreading.DONELAN_BANNER;
    }

    private SeaState with(Consumer<Settings> change) {
        Settings next = new Settings(settings);
        change.accept(next);
        return new SeaState(next);
    }

    private static double checkFrequency(double omega) {
        return Check.range("angularFrequency", omega, 0, Double.POSITIVE_INFINITY, "give radians a second");
    }

    private static double checkForce(double force) {
        return Check.range("force", force, 0, 12, "for a wind in m/s use SeaState.wind");
    }

    private static double checkWind(double speed) {
        return Check.range("wind", speed, 0, WindSea.FASTEST, "give m/s at 10 m; a knot is 0.514 m/s");
    }

    /** What sets its size. */
    public SeaOrigin origin() {
        return settings.source.origin();
    }

    /** The form of its spectrum, which a measured sea ignores. */
    public Spectrum spectrum() {
        return settings.spectrum;
    }

    /** What {@link #withSpreading} was given; null while the spectrum's own is in use. */
    public @Nullable Spreading chosenSpreading() {
        return settings.spreading;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeaState that
                && settings.source.equals(that.settings.source)
                && settings.spectrum == that.settings.spectrum
                && fan().equals(that.fan())
                && swell().equals(that.swell())
                && settings.windSpeed == that.settings.windSpeed
                && settings.degrees == that.settings.degrees
                && depth() == that.depth()
                && choppiness() == that.choppiness()
                && seed() == that.seed();
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                settings.source, settings.spectrum.name(), fan(), swell(), wind(), depth(), choppiness(), seed());
    }

    /** The Java that makes this sea, to 13 digits, with defaults left out. */
    @Override
    public String toString() {
        return settings.source
                + call(
                        settings.windSpeed != settings.source.windSpeed(),
                        "withWindSpeed",
                        Check.text(settings.windSpeed))
                + call(settings.degrees != 0, "towardDegrees", Check.text(settings.degrees))
                + call(settings.spectrum != Spectrum.TMA, "withSpectrum", "Spectrum." + settings.spectrum)
                + call(!fan().equals(defaultFan()), "withSpreading", fan())
                + call(!swell().equals(Swell.NONE), "withSwell", swell())
                + call(depth() != Dispersion.DEEP, "withDepth", Check.text(depth()))
                + call(choppiness() != 1, "withChoppiness", Check.text(choppiness()))
                + call(seed() != 0, "withSeed", seed() == (int) seed() ? Long.toString(seed()) : seed() + "L");
    }

    private static String call(boolean needed, String method, Object argument) {
        return needed ? "." + method + "(" + argument + ")" : "";
    }
}
