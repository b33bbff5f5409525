package dev.trochoid.water.timing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One program that times something. Each runs in a JVM of its own, since their versions of LWJGL differ. */
enum Part {
    CPU("benchmarks", "queries, ray casts, buoyancy and construction, by JMH; choose tables"),
    PEER("peer", "drawing, beside jMonkeyEngine's WaterFilter; choose rows"),
    SCENES("demo", "the demo's scenes at each quality; choose scenes"),
    RAIN("demo", "wet materials"),
    LIBGDX("libgdx", "the libGDX example; choose shots"),
    JME3("jme3", "the jMonkeyEngine example; choose shots");

    private final String module;
    private final String description;

    Part(String module, String description) {
        this.module = module;
        this.description = description;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String description() {
        return description;
    }

    Path jar(Path examples) {
        return examples.resolve(module + "/target/water-" + module + ".jar");
    }

    boolean opensWindow() {
        return this == LIBGDX || this == JME3;
    }

    /** What follows {@code java}, to time the chosen rows or, if there are none, all. */
    List<String> arguments(Path examples, List<String> chosen, int width, int height) {
        String jar = jar(examples).toString();
        String size = width + "x" + height;
        List<String> words = new ArrayList<>();
        switch (this) {
            case CPU -> {
                words.addAll(List.of("-jar", jar));
                words.addAll(chosen);
            }
            case PEER -> {
                String rows = chosen.isEmpty() ? ".*" : String.join("|", chosen);
                words.addAll(List.of("-Dwidth=" + width, "-Dheight=" + height, "-Drows=" + rows, "-jar", jar));
            }
            case SCENES -> {
                words.addAll(List.of("-jar", jar, "--timing", "--size", size));
                chosen.forEach(scene -> words.addAll(List.of("--scene", scene)));
            }
            case RAIN -> {
                words.addAll(List.of("-Dwidth=" + width, "-Dheight=" + height, "--enable-native-access=ALL-UNNAMED"));
                words.addAll(List.of("-cp", jar, "dev.trochoid.water.demo.rain.RainCost"));
            }
            case LIBGDX, JME3 -> {
                words.addAll(List.of("-jar", jar, "--timing", "--size", size));
                chosen.forEach(shot -> words.addAll(List.of("--" + shot, "--then")));
            }
        }
        return words;
    }
}
