package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes a value as the Java that makes it. */
final class Calls {
    private Calls() {}

    /** A {@code with...} call, or nothing if it would only repeat the default. */
    static String with(String name, String arguments, String standard) {
        return arguments.equals(standard) ? "" : ".with" + name + "(" + arguments + ")";
    }

    static String with(String name, double value, double standard) {
        return with(name, arguments(value), arguments(standard));
    }

    static String with(String name, Rgb value, Rgb standard) {
        return with(
                name,
                arguments(value.red(), value.green(), value.blue()),
                arguments(standard.red(), standard.green(), standard.blue()));
    }

    static String arguments(double... values) {
        return Arrays.stream(values).mapToObj(Check::text).collect(Collectors.joining(", "));
    }
}
