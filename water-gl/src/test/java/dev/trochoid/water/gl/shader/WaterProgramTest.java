package dev.trochoid.water.gl.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaterProgramTest {
    @Test
    void variantsCompileInBothDialects(@TempDir Path folder) throws Exception {
        Glslang glslang = new Glslang(folder);
        for (WaterProgram program : WaterProgram.values()) {
            for (Stage stage : program.stages()) {
                for (Set<Switch> features : variants(program.features(stage))) {
                    for (Dialect dialect : dialects(stage)) {
                        String label = program + " " + dialect + " " + features;
                        glslang.add(label, stage, dialect.header() + program.source(stage, features));
                    }
                }
            }
        }
        glslang.assertAllCompile();
    }

    @Test
    void theDefaultLocaleChangesNoSource() {
        List<String> expected = allSources();
        Locale before = Locale.getDefault();
        try {
            for (String language : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertEquals(expected, allSources(), language);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void sourcesAreAsciiBecauseSomeDriversRefuseMoreEvenInComments() {
        for (String source : allSources()) {
            source.lines().forEach(line -> assertTrue(line.chars().allMatch(c -> c < 128), line));
        }
    }

    @Test
    void aStageThatIsNotThereIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> WaterProgram.values()[0].source(Stage.COMPUTE, Set.of()));
    }

    private static List<String> allSources() {
        List<String> sources = new ArrayList<>();
        for (WaterProgram program : WaterProgram.values()) {
            for (Stage stage : program.stages()) {
                sources.add(program.source(stage, EnumSet.allOf(Switch.class)));
            }
        }
        return sources;
    }

    private static List<Dialect> dialects(Stage stage) {
        return stage == Stage.COMPUTE
                ? List.of(Dialect.GL_430, Dialect.GLES_310)
                : List.of(Dialect.GL_330, Dialect.GLES_300);
    }

    /** Every subset of a few features. Of many: none, all, and enough drawn by lot to show each pair in every way. */
    private static List<Set<Switch>> variants(Set<Switch> features) {
        if (features.size() <= 5) {
            return subsets(features);
        }
        List<Set<Switch>> variants = new ArrayList<>(List.of(Set.of(), features));
        Random random = new Random(1);
        while (!showsEveryPair(variants, features)) {
            Set<Switch> drawn = EnumSet.copyOf(features);
            drawn.removeIf(feature -> random.nextBoolean());
            variants.add(drawn);
        }
        return variants;
    }

    private static boolean showsEveryPair(List<Set<Switch>> variants, Set<Switch> features) {
        return features.stream().allMatch(a -> features.stream()
                .allMatch(b -> variants.stream()
                                .map(variant -> List.of(variant.contains(a), variant.contains(b)))
                                .distinct()
                                .count()
                        == (a == b ? 2 : 4)));
    }

    private static List<Set<Switch>> subsets(Set<Switch> features) {
        List<Set<Switch>> subsets = new ArrayList<>(List.of(EnumSet.noneOf(Switch.class)));
        for (Switch feature : features) {
            for (Set<Switch> without : List.copyOf(subsets)) {
                Set<Switch> with = EnumSet.of(feature);
                with.addAll(without);
                subsets.add(with);
            }
        }
        return subsets;
    }
}
