package dev.trochoid.water.gl.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaterProgramTest {
    @Test
    void everyVariantCompilesInBothDialects(@TempDir Path folder) throws Exception {
        Glslang glslang = new Glslang(folder);
        for (WaterProgram program : WaterProgram.values()) {
            for (Stage stage : program.stages()) {
                for (Set<Feature> features : subsets(program.features(stage))) {
                    for (Dialect dialect : dialects(stage)) {
                        String label = program + " " + dialect + " " + features;
                        glslang.add(label, stage, program.source(stage, dialect, features));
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
        assertThrows(
                IllegalArgumentException.class,
                () -> WaterProgram.values()[0].source(Stage.COMPUTE, Dialect.GL_330, Set.of()));
    }

    private static List<String> allSources() {
        List<String> sources = new ArrayList<>();
        for (WaterProgram program : WaterProgram.values()) {
            for (Stage stage : program.stages()) {
                sources.add(program.source(stage, Dialect.GLES_310, EnumSet.allOf(Feature.class)));
            }
        }
        return sources;
    }

    private static List<Dialect> dialects(Stage stage) {
        return stage == Stage.COMPUTE
                ? List.of(Dialect.GL_430, Dialect.GLES_310)
                : List.of(Dialect.GL_330, Dialect.GLES_300);
    }

    private static List<Set<Feature>> subsets(Set<Feature> features) {
        List<Set<Feature>> subsets = new ArrayList<>(List.of(EnumSet.noneOf(Feature.class)));
        for (Feature feature : features) {
            for (Set<Feature> without : List.copyOf(subsets)) {
                Set<Feature> with = EnumSet.of(feature);
                with.addAll(without);
                subsets.add(with);
            }
        }
        return subsets;
    }
}
