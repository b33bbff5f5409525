package dev.trochoid.water.harbour;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The command line of either game. */
public final class Options {
    private static final String USAGE = """
            Options:
              --SHOT             %s
              --without A,B      leave out any of %s
              --screenshot FILE  save a PNG and quit
              --then             start on the options of another screenshot
              --timing           print the water's cost in the shot, or in each if none is named, and quit
              --split            give the left half of the window to a diver
              --size WxH         pixels (default 960x540)
            """.formatted(names(Shot.values()), names(Extra.values()));

    private final List<Take> takes = new ArrayList<>();
    private final Set<String> flags = new HashSet<>();
    private int width = 960;
    private int height = 540;

    /**
     * Reads the arguments, or says what is wrong with them and exits.
     *
     * @param enginesFlags options without a value that this engine's game has too
     */
    public static Options orExit(String[] arguments, String... enginesFlags) {
        try {
            return new Options(List.of(arguments), List.of(enginesFlags));
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.err.println(USAGE + "  " + String.join(", ", enginesFlags));
            System.exit(2);
            throw e;
        }
    }

    Options(List<String> arguments, List<String> enginesFlags) {
        Deque<String> rest = new ArrayDeque<>(arguments);
        do {
            readTake(rest, enginesFlags);
        } while (!rest.isEmpty());
    }

    private void readTake(Deque<String> rest, List<String> enginesFlags) {
        @Nullable Shot shot = null;
        @Nullable Path screenshot = null;
        Set<Extra> without = EnumSet.noneOf(Extra.class);
        for (String option = rest.poll(); option != null && !option.equals("--then"); option = rest.poll()) {
            switch (option) {
                case "--size" -> setSize(value(option, rest));
                case "--screenshot" -> screenshot = Path.of(value(option, rest)).toAbsolutePath();
                case "--without" -> {
                    for (String name : value(option, rest).split(",", -1)) {
                        without.add(named(Extra.values(), "", name));
                    }
                }
                default -> {
                    if (option.equals("--timing") || option.equals("--split") || enginesFlags.contains(option)) {
                        flags.add(option);
                    } else {
                        shot = named(Shot.values(), "--", option);
                    }
                }
            }
        }
        boolean everyShot = shot == null && has("--timing");
        for (Shot each : everyShot ? List.of(Shot.values()) : List.of(shot == null ? Shot.SHALLOWS : shot)) {
            takes.add(new Take(each, without, screenshot));
        }
    }

    private static String value(String option, Deque<String> rest) {
        if (rest.isEmpty() || rest.element().startsWith("--")) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return rest.remove();
    }

    private void setSize(String text) {
        if (!text.matches("[1-9]\\d{0,3}x[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("--size is \"" + text + "\" but must be like 960x540");
        }
        width = Integer.parseInt(text.substring(0, text.indexOf('x')));
        height = Integer.parseInt(text.substring(text.indexOf('x') + 1));
    }

    private static <T extends Enum<T>> T named(T[] choices, String prefix, String text) {
        return Arrays.stream(choices)
                .filter(choice -> text.equals(prefix + name(choice)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no \"" + text + "\""));
    }

    private static String names(Enum<?>[] choices) {
        return Arrays.stream(choices).map(Options::name).collect(Collectors.joining(", "));
    }

    static String name(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    /** Whether an option without a value was given. */
    public boolean has(String flag) {
        return flags.contains(flag);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    List<Take> takes() {
        return takes;
    }
}
