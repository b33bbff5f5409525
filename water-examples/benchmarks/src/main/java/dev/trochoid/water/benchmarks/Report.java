package dev.trochoid.water.benchmarks;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.profile.CompilerProfiler;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks beside their baselines and prints the tables of docs/performance.md. Arguments pick tables. */
public final class Report {
    private static final List<String> TABLES =
            List.of("waves", "queries", "waters", "look-up", "blends", "ocean", "buoyancy", "making");
    private static final int CONVERGED_STEPS = 120;

    /** If the JIT works longer during the measurement, it is taken again after a longer warm-up. */
    private static final double MOST_COMPILING_MILLIS = 400;

    /** JMH itself allocates some kilobytes in each iteration, which would be charged to a slow operation. */
    private static final double OWN_BYTES_A_NANO = 2e-4;

    private Report() {}

    /** Nanoseconds and bytes allocated for one operation. */
    record Score(double nanos, double bytes) {
        String against(Score baseline) {
            return String.format(Locale.ROOT, "%,.0f (%.1f×)", nanos, baseline.nanos / nanos);
        }

        /** Bytes are named only where there are any. */
        @Override
        public String toString() {
            return number(nanos, 0) + (bytes < 1 ? "" : " and " + number(bytes, 0) + " bytes");
        }
    }

    public static void main(String[] arguments) throws RunnerException {
        for (String table : arguments.length == 0 ? TABLES : List.of(arguments)) {
            System.out.println("### " + table + "\n");
            switch (table) {
                case "waves" -> waves(List.of(WaveSet.values()));
                case "standard" -> waves(List.of(WaveSet.GERSTNER_64));
                case "queries" -> queries();
                case "waters" -> PlaceReport.waters();
                case "look-up" -> PlaceReport.lookUp();
                case "making" -> PlaceReport.making();
                case "blends" -> blends();
                case "buoyancy" -> BuoyancyReport.print();
                case "ocean" -> OceanReport.print();
                default ->
                    throw new IllegalArgumentException("no table '" + table + "': give 'standard' or any of " + TABLES);
            }
            System.out.println();
        }
    }

    private static void waves(List<WaveSet> sets) throws RunnerException {
        header("Waves", "Baseline, ns", "`heights`, ns", "`height`, ns", "bytes", "Error, mm");
        for (WaveSet set : sets) {
            String waves = "waves=" + set;
            Score baseline = run(QueryBenchmark.class, "textbook", waves);
            Score batch = run(QueryBenchmark.class, "heights", waves);
            Score single = run(QueryBenchmark.class, "height", waves);
            row(
                    set.title,
                    number(baseline.nanos, 0),
                    batch.against(baseline),
                    single.against(baseline),
                    number(Math.max(batch.bytes, single.bytes), 0),
                    set == WaveSet.SHAPED_16 ? "" : number(1000 * worstError(set), 2));
        }
    }

    private static void queries() throws RunnerException {
        header("Query", "ns a point", "bytes");
        Score baseline = run(QueryBenchmark.class, "textbook");
        row("baseline height", number(baseline.nanos, 0), 0);
        for (String call : List.of(
                "heights batch=8",
                "heights batch=64",
                "heights batch=256",
                "millionHeights",
                "heightsFromOrigin",
                "heights across=100000",
                "height across=100000",
                "samples",
                "sample",
                "velocitiesAtDepth",
                "displacements",
                "raycasts",
                "raycast")) {
            List<String> words = List.of(call.split(" "));
            Score score = run(
                    QueryBenchmark.class,
                    words.get(0),
                    words.subList(1, words.size()).toArray(String[]::new));
            row("`" + call + "`", score.against(baseline), number(score.bytes, 0));
        }
    }

    private static void blends() throws RunnerException {
        header("A frame, ns a point", "Steady", "With a new blend in each");
        for (boolean fft : new boolean[] {false, true}) {
            double steady = run(BlendBenchmark.class, "steady", "fft=" + fft).nanos;
            double slider = run(BlendBenchmark.class, "slider", "fft=" + fft).nanos;
            row(
                    fft ? "FFT sea" : "64 waves",
                    number(steady, 0),
                    number(slider, 0) + " (" + number(slider / steady, 1) + "×)");
        }
    }

    /** Against the baseline's own method, run until it has converged. */
    private static double worstError(WaveSet set) {
        WaterSurface surface = new WaterSurface(Water.of(set.waves()));
        surface.update(QueryBenchmark.SECONDS);
        Textbook exact = new Textbook(set.waves(), QueryBenchmark.SECONDS);
        double[] xs = QueryBenchmark.scatter(QueryBenchmark.POINTS, 500, 1);
        double[] zs = QueryBenchmark.scatter(QueryBenchmark.POINTS, 500, 2);
        double worst = 0;
        for (int i = 0; i < xs.length; i++) {
            worst = Math.max(
                    worst, Math.abs(surface.height(xs[i], zs[i]) - exact.height(xs[i], zs[i], CONVERGED_STEPS)));
        }
        return worst;
    }

    /**
     * The best of ten short iterations in a fresh JVM with no flags: on a shared machine, others only ever add time.
     * Parameters are written name=value.
     */
    static Score run(Class<?> benchmark, String method, String... parameters) throws RunnerException {
        Warmup warmup = benchmark.getAnnotation(Warmup.class);
        int seconds = warmup == null ? 1 : warmup.iterations();
        RunResult result = measure(benchmark, method, seconds, parameters);
        if (secondary(result, "compiler.time.profiled") > MOST_COMPILING_MILLIS) {
            result = measure(benchmark, method, seconds + 3, parameters);
        }
        double nanos = result.getPrimaryResult().getStatistics().getMin();
        double bytes = secondary(result, "gc.alloc.rate.norm");
        return new Score(nanos, bytes > OWN_BYTES_A_NANO * nanos ? bytes : 0);
    }

    private static double secondary(RunResult result, String name) {
        return Objects.requireNonNull(result.getSecondaryResults().get(name)).getScore();
    }

    private static RunResult measure(Class<?> benchmark, String method, int warmupSeconds, String... parameters)
            throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + benchmark.getSimpleName() + "\\." + method + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(warmupSeconds)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(10)
                .measurementTime(TimeValue.milliseconds(100))
                .addProfiler(GCProfiler.class)
                .addProfiler(CompilerProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (String parameter : parameters) {
            int sign = parameter.indexOf('=');
            options.param(parameter.substring(0, sign), parameter.substring(sign + 1));
        }
        return new Runner(options.build()).runSingle();
    }

    static void header(String... names) {
        row((Object[]) names);
        System.out.println("|---".repeat(names.length) + "|");
    }

    static void row(Object... cells) {
        List<String> texts = new ArrayList<>();
        for (Object cell : cells) {
            texts.add(cell.toString());
        }
        System.out.println("| " + String.join(" | ", texts) + " |");
    }

    static String number(double value, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
