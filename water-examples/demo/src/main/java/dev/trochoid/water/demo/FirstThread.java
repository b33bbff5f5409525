package dev.trochoid.water.demo;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Platform;

/** macOS opens windows only from a process's first thread, which Java's launcher keeps for itself unless told. */
final class FirstThread {
    private static final String RESTARTED = "trochoid.demo.restarted";

    private FirstThread() {}

    /** The launcher sets this variable when it was given {@code -XstartOnFirstThread}. */
    static boolean isMissing() {
        return Platform.get() == Platform.MACOSX
                && !Boolean.getBoolean(RESTARTED)
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null;
    }

    /** Runs the demo again with the flag, and returns its exit status. */
    static int restart(String... arguments) throws IOException, InterruptedException {
        return new ProcessBuilder(command(arguments)).inheritIO().start().waitFor();
    }

    static List<String> command(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XstartOnFirstThread");
        command.add("-D" + RESTARTED + "=true");
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }
}
