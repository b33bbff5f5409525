package dev.trochoid.water.benchmarks;

import static dev.trochoid.water.benchmarks.Report.header;
import static dev.trochoid.water.benchmarks.Report.number;
import static dev.trochoid.water.benchmarks.Report.row;
import static dev.trochoid.water.benchmarks.Report.run;

import dev.trochoid.water.benchmarks.Report.Score;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the ocean's tables of docs/performance.md. */
final class OceanReport {
    private OceanReport() {}

    static void print() throws RunnerException {
        header("A tick", "Beaufort", "µs", "against the baseline", "bytes");
        Score baseline = run(OceanBenchmark.class, "textbook");
        row("baseline, 10,000 heights", "", number(baseline.nanos() / 1000, 0), "", "");
        tick("heights", 6, baseline);
        tick("heights", 2, baseline);
        tick("heights", 10, baseline);
        for (String method : List.of("heightsOneByOne", "samples", "velocitiesAtDepth", "oneHeight", "update")) {
            tick(method, 6, baseline);
        }
        System.out.println();

        header("Three fields of 128 × 128", "µs", "against Trochoid's");
        Score own = run(FftBenchmark.class, "own");
        row("`own`", number(own.nanos() / 1000, 0), "");
        for (String method : List.of("libraryReal", "libraryPacked")) {
            Score library = run(FftBenchmark.class, method);
            row("`" + method + "`", number(library.nanos() / 1000, 0), number(library.nanos() / own.nanos(), 1) + "×");
        }
    }

    private static void tick(String method, int force, Score baseline) throws RunnerException {
        Score score = run(OceanBenchmark.class, method, "force=" + force);
        String faster = method.startsWith("heights") ? number(baseline.nanos() / score.nanos(), 1) + "×" : "";
        row(
                "`" + method + "`",
                force,
                number(score.nanos() / 1000, score.nanos() < 1e4 ? 2 : 0),
                faster,
                number(score.bytes(), 0));
    }
}
