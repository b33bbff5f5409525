package dev.trochoid.water.timing;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    @Test
    void withNoChoiceEveryPartRunsAt1080p() {
        Plan plan = new Plan();
        assertEquals(List.of(Part.values()), List.copyOf(plan.parts()));
        assertTrue(plan.command(Part.SCENES, Path.of(""), "Linux", true).contains("1920x1080"));
    }

    @Test
    void partsRunInTheOrderGivenWithTheirRows() {
        Plan plan = new Plan("jme3", "cpu:waves", "cpu:ocean,making");
        assertEquals(List.of(Part.JME3, Part.CPU), List.copyOf(plan.parts()));
        assertTrue(String.join(" ", plan.command(Part.CPU, Path.of(""), "Linux", true))
                .endsWith("water-benchmarks.jar waves ocean making"));
    }

    @Test
    void onlyAGameWithoutADisplayNeedsXvfb() {
        Plan plan = new Plan();
        assertTrue(plan.command(Part.JME3, Path.of(""), "Linux", false).contains("xvfb-run"));
        assertFalse(plan.command(Part.JME3, Path.of(""), "Linux", true).contains("xvfb-run"));
        assertFalse(plan.command(Part.JME3, Path.of(""), "Windows 11", false).contains("xvfb-run"));
        assertFalse(plan.command(Part.SCENES, Path.of(""), "Linux", false).contains("xvfb-run"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpu", ":", "rain:walls", "--size", "--size 0x9", "--fast"})
    void nonsenseIsRefused(String line) {
        assertThrows(IllegalArgumentException.class, () -> new Plan(line.split(" ")));
    }
}
