package dev.trochoid.water.benchmarks;

import static dev.trochoid.water.benchmarks.Report.header;
import static dev.trochoid.water.benchmarks.Report.number;
import static dev.trochoid.water.benchmarks.Report.row;
import static dev.trochoid.water.benchmarks.Report.run;

import dev.trochoid.water.benchmarks.Report.Score;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the tables of docs/performance.md on kinds of water, on finding them and on making them. */
final class PlaceReport {
    private PlaceReport() {}

    static void waters() throws RunnerException {
        header("Water, ns a point", "`heights`", "`height`", "`samples`", "`velocities`", "`raycast`", "`update`, ns");
        for (WaterSet set : WaterSet.values()) {
            // A lake and a tide change only what has a velocity.
            boolean onlyFlows = set == WaterSet.LAKE || set == WaterSet.TIDE;
            List<Object> cells = new ArrayList<>(List.of(set.title));
            for (String method : List.of("heights", "height", "samples", "velocitiesAtDepth", "raycast", "update")) {
                boolean timed = !onlyFlows || method.equals("samples");
                cells.add(timed ? run(QueryBenchmark.class, method, "water=" + set) : "");
            }
            row(cells.toArray());
        }
    }

    static void lookUp() throws RunnerException {
        header("Ponds in one `Waters`", "`at`, ns", "`heights`, ns a point", "`raycast`, ns", "`update`, ns");
        for (int ponds : new int[] {1, 100, 10_000}) {
            List<Object> cells = new ArrayList<>(List.of(number(ponds, 0)));
            for (String method : List.of("at", "heights", "raycast", "update")) {
                cells.add(run(LookUpBenchmark.class, method, "ponds=" + ponds));
            }
            row(cells.toArray());
        }
        System.out.println();
        header("Corners in an `Outline`", "`contains`, ns", "`distanceToShore`, ns");
        for (int corners : new int[] {16, 16_000}) {
            row(
                    number(corners, 0),
                    run(LookUpBenchmark.class, "contains", "corners=" + corners),
                    run(LookUpBenchmark.class, "distanceToShore", "corners=" + corners));
        }
    }

    static void making() throws RunnerException {
        header("Making", "Size", "ms", "MB allocated");
        for (MakingBenchmark.Thing thing : MakingBenchmark.Thing.values()) {
            Score small = run(MakingBenchmark.class, "make", "thing=" + thing, "size=" + thing.small);
            Score large = run(MakingBenchmark.class, "make", "thing=" + thing, "size=" + thing.large);
            row(
                    thing.title,
                    thing.unit + ": " + number(thing.small, 0) + " and " + number(thing.large, 0),
                    number(small.nanos() / 1e6, 3) + " and " + number(large.nanos() / 1e6, large.nanos() < 1e7 ? 2 : 0),
                    number(small.bytes() / 1e6, 2) + " and " + number(large.bytes() / 1e6, 1));
        }
    }
}
