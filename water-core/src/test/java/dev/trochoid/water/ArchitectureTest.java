package dev.trochoid.water;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.trochoid.water";

    /** A package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            ROOT + ".math..",
            ROOT + ".wave..",
            ROOT + ".spectrum..",
            ROOT + ".grid..",
            ROOT + ".place..",
            ROOT + ".bytes..",
            ROOT,
            ROOT + ".buoyancy..",
            ROOT + ".weather..");

    /** The methods of Math whose results the Java specification fixes to the bit, less the slow fma. */
    private static final Set<String> EXACT = Set.of(
            "abs",
            "min",
            "max",
            "sqrt",
            "rint",
            "round",
            "floor",
            "ceil",
            "floorDiv",
            "floorMod",
            "signum",
            "copySign",
            "scalb",
            "getExponent",
            "nextUp",
            "nextDown",
            "ulp",
            "toRadians",
            "toDegrees",
            "toIntExact",
            "addExact",
            "multiplyExact");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] above = LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void noArithmeticDependsOnTheMachine() {
        noClasses()
                .should()
                .callMethodWhere(describe(
                        "is an inexact method of Math, or any fma",
                        call -> call.getName().equals("fma")
                                || (call.getTargetOwner().isEquivalentTo(Math.class)
                                        && !EXACT.contains(call.getName()))))
                .check(CLASSES);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("org.joml.Math")
                .check(CLASSES);
    }

    @Test
    void jomlVectorsAreOnlyCarriersWhereBitsMatter() {
        // JOML's arithmetic turns to fma or to approximations at the flick of a system property.
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".weather..")
                .should()
                .callMethodWhere(describe(
                        "computes in JOML",
                        call -> call.getTargetOwner().getPackageName().equals("org.joml")
                                && !call.getName().matches("[xyzw]|m[0-2]{2}|set|zero|isFinite")))
                .check(CLASSES);
    }

    @Test
    void theKernelsDoNotCallStrictMathWhichAllocates() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT, ROOT + ".wave.kernel")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(StrictMath.class)
                .check(CLASSES);
    }

    @Test
    void thereIsNoGlobalStateNoThreadAndNoDesktop() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..")
                .check(CLASSES);
        noClasses().should().dependOnClassesThat().areAssignableTo(Thread.class).check(CLASSES);
    }
}
