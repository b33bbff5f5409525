package dev.trochoid.water.demo.panel;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** The rows that a panel is made of. Each shows a value now, and calls back at once if the user changes it. */
interface Form {
    /** A heading that folds its rows away. */
    void section(String title, boolean startsOpen, Runnable rows);

    void slider(String label, double value, Range range, DoubleConsumer change);

    /** A drop-down list, which shows {@code current} whether or not that is one of the names. */
    <T> void choice(String label, String current, List<T> options, Function<T, String> name, Consumer<T> change);

    void button(String label, Runnable action);

    /** A name and, at the right, its value. */
    void reading(String label, String value);

    /** Text over as many lines as it needs. */
    void note(String text);
}
