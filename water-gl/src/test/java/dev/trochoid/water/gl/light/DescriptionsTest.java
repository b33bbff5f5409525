package dev.trochoid.water.gl.light;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.Sky;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;

class DescriptionsTest {
    private static final WaterMaterial OCEAN = WaterMaterial.ocean();

    private static final Map<String, DoubleFunction<Object>> SETTERS = Map.ofEntries(
            Map.entry("absorption", value -> OCEAN.withAbsorption(1, value, 1)),
            Map.entry("scattering", value -> OCEAN.withScattering(value, 1, 1)),
            Map.entry("crestGlow", OCEAN::withCrestGlow),
            Map.entry("roughness", OCEAN::withRoughness),
            Map.entry("glitter", OCEAN::withGlitter),
            Map.entry("foamAmount", OCEAN::withFoamAmount),
            Map.entry("foamColour", value -> OCEAN.withFoamColour(1, 1, value)),
            Map.entry("sprayAmount", OCEAN::withSprayAmount),
            Map.entry("cloudCover", Sky.fair()::withCloudCover),
            Map.entry("visibility", value -> Sky.fair().withVisibility(1000 * value)),
            Map.entry("brightness", Sky.fair()::withBrightness));

    @Test
    void aBadValueIsRefusedByName() {
        SETTERS.forEach((name, setter) -> {
            for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, -1, 1e9}) {
                String message = assertThrows(IllegalArgumentException.class, () -> setter.apply(bad))
                        .getMessage();
                assertTrue(message.contains(name), message);
            }
        });
    }

    @Test
    void everyParameterCountsInEqualityAndText() {
        Set<Object> values = new HashSet<>(List.of(OCEAN, Sky.fair()));
        Set<String> texts = new HashSet<>(List.of(OCEAN.toString(), Sky.fair().toString()));
        SETTERS.forEach((name, setter) -> {
            assertTrue(values.add(setter.apply(0.4)), name);
            assertFalse(values.add(setter.apply(0.4)), name);
            assertTrue(texts.add(setter.apply(0.4).toString()), name);
        });
    }

    @Test
    void theTextIsTheJavaThatMakesIt() {
        assertEquals(
                "WaterMaterial.ocean().withRoughness(0.1).withGlitter(1)",
                OCEAN.withGlitter(1).withRoughness(0.1).toString());
        assertEquals(
                "Sky.fair().withCloudCover(1).withVisibility(15000)",
                Sky.overcast().toString());
    }
}
