package dev.trochoid.water.harbour;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.harbour.Model.Finish;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The game's world, apart from any engine: the water, and the models that stand in it and ride on it. */
public final class Harbour {
    /** The look of the water. */
    public static final WaterMaterial LOOK = WaterMaterial.tropical();

    /**
     * The world position of the engine's (0, 0, 0). The water lives in the world; models, lights and cameras are placed
     * from here. Any other place works too, but has other waves than those for which the shots were framed.
     */
    public static final Vector3dc ORIGIN = new Vector3d(0, 40, 0);

    /** Where the dinghy is moored. */
    public static final Vector3fc MOORING = new Vector3f(-0.9f, 0, 5.4f);

    /** Where the jellyfish drift: the first close to the diver, and the last far off. */
    public static final List<Vector3fc> JELLYFISH = List.of(
            new Vector3f(1.9f, -1.35f, 9),
            new Vector3f(-1.6f, -1.7f, 7),
            new Vector3f(3, -1.1f, 4),
            new Vector3f(1.2f, -1.25f, -3));

    private final Seabed seabed = Island.seabed();
    private final WaterSurface surface =
            new WaterSurface(water(Shot.SHALLOWS.sea().asFft()));
    private final Vector3d inWorld = new Vector3d();
    private final Model dinghy = new Model(Dinghy.shape(), Finish.SOLID);
    private final DryVolume dinghysInside = Dinghy.inside();
    private final List<Model> jellyfish = new ArrayList<>();
    private final List<Model> models = new ArrayList<>();

    Harbour() {
        for (Shape shape :
                List.of(Island.ground(), Island.rocks(), Island.plants(), Buildings.solids(), Buildings.balloon())) {
            models.add(new Model(shape, Finish.SOLID));
        }
        Model pane = new Model(Buildings.pane(), Finish.GLASSY);
        pane.position().set(Buildings.PANE);
        Shape bell = jellyfish();
        JELLYFISH.forEach(unused -> jellyfish.add(new Model(bell, Finish.GLASSY)));
        models.addAll(List.of(dinghy, pane, new Model(Buildings.bulbs(), Finish.GLOWING)));
        models.addAll(jellyfish);
    }

    private static Shape jellyfish() {
        Shape shape = new Shape();
        for (int i = 0; i < 9; i++) {
            float turn = i / 9f;
            Shape.Sheet arm =
                    (u, v) -> Shape.around(turn + 0.025f * u, 0.17 - 0.1 * v + 0.025 * Math.sin(9 * v + 20 * turn))
                            .add(0, -0.08f - 0.65f * v, 0);
            shape.bothSides(1, 12, arm, 0xffc8dc);
        }
        return shape.bothSides(
                20, 8, (u, v) -> Shape.onSphere(u, 0.38f + 0.62f * v).mul(0.27f, 0.22f, 0.27f), 0xff8cc0);
    }

    /** Waves at the harbour's level. */
    public static Water water(Waves waves) {
        return Water.of(waves).withLevel(ORIGIN.y());
    }

    /** The height of a surface at a place, both from the {@link #ORIGIN}. */
    public static float height(WaterSurface surface, double x, double z) {
        return (float) (surface.height(ORIGIN.x() + x, ORIGIN.z() + z) - ORIGIN.y());
    }

    void show(Take take) {
        Water water = water(take.shot().sea().asFft());
        surface.set(take.has(Extra.SEABED) ? water.withSeabed(seabed) : water);
    }

    /** Moves the water on, and with it all that floats. */
    void update(double seconds) {
        surface.update(seconds);
        double x = MOORING.x();
        double z = MOORING.z();
        double east = height(surface, x + 1, z);
        double west = height(surface, x - 1, z);
        double south = height(surface, x, z + 1);
        double north = height(surface, x, z - 1);
        dinghy.position().set(x, (east + west + south + north) / 4, z);
        dinghy.orientation().rotationTo(0, 1, 0, west - east, 2, north - south).rotateY(1.1);
        dinghysInside.setPose(ORIGIN.add(dinghy.position(), inWorld), dinghy.orientation());
        for (int i = 0; i < jellyfish.size(); i++) {
            jellyfish.get(i).position().set(JELLYFISH.get(i)).add(0, 0.06 * Math.sin(seconds + 2 * i), 0);
            jellyfish.get(i).orientation().rotationZ(0.25 * Math.sin(0.4 * seconds + i));
        }
    }

    /** Keeps the water out of the dinghy, or lets it in. */
    public void keepDinghyDry(HostScene scene, boolean dry) {
        if (dry) {
            scene.add(dinghysInside);
        } else {
            scene.remove(dinghysInside);
        }
    }

    public WaterSurface surface() {
        return surface;
    }

    public List<Model> models() {
        return models;
    }

    public Model dinghy() {
        return dinghy;
    }
}
