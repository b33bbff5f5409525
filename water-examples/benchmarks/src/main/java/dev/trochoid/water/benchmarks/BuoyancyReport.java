package dev.trochoid.water.benchmarks;

import dev.trochoid.water.benchmarks.Report.Score;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the buoyancy tables of docs/performance.md. */
final class BuoyancyReport {
    private BuoyancyReport() {}

    static void print() throws RunnerException {
        Score baseline =
                new Score(8 * Report.run(QueryBenchmark.class, "textbook").nanos(), 0);
        Report.header("Call", "Bodies", "ns a body", "bytes a body");
        Report.row("baseline, 8 heights", "", Report.number(baseline.nanos(), 0), 0);
        for (int count : new int[] {100, 1000, 10_000}) {
            bodies("`step`, boxes", "step", count, "hull=box", baseline);
        }
        bodies("`compute`, boxes", "compute", 1000, "hull=box", baseline);
        bodies("`step`, spheres", "step", 1000, "hull=sphere", baseline);
        bodies("`step`, boxes, FFT sea", "step", 1000, "water=FFT", baseline);
        bodies("`step`, boxes round an island", "step", 1000, "water=SEABED", baseline);
        bodies("`FloatingBody.step`, each box alone", "stepEachAlone", 1000, "hull=box", baseline);
        System.out.println();
        Report.header("Triangles in one hull", "µs a step", "ns a triangle", "bytes");
        for (int count : new int[] {1000, 10_000, 100_000}) {
            Score score = Report.run(BuoyancyBenchmark.class, "step", "bodies=1", "hull=" + count);
            Report.row(
                    Report.number(count, 0),
                    Report.number(score.nanos() / 1000, 0),
                    Report.number(score.nanos() / count, 0),
                    Report.number(score.bytes(), 0));
        }
    }

    private static void bodies(String name, String method, int count, String parameter, Score baseline)
            throws RunnerException {
        Score all = Report.run(BuoyancyBenchmark.class, method, "bodies=" + count, parameter);
        Score each = new Score(all.nanos() / count, all.bytes() / count);
        Report.row(name, Report.number(count, 0), each.against(baseline), Report.number(each.bytes(), 0));
    }
}
