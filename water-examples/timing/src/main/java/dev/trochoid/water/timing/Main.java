package dev.trochoid.water.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times every feature, one program after another. Run it in the checkout's root: {@code mvn -q -Ptiming} does. */
public final class Main {
    private static final Path EXAMPLES = Path.of("water-examples");
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        System.exit(run(arguments));
    }

    private static int run(String[] arguments) throws InterruptedException {
        Plan plan;
        try {
            plan = new Plan(arguments);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + "\n" + Plan.USAGE);
            return MISUSED;
        }
        for (Part part : plan.parts()) {
            if (!Files.exists(part.jar(EXAMPLES))) {
                System.err.println(part.jar(EXAMPLES) + " is missing: run mvn -q -Ptiming in the checkout's root");
                return FAILED;
            }
        }
        System.out.printf(
                "Java %s on %s (%s), %d processors%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        List<String> failed = new ArrayList<>();
        for (Part part : plan.parts()) {
            System.out.printf("%n## %s%n%n", part.word());
            if (!succeeds(plan, part)) {
                failed.add(part.word());
            }
        }
        if (!failed.isEmpty()) {
            System.err.println("\nThese failed: " + String.join(", ", failed));
        }
        return failed.isEmpty() ? 0 : FAILED;
    }

    /** One part's failure does not stop the others: a server with no GL still has its CPU timed. */
    private static boolean succeeds(Plan plan, Part part) throws InterruptedException {
        boolean display = !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
        List<String> command = plan.command(part, EXAMPLES, System.getProperty("os.name"), display);
        try {
            return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
        } catch (IOException e) {
            System.err.println(e.getMessage());
            return false;
        }
    }
}
