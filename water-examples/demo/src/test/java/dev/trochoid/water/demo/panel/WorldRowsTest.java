package dev.trochoid.water.demo.panel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.trochoid.water.demo.scene.Scenes;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.Quality;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class WorldRowsTest {
    private record Slider(double value, Range range, DoubleConsumer change) {}

    private final World world = new World();

    @Test
    void eachSliderSetsItsOwnValueAloneFromEndToEnd() {
        Scenes.named("ocean").build(world);
        for (String label : sliders().keySet()) {
            for (double share : new double[] {0, 1, 0.37}) {
                Map<String, Slider> before = sliders();
                String java = JavaSnippet.of(world, Quality.LOW);
                Slider slider = before.get(label);
                double wanted = slider.range.value(share);
                slider.change.accept(wanted);
                sliders()
                        .forEach((other, after) -> assertEquals(
                                other.equals(label) ? wanted : before.get(other).value,
                                after.value,
                                1e-9,
                                label + " on " + other));
                if (share == 1) {
                    assertNotEquals(java, JavaSnippet.of(world, Quality.LOW), label);
                }
            }
        }
    }

    @Test
    void slidersGiveRoundNumbers() {
        assertEquals(0.3, new Range(0, 1, 0.1).value(0.31));
        assertEquals(3.2, Range.ratios(0.1, 10).value(0.75));
        assertEquals(0.5, Range.ratios(0.1, 10).share(1), 1e-12);
        assertEquals(0, Range.ratios(0.1, 10).share(0));
        assertEquals("1230", Range.text(1234.5));
    }

    @Test
    void timesAreMeansOverHalfASecond() {
        Times times = new Times();
        for (int frame = 0; frame <= 60; frame++) {
            times.addFrame(frame * 10_000_000L, Map.of("surface", frame % 2 == 0 ? 1.0 : 3.0));
        }
        assertEquals(Map.of("Whole frame", 10.0, "GPU surface", 2.0), times.milliseconds());
    }

    private Map<String, Slider> sliders() {
        Map<String, Slider> found = new LinkedHashMap<>();
        Form form = new Form() {
            @Override
            public void slider(String label, double value, Range range, DoubleConsumer change) {
                found.put(label, new Slider(value, range, change));
            }

            @Override
            public void section(String title, boolean startsOpen, Runnable rows) {}

            @Override
            public <T> void choice(
                    String label, String current, List<T> options, Function<T, String> name, Consumer<T> change) {}

            @Override
            public void button(String label, Runnable action) {}

            @Override
            public void reading(String label, String value) {}

            @Override
            public void note(String text) {}
        };
        WorldRows.waves(form, world);
        WorldRows.light(form, world);
        WorldRows.material(form, world);
        return found;
    }
}
