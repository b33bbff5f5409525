package dev.trochoid.water.gl.device;

import dev.trochoid.water.gl.program.Stage;
import dev.trochoid.water.gl.program.Switch;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.gl.shader.Dialect;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compiles each variant of a program when it is first asked for, and finds it again without allocating. */
final class Programs {
    private static final Switch[] FEATURES = Switch.values();

    private record Variant(long features, Program program) {}

    private record Family(long testedFeatures, List<Variant> variants) {}

    private final Device device;
    private final Map<WaterProgram, Family> families = new EnumMap<>(WaterProgram.class);

    Programs(Device device) {
        this.device = device;
    }

    Program get(WaterProgram which, Set<Switch> features) {
        Family family = families.computeIfAbsent(which, Programs::family);
        long wanted = bits(features) & family.testedFeatures;
        for (int i = 0; i < family.variants.size(); i++) {
            if (family.variants.get(i).features == wanted) {
                return family.variants.get(i).program;
            }
        }
        Dialect dialect = device.capabilities().dialect(which.stages().contains(Stage.COMPUTE));
        Map<Stage, String> sources = new EnumMap<>(Stage.class);
        for (Stage stage : which.stages()) {
            sources.put(stage, dialect.header() + which.source(stage, features));
        }
        Program program = device.program(which + " " + features, sources);
        family.variants.add(new Variant(wanted, program));
        return program;
    }

    private static Family family(WaterProgram which) {
        Set<Switch> tested = EnumSet.noneOf(Switch.class);
        which.stages().forEach(stage -> tested.addAll(which.features(stage)));
        return new Family(bits(tested), new ArrayList<>());
    }

    private static long bits(Set<Switch> features) {
        long bits = 0;
        for (int i = 0; i < FEATURES.length; i++) {
            bits |= features.contains(FEATURES[i]) ? 1L << i : 0;
        }
        return bits;
    }
}
