package dev.trochoid.water.gl;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.trochoid.water.gl.device.Target;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.trochoid.water.gl";
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        List<String> order = List.of(
                ".view",
                ".pattern",
                ".model",
                ".material",
                ".mesh",
                ".uniform",
                ".program",
                ".shader",
                ".device",
                ".pass",
                "");
        String[] packages = order.stream().map(name -> ROOT + name).toArray(String[]::new);
        noClasses().should().resideOutsideOfPackages(packages).check(LIBRARY);
        for (int i = 0; i < packages.length - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, i + 1, packages.length))
                    .check(LIBRARY);
        }
    }

    @Test
    void onlyTheDeviceCallsLwjglAndOneClassEachBinding() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".device")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(LIBRARY);
        noClasses()
                .that()
                .doNotHaveSimpleName("DesktopGl")
                .should()
                .accessClassesThat()
                .resideInAPackage("org.lwjgl.opengl")
                .check(LIBRARY);
        noClasses()
                .that()
                .doNotHaveSimpleName("EsGl")
                .should()
                .accessClassesThat()
                .resideInAPackage("org.lwjgl.opengles")
                .check(LIBRARY);
    }

    @Test
    void nothingReadsPixelsBack() {
        noClasses()
                .should()
                .callMethod(Target.class, "read", int.class, Buffer.class)
                .check(LIBRARY);
    }

    @Test
    void thereAreNoThreadsNoDesktopAndNoGlobalState() {
        noClasses().should().callMethod(Thread.class, "start").check(LIBRARY);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..")
                .check(LIBRARY);
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }
}
