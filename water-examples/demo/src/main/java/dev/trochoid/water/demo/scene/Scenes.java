package dev.trochoid.water.demo.scene;

import java.util.List;

/** Every scene of the demo. */
public final class Scenes {
    /** The demo opens with the first. */
    public static final List<Scene> ALL = List.of(
            new WavesScene(),
            new OceanScene(),
            new SunsetScene(),
            new StormScene(),
            new AerialScene(),
            new NyquistScene(),
            new LagoonScene(),
            new BeachScene(),
            new UnderwaterScene(),
            new WaterlineScene(),
            new RainScene(),
            new RiverScene(),
            new PoolScene(),
            new StylizedScene(),
            new BoatScene(),
            new FlotsamScene());

    private Scenes() {}

    public static List<String> names() {
        return ALL.stream().map(Scene::name).toList();
    }

    /** The scene with a name; refuses any other. */
    public static Scene named(String name) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "--scene is \"" + name + "\" but must be one of " + String.join(", ", names()));
        }
        return ALL.get(index);
    }
}
