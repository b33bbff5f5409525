package dev.trochoid.water.demo;

import dev.trochoid.water.demo.scene.Scene;
import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The command line, checked before any window or context is opened. */
final class Options {
    static final String USAGE =
            """
            Usage: java -jar water-demo.jar [options]
              --list                   name the scenes
              --scene NAME             the scene to open (default %s)
              --time SECONDS           the time to start at (default 0)
              --size WxH               pixels (default 1280x720)
              --screenshot FILE.png    write one picture and exit; needs no display
              --frames N               with --screenshot, write FILE-0000.png and on, 60 a second
              --fly A,R,U,TURN         in such a run, metres a second ahead, right and up; degrees a second
              --gallery FOLDER         write every scene and the manual's other pictures as JPEG, and exit
              --timing                 print the water's cost in each scene (or each --scene) at each quality, and exit;
                                       needs no display, and defaults to 1920x1080 with 1 sample
              --camera X,Y,Z,DIR,ELEV  metres, then degrees: direction 0 is +X, 90 is +Z
              --sun DIR,ELEV           degrees
              --quality NAME           %s (default medium)
              --debug NAME             %s
              --samples N              1, 2, 4 or 8 samples a pixel (default 4)
              --panel                  show the panel in a screenshot too
              --help                   show this
            """.formatted(Scenes.ALL.get(0).name(), names(Quality.values()), names(DebugView.values()));

    private static final int LARGEST_SIDE = 8192;

    private final List<String> given;

    boolean help;
    boolean list;
    boolean panel;
    boolean timing;
    final List<Scene> scenes = new ArrayList<>();
    Scene scene = Scenes.ALL.get(0);
    double seconds;
    int width = 1280;
    int height = 720;
    int samples = 4;
    int frames = 1;
    double[] flight = new double[4];
    Quality quality = Quality.MEDIUM;
    DebugView debugView = DebugView.NONE;

    @Nullable
    Path screenshot;

    @Nullable
    Path gallery;

    double @Nullable [] camera;
    double @Nullable [] sun;

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    Options(String... arguments) {
        given = List.of(arguments);
        if (isGiven("--timing")) {
            width = 1920;
            height = 1080;
            samples = 1;
        }
        Deque<String> rest = new ArrayDeque<>(given);
        while (!rest.isEmpty()) {
            String option = rest.remove();
            switch (option) {
                case "--help", "-h" -> help = true;
                case "--list" -> list = true;
                case "--panel" -> panel = true;
                case "--timing" -> timing = true;
                case "--scene" -> {
                    scene = Scenes.named(value(option, rest));
                    scenes.add(scene);
                }
                case "--time" -> seconds = numbers(option, value(option, rest), 1, "seconds, such as 12.5")[0];
                case "--size" -> setSize(value(option, rest));
                case "--screenshot" -> screenshot = png(value(option, rest));
                case "--frames" -> frames = count(option, value(option, rest));
                case "--fly" -> flight = numbers(option, value(option, rest), 4, "like 5,0,0,10");
                case "--gallery" -> gallery = Path.of(value(option, rest));
                case "--camera" -> camera = numbers(option, value(option, rest), 5, "like 0,4,0,270,-5");
                case "--sun" -> sun = numbers(option, value(option, rest), 2, "like 250,30");
                case "--quality" -> quality = choice(option, value(option, rest), Quality.values());
                case "--debug" -> debugView = choice(option, value(option, rest), DebugView.values());
                case "--samples" -> samples = choice(option, value(option, rest), new Integer[] {1, 2, 4, 8});
                default -> throw new IllegalArgumentException("there is no option \"" + option + "\"");
            }
        }
        if (frames > 1 && screenshot == null) {
            throw new IllegalArgumentException("--frames needs --screenshot, to name the files");
        }
    }

    private static int count(String option, String text) {
        if (!text.matches("[1-9]\\d{0,3}")) {
            throw refusal(option, text, "a whole number from 1 to 9999");
        }
        return Integer.parseInt(text);
    }

    boolean isGiven(String option) {
        return given.contains(option);
    }

    private static String value(String option, Deque<String> rest) {
        if (rest.isEmpty() || rest.element().startsWith("--")) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return rest.remove();
    }

    private void setSize(String text) {
        String[] sides = text.split("[xX]", -1);
        if (sides.length != 2 || !Arrays.stream(sides).allMatch(Options::isSide)) {
            throw refusal("--size", text, "like 1280x720, with sides from 1 to " + LARGEST_SIDE);
        }
        width = Integer.parseInt(sides[0]);
        height = Integer.parseInt(sides[1]);
    }

    private static boolean isSide(String text) {
        return text.matches("[1-9]\\d{0,3}") && Integer.parseInt(text) <= LARGEST_SIDE;
    }

    private static Path png(String text) {
        if (!text.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw refusal("--screenshot", text, "a file name that ends in .png");
        }
        return Path.of(text);
    }

    private static double[] numbers(String option, String text, int count, String form) {
        double[] values = Arrays.stream(text.split(",", -1))
                .mapToDouble(part -> part.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                        ? Double.parseDouble(part)
                        : Double.NaN)
                .toArray();
        if (values.length != count || !Arrays.stream(values).allMatch(value -> Math.abs(value) <= 1e9)) {
            throw refusal(option, text, form + ", within 1e9 of 0");
        }
        return values;
    }

    private static <T> T choice(String option, String text, T[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> name(choice).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> refusal(option, text, "one of " + names(choices)));
    }

    private static String names(Object[] choices) {
        return String.join(", ", Arrays.stream(choices).map(Options::name).toList());
    }

    private static String name(Object choice) {
        return choice.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static IllegalArgumentException refusal(String option, String value, String allowed) {
        return new IllegalArgumentException(option + " is \"" + value + "\" but must be " + allowed);
    }
}
