package dev.trochoid.water.gl.api;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.trochoid.water.Water;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the two modules export and that needs no GL context, found anew so that nothing added is missed. */
final class PublicApi {
    static final List<Class<?>> TYPES = findTypes();

    static final List<Executable> CALLS = TYPES.stream()
            .flatMap(PublicApi::calls)
            .sorted(Comparator.comparing(Executable::toString))
            .toList();

    private PublicApi() {}

    private static List<Class<?>> findTypes() {
        Path[] homes = Stream.of(Water.class, WaterRenderer.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(location -> Path.of(URI.create(location.toString())))
                .toArray(Path[]::new);
        Set<String> exported = ModuleFinder.of(homes).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        return new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages(exported).stream()
                        .filter(type -> exported.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> isPublic(type) && type != WaterRenderer.class && type != WaterHandle.class)
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
    }

    private static Stream<Executable> calls(Class<?> type) {
        Stream<Method> methods = Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic());
        boolean concrete = !Modifier.isAbstract(type.getModifiers());
        return Stream.concat(methods, concrete ? Stream.of(type.getConstructors()) : Stream.empty());
    }
}
