package dev.trochoid.water.timing;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The command line, and the commands that follow from it. */
final class Plan {
    static final String USAGE = "Usage: [PART[:ROW,ROW]]... [--size WxH] [--brief]\n"
            + Arrays.stream(Part.values())
                    .map(part -> "  %-10s %s%n".formatted(part.word(), part.description()))
                    .collect(Collectors.joining())
            + "  --size WxH pixels (default 1920x1080)\n"
            + "  --brief    draw as few frames as will do, for a rough figure";

    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,3})x([1-9]\\d{0,3})");

    private final Map<Part, List<String>> parts = new LinkedHashMap<>();
    private int width = 1920;
    private int height = 1080;
    private boolean brief;

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    Plan(String... arguments) {
        Deque<String> rest = new ArrayDeque<>(List.of(arguments));
        while (!rest.isEmpty()) {
            String word = rest.remove();
            switch (word) {
                case "--brief" -> brief = true;
                case "--size" -> setSize(Objects.requireNonNullElse(rest.poll(), ""));
                default -> choose(word);
            }
        }
        if (parts.isEmpty()) {
            Arrays.stream(Part.values()).forEach(part -> parts.put(part, List.of()));
        }
    }

    private void setSize(String text) {
        Matcher sides = SIZE.matcher(text);
        if (!sides.matches()) {
            throw new IllegalArgumentException("--size is \"" + text + "\" but must be like 1280x720");
        }
        width = Integer.parseInt(sides.group(1));
        height = Integer.parseInt(sides.group(2));
    }

    private void choose(String word) {
        List<String> pieces = List.of(word.split("[:,]"));
        Part part = Arrays.stream(Part.values())
                .filter(each -> !pieces.isEmpty() && each.word().equals(pieces.get(0)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no \"" + word + "\""));
        if (part == Part.RAIN && pieces.size() > 1) {
            throw new IllegalArgumentException("rain has no rows to choose from");
        }
        parts.computeIfAbsent(part, unused -> new ArrayList<>()).addAll(pieces.subList(1, pieces.size()));
    }

    /** In the order given. */
    Set<Part> parts() {
        return parts.keySet();
    }

    /** A game opens its window on the display if there is one, and otherwise under Xvfb. */
    List<String> command(Part part, Path examples, String system, boolean display) {
        List<String> command = new ArrayList<>();
        if (part.opensWindow() && system.equals("Linux") && !display) {
            command.addAll(List.of("xvfb-run", "--auto-servernum", "-s", "-screen 0 " + width + "x" + height + "x24"));
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (part.opensWindow() && system.startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        if (brief) {
            command.addAll(List.of("-Dturns=1", "-DturnSeconds=0"));
        }
        command.addAll(part.arguments(examples, parts.getOrDefault(part, List.of()), width, height));
        return command;
    }
}
